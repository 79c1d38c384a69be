import pytest

from riskportal.results.letters import letter_source
from riskportal.results.views import result_context
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db

NORMAL_SUGAR = WITH_RESULTS | {"hba1c_mmol_mol": 38, "fasting_glucose_mmol_l": 5.2}


def page_and_letter(slug, person):
    visitor = Visitor().finish(slug, person)
    letter = letter_source("letters/result.html", result_context(visitor.result))
    return visitor.words, " ".join(letter.split())


@pytest.mark.parametrize(
    ("slug", "person", "why"),
    [
        ("blood-results", NORMAL_SUGAR | {"age": 70}, "not made for people of your age."),
        ("blood-results", NORMAL_SUGAR | {"fasting_glucose_mmol_l": None}, ": Fasting glucose."),
        ("heart-risk", WITH_TYPE2 | {"sex": None}, "need: Sex at birth."),
        ("heart-risk", WITH_TYPE2 | {"age": 75, "hdl_mmol_l": None}, "need: HDL cholesterol."),
        ("heart-risk", WITH_TYPE2 | {"egfr": None, "hba1c_mmol_mol": None},
         "need: HbA1c; eGFR (kidney test)."),
    ],
)  # fmt: skip
def test_a_finished_check_with_no_figure_says_why(slug, person, why):
    for text in page_and_letter(slug, person):
        assert why in text


def test_a_figure_that_is_held_back_on_purpose_is_not_put_down_to_missing_answers():
    for text in page_and_letter("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 50}):
        assert "no risk figure" not in text


@pytest.mark.parametrize(
    ("slug", "person", "heading"),
    [
        ("diabetes-risk", HEALTHY | {"vomiting": "yes"}, "If you are being sick"),
        ("blood-results", NORMAL_SUGAR, "Your HbA1c is in the normal range"),
    ],
)
def test_safety_and_measured_results_come_before_any_prediction(slug, person, heading):
    for text in page_and_letter(slug, person):
        assert text.count(heading) == 1
        assert text.index(heading) < text.index("in 100")


@pytest.mark.parametrize(
    ("slug", "person", "caveat"),
    [
        ("blood-results", NORMAL_SUGAR | {"waist_cm": None}, "an older, rougher score"),
        ("blood-results", NORMAL_SUGAR | {"ethnicity": "south_asian"}, "it may not fit you"),
        ("heart-risk", WITH_TYPE2 | {"age": 72}, "This is a rough guide."),
        ("diabetes-risk", AT_RISK | {"recent_test": "normal"}, "leaves out your normal test"),
    ],
)
def test_the_headline_figure_carries_its_caveat(slug, person, caveat):
    visitor = Visitor().finish(slug, person)
    assert caveat in visitor.result.report["risks"][0]["caveat"]
    assert caveat in visitor.words


def test_a_score_from_another_check_is_marked_as_no_part_of_the_advice():
    visitor = Visitor().finish("canrisk", AT_RISK)
    own, others = visitor.words.split("Your points:", 1)[1].split("Your points:", 1)
    assert "advice does not rest on it" not in own
    assert "advice does not rest on it" in others


def test_a_what_if_that_rounds_to_the_same_figure_is_not_left_to_look_useless():
    assert "a small drop may not show" in Visitor().finish("heart-risk", WITH_TYPE2).words
    assert "a small drop may not show" not in Visitor().finish("diabetes-risk", AT_RISK).words


def test_the_heart_check_reads_a_high_pressure_in_the_light_of_treatment():
    def rules(person):
        report = Visitor().finish("heart-risk", person).result.report
        return {each["rule"] for each in report["advice"]} & {
            "high_pressure",
            "pressure_above_target",
        }

    assert rules(WITH_TYPE2) == {"pressure_above_target"}
    assert rules(WITH_TYPE2 | {"age": 82}) == set()


@pytest.mark.parametrize(("months_ago", "is_called_low"), [(0, True), (60, False), (None, False)])
def test_heart_risk_is_called_low_only_on_recent_results(months_ago, is_called_low):
    person = WITH_TYPE2 | {
        "age": 45, "age_at_diagnosis": 43, "sex": "female", "smoking": "never", "sbp_mmhg": 118,
        "dbp_mmhg": 75, "total_cholesterol_mmol_l": 4, "hdl_mmol_l": 1.6, "hba1c_mmol_mol": 45,
        "months_ago": months_ago,
    }  # fmt: skip
    for words in page_and_letter("heart-risk", person):
        assert "2 in 100" in words
        assert ("Low risk" in words) is is_called_low


def test_the_answer_about_what_can_mislead_an_hba1c_makes_sense_without_its_question():
    page, letter = page_and_letter("blood-results", WITH_RESULTS)
    assert "Things that can make HbA1c wrong None of these" in page
    assert "Things that can make HbA1c wrong" in letter


@pytest.mark.parametrize("age", [58, 84])
def test_a_remembered_raised_test_brings_one_piece_of_advice_on_the_programme(age):
    for words in page_and_letter("diabetes-risk", AT_RISK | {"recent_test": "raised", "age": age}):
        assert words.count("prevention programme") == 1


def test_a_doubt_about_our_estimate_does_not_read_as_one_about_the_point_score_above_it():
    for words in page_and_letter("findrisc", AT_RISK | {"ethnicity": "south_asian"}):
        assert "Your risk may be higher than we estimate" in words
