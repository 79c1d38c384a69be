from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from questionnaires.bank.about import RESEARCH_CONSENT
from questionnaires.models import Submission
from tests.visitors import AT_RISK, HEALTHY, NEWLY_DIAGNOSED, WITH_RESULTS, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("diabetes", "second_answer", "slug", "person"),
    [
        ("none", {"has_blood_results": "no"}, "diabetes-risk", AT_RISK),
        ("none", {"has_blood_results": "yes"}, "blood-results", WITH_RESULTS),
        ("type2", {"newly_diagnosed": "yes"}, "diabetes-type", NEWLY_DIAGNOSED),
        ("type2", {"newly_diagnosed": "no"}, "heart-risk", WITH_TYPE2),
    ],
)
def test_the_home_page_finds_the_check_in_two_questions_and_asks_neither_again(
    diabetes, second_answer, slug, person
):
    visitor = Visitor().post("/", diabetes=diabetes).send(**second_answer)
    assert visitor.submission.instrument_slug == slug
    assert not {"diabetes", "newly-diagnosed"} & set(visitor.answer_as(person).seen)
    assert visitor.submit().result.inputs["diabetes"] == diabetes


@pytest.mark.parametrize("diabetes", ["type1", "unsure"])
def test_the_finder_gives_advice_itself_to_someone_whom_no_check_is_for(diabetes):
    visitor = Visitor().post("/", diabetes=diabetes).send(newly_diagnosed="no")
    assert visitor.submission.instrument_slug == "find"
    assert "None of our checks is made for you" in visitor.words
    assert "call 999" in visitor.words
    assert "letter" not in visitor.words


def test_the_next_check_never_leads_back_to_the_one_before():
    visitor = Visitor().finish("blood-results", AT_RISK)
    assert 'name="check" value="diabetes-risk"' in visitor.page.text
    visitor.follow(check="diabetes-risk").answer_as(AT_RISK).submit()
    assert visitor.result.report["next_check"] == "blood-results"
    assert 'name="check"' not in visitor.page.text


def test_no_next_check_is_offered_that_would_turn_the_person_away():
    visitor = Visitor().finish("diabetes-type", NEWLY_DIAGNOSED | {"diabetes": "unsure"})
    assert 'name="check"' not in visitor.page.text


def test_a_second_check_offers_the_first_ones_answers_and_shows_them_before_the_result():
    assert "Use those answers" not in Visitor().open("/check/ada/").words
    visitor = Visitor().finish("leicester", AT_RISK)
    assert "Use those answers" in visitor.open("/check/ada/").words
    visitor.follow(check="ada").answer_as(AT_RISK)
    assert visitor.heading == "Check your answers"
    assert "We filled in some of these for you" in visitor.words
    assert "104 kg" in visitor.words


def test_the_five_point_scores_in_turn_take_at_most_15_pages():
    visitor, summaries = Visitor().finish("leicester", AT_RISK), 4
    for slug in ("ada", "canrisk", "findrisc", "ausdrisk"):
        visitor.follow(check=slug).answer_as(AT_RISK).submit()
    assert visitor.pages_answered + summaries <= 15


def test_other_tests_can_be_added_after_the_result_and_still_count_after_a_change():
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    assert 'name="extra" value="other-tests"' in visitor.page.text
    visitor.follow(extra="other-tests").answer_as(AT_RISK | {"hdl_mmol_l": 0.9})
    assert visitor.result.inputs["hdl_mmol_l"] == 0.9
    assert visitor.change("age", age=59).submit().result.inputs["hdl_mmol_l"] == 0.9


@pytest.mark.parametrize(("months_ago", "still_due"), [(0, False), (None, True), (14, True)])
def test_only_a_recent_finger_prick_added_after_the_result_cancels_the_test(months_ago, still_due):
    person = AT_RISK | {"age": 48, "ethnicity": "white", "weight_kg": 98, "waist_cm": 106}
    person |= {"high_blood_pressure": "no"}
    visitor = Visitor().finish("diabetes-risk", person)
    assert "Ask your GP surgery for a blood test" in visitor.words
    added = {"random_glucose_mmol_l": 4.4, "months_ago": months_ago}
    visitor.follow(extra="other-tests").answer_as(person | added)
    assert ("Ask your GP surgery for a blood test" in visitor.words) == still_due


