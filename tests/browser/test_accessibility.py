from questionnaires.catalogue import SCORED_INSTRUMENTS
from tests.browser.accessibility import check_accessible
from tests.browser.actions import answer_as, press, questions_on, start
from tests.visitors import AT_RISK, HEALTHY, INFORMATION, suited_to


def test_the_pages_around_a_check_are_accessible(page, live_server):
    for address in (*INFORMATION, "/nowhere/", f"/check/ada/{'0' * 8}{'-0000' * 3}-{'0' * 12}/"):
        page.goto(live_server.url + address)
        check_accessible(page)
    for address, button in (("/", "Find my check"), ("/return/", "Continue")):
        page.goto(live_server.url + address)
        press(page, button)
        check_accessible(page)


def test_every_question_its_error_and_every_result_are_accessible(page, live_server):
    checked, kinds_with_errors = set(), set()

    def check_question(page):
        questions = questions_on(page)
        if not checked >= (keys := {question.key for question in questions}):
            checked.update(keys)
            check_accessible(page)
        can_be_empty = page.locator("h1").inner_text().startswith("Add any")
        if (kind := tuple(map(type, questions))) not in kinds_with_errors and not can_be_empty:
            kinds_with_errors.add(kind)
            press(page, "Continue")
            assert page.title().startswith("Error:")
            check_accessible(page)

    rarely_asked = {"sex": "female", "thirst": "yes", "rapid_onset": "no", "insulin": "yes"}
    for instrument in SCORED_INSTRUMENTS:
        person = suited_to(instrument.slug) | rarely_asked | {"egfr": None, "creatinine_umol_l": 70}
        start(page, live_server.url, instrument.slug)
        answer_as(page, person, on_each=check_question)
        check_accessible(page)
        for offer in ("narrow it down", "other blood tests") if instrument.pool else ():
            press(page, offer)
            answer_as(page, person, on_each=check_question)
    start(page, live_server.url, "blood-results")
    rarer = {"fasting_glucose_mmol_l": None, "sbp_mmhg": 85, "dbp_mmhg": 50}
    answer_as(page, suited_to("blood-results") | rarer, on_each=check_question)
    assert checked | {"research-consent"} == {
        key for instrument in SCORED_INSTRUMENTS for key in instrument.by_key
    }


def test_advice_that_ends_a_check_is_accessible(page, live_server):
    for person in (
        HEALTHY | {"confused": "yes"},
        HEALTHY | {"thirst": "yes", "rapid_onset": "yes"},
        AT_RISK | {"diabetes": "type2"},
    ):
        start(page, live_server.url)
        answer_as(page, person)
        check_accessible(page)
