import os
import re
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from questionnaires.catalogue import SCORED_INSTRUMENTS
from riskportal.results import letters, pdf_worker
from riskportal.web.outages import BusyError
from riskportal.web.throttling import TooManyAtOnceError
from tests import pdfs
from tests.deployments import eventually
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, WITH_TYPE2, Visitor, suited_to

pytestmark = pytest.mark.django_db

EVERY_MILD_SYMPTOM = dict.fromkeys(
    ("thirst", "thrush", "slow_healing", "blurred_vision", "tiredness"), "yes"
)
BIG_FAMILY = dict.fromkeys(("father_diabetes", "sibling_diabetes", "wider_family_diabetes"), "yes")
MUCH_TO_SAY = EVERY_MILD_SYMPTOM | BIG_FAMILY | {
    "rapid_onset": "no", "sex": "female", "ethnicity": "south_asian", "blood_disorder": "yes",
    "acute_illness": "yes", "total_cholesterol_mmol_l": 9.5, "sbp_mmhg": 170, "dbp_mmhg": 104,
    "pulse_bpm": 90, "weight_at_25_kg": 70, "heaviest_weight_kg": 110, "large_baby": "yes",
}  # fmt: skip


def letter(visitor, name="letter"):
    response = visitor.client.get(visitor.submission.url(f"results:{name}"))
    assert response["Content-Type"] == "application/pdf"
    return response.content


def sentences(report):
    for advice in report["advice"]:
        yield from (advice["action"], advice["reason"], *advice["steps"])
    yield report["advice"][0]["deadline"]
    yield from (item["heading"] for item in report["guidance"])
    for risk in report["risks"]:
        yield from (risk["caveat"], risk["risk"]["words"], risk["outcome"])
        if risk["range"]:
            low, high = risk["range"]
            yield f"{low['count'] or 'up'} to {high['words']}"
    for score in report["scores"]:
        yield from (score["title"], score["points"])
    for answer in report["answers"]:
        yield answer["label"] + " ".join(answer["lines"])


def check_a_page_each(pdf):
    patients, gps = (" ".join(page.extract_text().split()) for page in pdfs.read(pdf).pages)
    assert "Give this page to your GP" in gps
    assert "Give this page" not in patients


def smallest_type(pdf):
    command = ["pdftohtml", "-xml", "-stdout", "-zoom", "1", "-i", "-", "-"]
    layout = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    return min(map(int, re.findall(r'<fontspec[^>]* size="(\d+)"', layout)))


@pytest.mark.parametrize("instrument", SCORED_INSTRUMENTS, ids=lambda each: each.slug)
def test_a_letter_is_tagged_fits_two_a4_pages_and_says_what_the_page_says(instrument):
    visitor = Visitor().finish(instrument.slug, suited_to(instrument.slug))
    pdf = letter(visitor)
    document, text = pdfs.read(pdf), pdfs.text_of(pdf)

    check_a_page_each(pdf)
    assert [round(side) for side in document.pages[0].mediabox[2:]] == [595, 842]
    assert document.root_object["/MarkInfo"]["/Marked"]
    assert document.root_object["/StructTreeRoot"]["/K"]
    assert document.root_object["/Lang"] == "en-gb"
    assert "not approved for clinical use" in text
    assert visitor.submission.return_code not in text
    for sentence in map(pdfs.squashed, sentences(visitor.result.report)):
        assert sentence in pdfs.squashed(text)
        assert sentence in pdfs.squashed(visitor.words)


@pytest.mark.parametrize(
    ("slug", "person"),
    [("diabetes-risk", AT_RISK), ("canrisk", AT_RISK), ("blood-results", WITH_RESULTS),
     ("heart-risk", WITH_TYPE2 | {"age": 72})],
)  # fmt: skip
def test_the_longest_results_still_fit_two_pages(slug, person):
    visitor = Visitor().finish(slug, person | MUCH_TO_SAY)
    visitor.follow(thorough="").answer_as(person | MUCH_TO_SAY).submit()
    check_a_page_each(pdf := letter(visitor))
    assert smallest_type(pdf) >= 9


