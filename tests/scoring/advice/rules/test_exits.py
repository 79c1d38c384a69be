import pytest

from questionnaires.catalogue import INSTRUMENTS as BY_SLUG
from questionnaires.catalogue import instrument_for
from scoring.advice import Level, interruption
from scoring.guidelines import NICE
from scoring.people import People
from tests.scoring.advice.personas import INSTRUMENTS, NEW_TYPE2, PATHWAYS, TYPE2, WELL, Told, yes


def stops_with(record, instrument):
    return [rule.name for rule in interruption(People.of(record), PATHWAYS[instrument], NICE)]


@pytest.mark.parametrize(
    ("answer", "instrument", "rule", "next_instrument"),
    [
        ({"age": 17}, "diabetes-risk", "under_18", None),
        ({"age": 17}, "heart-risk", "under_18", None),
        ({"pregnant": "yes"}, "findrisc", "pregnant", None),
        ({"pregnant": "yes"}, "diabetes-type", "pregnant", None),
        ({"diabetes": "type1"}, "ada", "known_type1", None),
        ({"diabetes": "type1"}, "heart-risk", "known_type1", None),
        ({"diabetes": "type2"}, "canrisk", "known_type2", "heart-risk"),
        ({"diabetes": "type2"}, "blood-results", "known_type2", "heart-risk"),
        ({"diabetes": "unsure"}, "leicester", "unsure_of_diagnosis", None),
        ({"diabetes": "unsure"}, "heart-risk", "unsure_of_diagnosis", None),
        ({"recent_test": "raised"}, "ausdrisk", "recent_test_raised", "blood-results"),
        (
            {"recent_test": "diabetes_range"},
            "ada",
            "recent_test_in_diabetes_range",
            "blood-results",
        ),
        ({"diabetes": "none"}, "heart-risk", "no_diagnosis", "diabetes-risk"),
        ({"diabetes": "none"}, "diabetes-type", "no_diagnosis", "diabetes-risk"),
        ({"newly_diagnosed": "no"}, "diabetes-type", "diagnosed_over_a_year_ago", None),
    ],
)
def test_one_answer_can_lead_to_a_helpful_page_with_no_figure(
    answer, instrument, rule, next_instrument
):
    assert stops_with(answer, instrument) == [rule]
    told = Told(answer, instrument)
    assert (told.headline, instrument_for(told.rules[0].next_purpose)) == (
        rule,
        BY_SLUG.get(next_instrument),
    )
    assert told.rules[0].steps
    assert told.level is Level.SEE_GP
    assert told.hides_figures


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_a_check_goes_on_before_any_answer_and_at_18(instrument):
    assert stops_with({}, instrument) == []
    assert stops_with({"age": 18}, instrument) == []


def test_a_symptom_or_a_result_that_can_wait_a_day_lets_the_check_go_on():
    assert stops_with(WELL | yes("thirst", "thrush"), "diabetes-risk") == []
    assert stops_with(WELL | {"age": 55, "hba1c_mmol_mol": 85}, "blood-results") == []
    assert stops_with(TYPE2 | {"hba1c_mmol_mol": 100}, "heart-risk") == []


def test_being_unsure_of_the_type_is_what_the_type_check_is_for():
    assert stops_with({"diabetes": "unsure"}, "diabetes-type") == []


def test_an_exit_does_not_hide_a_symptom_that_needs_a_gp():
    assert stops_with(yes("pregnant", "thrush"), "diabetes-risk") == ["symptoms", "pregnant"]


@pytest.mark.parametrize(
    ("symptom", "deadline"),
    [("unplanned_weight_loss", "Today"), ("thirst", "Today"), ("thrush", "Within a week")],
)
def test_a_child_with_a_symptom_gets_one_advice_worded_for_the_parent(symptom, deadline):
    (rule,) = Told({"age": 12} | yes(symptom), "diabetes-risk").rules
    assert rule.deadline.text == deadline
    assert "your child" in rule.action


def test_same_day_advice_replaces_an_exit():
    assert stops_with({"age": 9, "thirst": "yes"}, "diabetes-risk") == ["thirst_in_child"]


def test_signs_of_type_1_wait_for_the_last_question_but_high_ketones_do_not():
    person = NEW_TYPE2 | yes("ketones_at_diagnosis")
    assert stops_with(person, "diabetes-type") == []
    assert stops_with(person | {"ketones_mmol_l": 2}, "diabetes-type")[0] == "raised_ketones"


def test_a_check_that_ends_early_says_nothing_of_questions_it_never_asked():
    so_far = {"age": 50, "diabetes": "type2", "sbp_mmhg": 185}
    assert stops_with(so_far, "heart-risk") == ["very_high_pressure"]
