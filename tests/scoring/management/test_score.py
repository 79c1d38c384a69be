import csv
import subprocess
import sys
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from scoring.catalogue import MODELS
from tests.scoring.batch.files import HEADER, MAN


@pytest.fixture
def score(tmp_path, capfd):
    def run(text, *options):
        path = tmp_path / "list.csv"
        path.write_text(text)
        call_command("score", path, *options)
        out, err = capfd.readouterr()
        return list(csv.DictReader(out.splitlines())), err

    return run


def test_every_model_is_applied_unless_some_are_named(score):
    (row,), messages = score(f"{HEADER}\n{MAN}")
    assert list(row)[7:-2:2] == list(MODELS)
    assert messages == ""
    (row,), _ = score(f"{HEADER}\n{MAN}", "--model", "ada", "--model", "aric", "--model", "ada")
    assert list(row)[7:-2:2] == ["ada", "aric"]


def test_the_region_comes_from_the_settings(score, settings):
    settings.SERVICE = replace(settings.SERVICE, region="very_high")
    header = "age,sex,smoking,sbp_mmhg,total_cholesterol_mmol_l,hdl_mmol_l,age_at_diagnosis"
    (row,), _ = score(f"{header},hba1c_mmol_mol,egfr\n60,male,never,140,5.5,1.3,60,50,90")
    assert float(row["score2_diabetes"]) == pytest.approx(0.203, abs=0.0005)


def test_the_guideline_is_named_or_comes_from_the_settings(score, settings):
    slim = "age,sex,bmi,ethnicity\n35,female,21,white"

    def advice(*options):
        return score(slim, *options)[0][0]["advice"]

    assert (advice(), advice("--guideline", "ada")) == ("self_care", "blood_test")
    settings.SERVICE = replace(settings.SERVICE, guideline="ada")
    assert (advice(), advice("--guideline", "nice")) == ("blood_test", "self_care")


def test_columns_that_name_no_input_are_listed(score):
    assert score("id,age,Usual GP\n1,50,Dr Rao")[1] == "Passed through unread: 'Usual GP'.\n"


def test_bad_rows_are_counted_on_standard_error(score):
    assert "Rows with bad cells: 1 of 2." in score("age,sex\nold,x\n50,m")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((), "list.csv: None of the first"),
        (("--model", "qrisk"), "invalid choice"),
        (("--encoding", "rot13"), "not a text encoding"),
    ],
)
def test_a_refusal_gives_its_cause(options, cause, score):
    with pytest.raises(CommandError, match=cause):
        score("1,2", *options)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"gone\.csv: No such file"):
        call_command("score", tmp_path / "gone.csv")


def test_a_closed_pipe_ends_it_quietly(tmp_path, pytestconfig):
    path = tmp_path / "list.csv"
    path.write_text(f"{HEADER}\n" + f"{MAN}\n" * 2000)
    command = [sys.executable, pytestconfig.rootpath / "manage.py", "score", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"age,")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_ages_are_counted_from_the_day_given(score):
    content = "Date of birth,Sex,BMI\n2009-06-15,F,22"
    days = ("2027-06-14", "2027-06-15")
    child, adult = (score(content, "--as-of", day)[0][0]["undiagnosed_diabetes"] for day in days)
    assert (bool(child), bool(adult)) == (False, True)


def test_a_column_can_be_set_aside(score):
    (row,), _ = score("age,Target HbA1c\n50,48", "--ignore", "target hba1c")
    assert (row["Target HbA1c"], row["advice"]) == ("48", "not_assessed")
