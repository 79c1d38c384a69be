from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from django.core.management import CommandError, call_command

from tests.scoring.lab.studies.made_up import adults, drawn, saved


@pytest.fixture
def people(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = adults(300)
    return frame.assign(outcome=drawn((frame["age"] - 65) / 10))


def test_a_study_writes_its_report_with_progress_on_standard_error(people, tmp_path, capsys):
    call_command("study", "stiglic", cohort=saved(people, tmp_path, "a&b.csv"), quick=True)
    printed, report = capsys.readouterr(), (tmp_path / "stiglic.html").read_text("utf-8")
    assert printed.out == "stiglic.html\n"
    assert "100%" in printed.err
    assert "a&amp;b.csv" in report
    assert "Where this differs from the paper" in report
    assert "NHANES" not in report


def test_the_same_seed_gives_the_same_report(people, tmp_path):
    path, reports = saved(people, tmp_path), [tmp_path / "first.html", tmp_path / "second.html"]
    for report in reports:
        call_command("study", "stiglic", cohort=path, quick=True, output=report, seed=5)
    assert reports[0].read_bytes() == reports[1].read_bytes()


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("stiglic", ["height_cm", "outcome or fasting_glucose_mmol_l or fasting_glucose_mg_dl"]),
        ("kokkorakis", ["ethnicity", "outcome or diabetes"]),
        ("wilkinson", ["hdl_mmol_l or hdl_mg_dl", "waist_cm", "outcome"]),
        ("tang", ["age_at_diagnosis", "weight_at_diagnosis_kg or weight_kg"]),
        ("bannister", ["smoking", "follow_up_years"]),
    ],
)
def test_every_column_that_a_file_lacks_is_named(people, tmp_path, name, columns):
    with pytest.raises(CommandError) as refusal:
        call_command("study", name, cohort=saved(people[["age", "sex"]], tmp_path))
    named = {line.strip() for line in str(refusal.value).splitlines()}
    assert named >= set(columns)
    assert "sex" not in named


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"outcome": 0}, "at least 30 people with diabetes .* found 0 with it, out of 300"),
        ({"outcome": 2}, "outcome must be yes or no"),
        ({"age": "old"}, "Line 2: age"),
    ],
)
def test_a_file_that_cannot_serve_is_refused_with_the_reason(people, tmp_path, change, message):
    with pytest.raises(CommandError, match=message):
        call_command("study", "stiglic", cohort=saved(people.assign(**change), tmp_path))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["smith", "--nhanes", "."], "Choose from stiglic, kokkorakis"),
        (["tang"], "--nhanes --cohort is required"),
        (["tang", "--cohort", "a.csv", "--download"], "--download needs --nhanes"),
        (["tang", "--nhanes", "."], "DEMO.xpt.gz"),
        (["tang", "--nhanes", ".", "--output", "absent/tang.html"], "no folder absent"),
    ],
)
@pytest.mark.usefixtures("people")
def test_a_mistake_on_the_command_line_is_explained(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("study", *arguments)


def test_download_asks_the_source_first_and_says_what_it_could_not_fetch(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        source = f"http://127.0.0.1:{server.server_port}"
        try:
            with pytest.raises(CommandError, match=f"Could not fetch {source}/1999/"):
                call_command("study", "tang", nhanes=tmp_path / "new", download=True, source=source)
        finally:
            server.shutdown()