def test_a_dangerous_number_added_after_the_result_gets_urgent_advice():
    visitor = Visitor().finish("diabetes-risk", HEALTHY)
    visitor.follow(extra="other-tests").answer_as(HEALTHY | {"alt_u_l": 650})
    assert "Your liver test is very high" in visitor.words


def test_research_is_asked_after_the_result_and_is_off_until_they_agree():
    visitor = Visitor().finish("ada", AT_RISK | {"research_consent": None})
    assert "Can we use your answers for research?" in visitor.words
    assert not visitor.submission.for_research
    address = visitor.submission.url("questionnaires:research")
    assert visitor.post(address, research_consent="yes").submission.for_research
    assert not visitor.post(address, research_consent="no").submission.for_research
    assert "You said no to research" in visitor.words


def test_the_next_check_asks_nothing_that_an_earlier_one_did():
    visitor = Visitor().finish("canrisk", AT_RISK)
    visitor.follow(check="ada").answer_as(AT_RISK).submit()
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()
    assert len(visitor.seen) == len(set(visitor.seen))
    assert visitor.result.inputs["waist_cm"] == 116


def test_advice_that_ends_a_check_offers_the_one_that_fits():
    visitor = Visitor().start().answer_as(WITH_TYPE2)
    assert 'name="check" value="heart-risk"' in visitor.page.text
    assert visitor.follow(check="heart-risk").question.key == "hba1c"


def test_warning_signs_are_asked_again_on_another_day():
    code = Visitor().finish("ada", AT_RISK).submission.return_code
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        visitor = Visitor().post("/return/", code=code).follow().answer_as(AT_RISK)
    assert visitor.seen == ["right-now", "lately"]


def test_answering_more_narrows_the_range_and_leaves_the_first_result_alone():
    person = HEALTHY | {"pulse_bpm": 72, "heaviest_weight_kg": 64, "medicines_count": 0}
    visitor = Visitor().finish("diabetes-risk", person)
    first, asked = visitor.result, len(visitor.seen)
    assert f"{first.report['more_questions']} more to narrow it down" in visitor.words

    second = visitor.follow(thorough="").answer_as(person).submit().result
    assert 0 < len(visitor.seen) - asked <= first.report["more_questions"]
    before, after = (result.figures["undiagnosed_diabetes"] for result in (first, second))
    assert after["high"] - after["low"] < before["high"] - before["low"]
    assert second.previous == first
    assert "narrow it down" not in visitor.words


def test_extracts_need_a_tick_which_a_later_check_keeps_and_a_plain_yes_takes_back():
    visitor = Visitor().finish("ada", AT_RISK | {"research_consent": None})
    assert str(RESEARCH_CONSENT.hint) in visitor.words
    address = visitor.submission.url("questionnaires:research")
    assert not visitor.post(address, research_consent="yes").submission.for_extracts
    visitor.post(address, research_consent="yes", for_extracts="yes")
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()
    assert Submission.objects.filter(for_extracts=True).count() == 2
    assert "share them in more detail too" in visitor.words

    assert visitor.post(address, research_consent="yes").submission.for_research
    assert not Submission.objects.filter(for_extracts=True).exists()


def test_a_yes_to_the_first_wording_stands_but_is_not_carried_to_a_later_check():
    visitor = Visitor().finish("ada", AT_RISK)
    first = visitor.submission
    first.answers["research_consent"] = {"value": "yes"}
    first.save()

    unasked = WITH_RESULTS | {"research_consent": None}
    visitor.follow(check="blood-results").answer_as(unasked).submit()

    assert "Can we use your answers for research?" in visitor.words
    assert list(Submission.objects.filter(for_research=True)) == [first]
