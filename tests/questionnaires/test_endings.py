import pytest

from questionnaires.catalogue import SCORED_INSTRUMENTS
from tests.visitors import (
    AT_RISK,
    HEALTHY,
    NEWLY_DIAGNOSED,
    WITH_RESULTS,
    WITH_TYPE2,
    Visitor,
)

pytestmark = pytest.mark.django_db


def ending(slug, person):
    visitor = Visitor().start(slug).answer_as(person)
    assert visitor.address.endswith("/advice/")
    return visitor


@pytest.mark.parametrize("instrument", SCORED_INSTRUMENTS, ids=lambda each: each.slug)
def test_a_danger_sign_ends_any_check_at_once_with_the_call_to_make(instrument):
    visitor = Visitor().start(instrument.slug).send(confused="yes")
    assert visitor.heading == "Call 999 or go to A&E now"
    assert 'href="tel:999"' in visitor.page.text
    assert "letter" not in visitor.words


def test_vomiting_brings_the_question_about_diabetes_forward():
    visitor = ending("diabetes-risk", AT_RISK | {"vomiting": "yes", "diabetes": "type2"})
    assert visitor.seen == ["right-now", "lately", "diabetes"]
    assert visitor.page.context["advice"]["level"] == "emergency"


@pytest.mark.parametrize(
    "differences",
    [
        {"thirst": "yes", "rapid_onset": "yes"},
        {"frequent_urination": "yes", "unplanned_weight_loss": "yes", "rapid_onset": "no"},
        {"thirst": "yes", "rapid_onset": "no", "age": 12},
        {"thirst": "yes", "rapid_onset": "no", "pregnant": "yes"},
        {"thirst": "yes", "rapid_onset": "no", "recent_test": "diabetes_range"},
    ],
)
def test_signs_of_type_1_get_same_day_advice(differences):
    visitor = ending("diabetes-risk", HEALTHY | differences)
    assert visitor.page.context["advice"]["level"] == "same_day"
    assert 'href="tel:111"' in visitor.page.text


def test_months_of_thirst_and_tiredness_mean_a_gp_within_a_week_and_the_check_goes_on():
    person = HEALTHY | {"thirst": "yes", "tiredness": "yes", "rapid_onset": "no"}
    advice = Visitor().finish("diabetes-risk", person).page.context["advice"]
    assert (advice["level"], advice["deadline"]) == ("see_gp", "Within a week")


def test_people_outside_the_check_each_get_their_own_page_before_the_long_questions():
    differences = [
        {"age": 17},
        {"pregnant": "yes"},
        {"diabetes": "type1"},
        {"diabetes": "type2"},
        {"diabetes": "unsure"},
        {"recent_test": "raised"},
        {"recent_test": "diabetes_range"},
    ]
    visitors = [ending("diabetes-risk", HEALTHY | each) for each in differences]
    assert len({visitor.heading for visitor in visitors}) == len(differences)
    for visitor in visitors:
        assert "height-cm" not in visitor.seen
        heading = visitor.heading
        assert visitor.submit().heading == heading
        assert "in 100" not in visitor.words


@pytest.mark.parametrize(
    ("differences", "last_question"),
    [
        ({"hba1c_mmol_mol": 86}, "sbp-mmhg"),
        ({"sbp_mmhg": 180, "dbp_mmhg": 120}, "with-that-reading"),
    ],
)
def test_a_later_answer_can_be_urgent_too(differences, last_question):
    visitor = ending("blood-results", WITH_RESULTS | differences)
    assert visitor.seen[-1] == last_question
    assert visitor.page.context["advice"]["level"] == "same_day"


def test_a_dangerous_result_is_not_held_up_by_a_slip_elsewhere_on_its_page():
    visitor = Visitor().start("diabetes-type").answer_as(NEWLY_DIAGNOSED, until="insulin")
    assert visitor.send(ketones_mmol_l=3.5).heading == "Call 999 or go to A&E now"


@pytest.mark.parametrize(
    "differences",
    [{"thirst": "yes", "rapid_onset": "yes"}, {"diabetes": "type2"}],
    ids=["same-day signs", "known type 2"],
)
def test_lesser_advice_does_not_end_a_check_before_a_dangerous_result_is_given(differences):
    person = HEALTHY | differences | {"random_glucose_mmol_l": 33}
    visitor = ending("blood-results", person)
    assert visitor.submission.path().record["random_glucose_mmol_l"] == 33
    assert visitor.page.context["advice"]["level"] in ("same_day", "emergency")


def test_a_child_with_same_day_signs_is_asked_their_age_and_about_diabetes():
    visitor = ending("ada", HEALTHY | {"age": 9, "thirst": "yes", "rapid_onset": "yes"})
    assert {"age": 9, "diabetes": "none"}.items() <= visitor.submission.path().record.items()


def test_a_mistaken_answer_can_be_undone_from_the_advice_page():
    visitor = ending("diabetes-risk", HEALTHY | {"age": 5})
    assert visitor.change("age", age=55).heading == "About you"


def test_the_telephone_numbers_are_settings(settings):
    settings.SERVICE = type(settings.SERVICE)(emergency_number="112", urgent_number="116 117")
    page = ending("diabetes-risk", HEALTHY | {"confused": "yes"}).page.text
    assert 'href="tel:112"' in page
    assert "call 116 117" in page
    assert "all 999" not in page


@pytest.mark.parametrize("differences", [{"stroke": "yes"}, {"egfr": 59}, {"albuminuria": "yes"}])
def test_someone_already_at_high_heart_risk_gets_advice_and_no_figure(differences):
    visitor = ending("heart-risk", WITH_TYPE2 | differences)
    assert "smoking" not in visitor.seen
    assert visitor.submit().result.report["risks"] == []