def test_a_screen_reader_is_told_that_the_service_is_not_approved():
    pdf = letter(Visitor().finish("diabetes-risk", HEALTHY))
    command = ["pdfinfo", "-struct-text", "-"]
    tagged = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    assert "not approved for clinical use" in tagged


def test_advice_with_no_figure_still_gets_a_page_for_the_gp():
    pdf = letter(Visitor().finish("diabetes-risk", HEALTHY | {"pregnant": "yes"}))
    check_a_page_each(pdf)
    assert "Talk to your midwife" in pdfs.text_of(pdf)


def test_the_large_print_letter_has_no_text_under_16_point():
    pdf = letter(Visitor().finish("diabetes-risk", AT_RISK), "large_letter")
    assert smallest_type(pdf) >= 16


def test_a_letter_is_printed_although_the_printing_process_is_killed_part_way():
    visitor = Visitor().finish("diabetes-risk", HEALTHY)
    first, process = pdfs.text_of(letter(visitor)), letters._worker.pid
    assert os.getpriority(os.PRIO_PROCESS, process) > os.getpriority(os.PRIO_PROCESS, 0)

    os.kill(process, signal.SIGSTOP)
    threading.Timer(0.5, os.kill, [process, signal.SIGKILL]).start()

    assert pdfs.text_of(letter(visitor)) == first


def test_a_hung_printing_process_gives_the_calm_page_and_is_replaced(monkeypatch):
    visitor = Visitor().finish("diabetes-risk", HEALTHY)
    visitor.client.raise_request_exception = False
    letter(visitor)
    os.kill(letters._worker.pid, signal.SIGSTOP)

    with monkeypatch.context() as patch:
        patch.setattr(pdf_worker, "PATIENCE_SECONDS", 0.1)
        assert visitor.client.get(visitor.submission.url("results:letter")).status_code == 503
    assert letter(visitor).startswith(b"%PDF")


def test_a_letter_fetches_nothing(tmp_path):
    (tmp_path / "secret.css").write_text("body::after { content: 'Fetched' }")
    source = (
        f'<title>T</title><link rel="stylesheet" href="{(tmp_path / "secret.css").as_uri()}">Hello'
    )
    text = pdfs.text_of(letters._worker.print(source=source, styles=str(letters.STYLES)))
    assert "Hello" in text
    assert "Fetched" not in text


def test_a_flood_of_letters_leaves_room_for_neighbours_other_networks_and_staff(
    monkeypatch, rf, settings
):
    go_on, waiting = threading.Event(), []
    monkeypatch.setattr(letters, "letter_source", lambda *args: "")
    monkeypatch.setattr(
        letters._worker, "print", lambda *_, **__: (waiting.append(1), go_on.wait(30))
    )

    def visitor(network, browser):
        cookie = f"{settings.CHECKS_COOKIE_NAME}={browser}"
        return rf.get("/", REMOTE_ADDR=f"192.0.2.{network}", HTTP_COOKIE=cookie)

    def admitted(requests):
        before = len(waiting)
        asked = [pool.submit(letters.print_letter, "", {}, visitor=each) for each in requests]
        eventually(lambda: len(waiting) - before + sum(f.done() for f in asked) == len(asked))
        return len(waiting) - before, {type(f.exception()) for f in asked if f.done()}

    with ThreadPoolExecutor(60) as pool:
        outcomes = [
            admitted([visitor(1, "same") for _ in range(28)]),
            admitted([visitor(1, n) for n in range(28)]),
            admitted([visitor(n, n) for n in range(50, 78)]),
            admitted([None] * 6),
        ]
        go_on.set()

    own_doing = {TooManyAtOnceError}
    assert outcomes == [(2, own_doing), (10, own_doing), (6, {BusyError}), (6, set())]
    assert not letters._waiting


@pytest.mark.parametrize(("share", "status"), [("MOST_WAITING", 503), ("MOST_FOR_A_BROWSER", 429)])
def test_someone_is_asked_to_try_again_when_too_many_letters_wait(monkeypatch, share, status):
    visitor = Visitor().finish("diabetes-risk", HEALTHY)
    monkeypatch.setattr(letters, share, 0)
    visitor.client.raise_request_exception = False
    response = visitor.client.get(visitor.submission.url("results:letter"))
    assert response.status_code == status
    assert "Try again" in response.text
