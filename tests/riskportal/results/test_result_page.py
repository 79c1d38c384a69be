import re
from datetime import UTC, date, datetime

import pytest
import time_machine
from icalendar import Calendar

from riskportal.results.summary import QUALIFIES_THE_FIGURE, WARNINGS
from scoring.fitted.models import blood_test_threshold
from scoring.guidelines import NICE
from tests.visitors import AT_RISK, HEALTHY, UNSURE_ELDER, WITH_RESULTS, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db


def what_ifs(visitor):
    table = visitor.result.report["what_ifs"]
    return {row["label"]: row["risks"] for row in table["rows"]} if table else {}


def test_the_advice_comes_before_any_number_and_the_answers_come_last():
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    advice, words = visitor.page.context["advice"], visitor.words
    assert advice["level"] == "blood_test"
    landmarks = [advice["action"], advice["deadline"], advice["reason"], "in 100", "Weight: 104 kg"]
    places = [words.index(each) for each in landmarks]
    assert places == sorted(places)


def test_the_icon_array_and_the_words_show_the_stored_figure():
    visitor = Visitor().finish("diabetes-risk", AT_RISK)
    count = round(100 * visitor.result.figures["undiagnosed_diabetes"]["value"])
    filled, empty = re.findall(r'<path d="([^"]*)"', visitor.page.text)[:2]
    assert (filled.count("M"), empty.count("M")) == (count, 100 - count)
    assert f"{count} in 100 people like you" in visitor.words
    assert f"The other {100 - count} would not" in visitor.words


@pytest.mark.parametrize("slug", ["ada", "canrisk", "leicester", "ausdrisk", "findrisc"])
def test_a_point_score_comes_first_on_its_own_page_and_our_risk_follows_on_one_denominator(slug):
    visitor = Visitor().finish(slug, AT_RISK)
    assert visitor.page.context["summary"].score["name"] == slug
    assert visitor.words.index("Your points") < visitor.words.index("in 100")
    assert set(re.findall(r"\d in (\d+)", visitor.words)) == {"100"}


@pytest.mark.parametrize(
    ("slug", "points", "band"),
    [
        # Man of 58, BMI 34.0, waist 116, Black, mother diabetic, treated pressure, inactive smoker.
        ("ada", 2 + 1 + 1 + 1 + 1 + 2, "Raised"),
        ("canrisk", 13 + 6 + 9 + 6 + 1 + 2 + 4 + 2 + 5 + 1, "High"),
        ("leicester", 5 + 1 + 6 + 5 + 9 + 5 + 5, "High"),
        ("ausdrisk", 6 + 3 + 3 + 2 + 2 + 1 + 2 + 7, "High"),
        ("findrisc", 3 + 3 + 4 + 2 + 1 + 2 + 5, "High"),
    ],
)
def test_a_point_score_gives_its_exact_points_and_band(slug, points, band):
    assert f"Your points: {points}. {band}" in Visitor().finish(slug, AT_RISK).words


def test_a_point_score_with_an_unknown_item_gives_its_range():
    assert (
        "Your points: 27 to 36" in Visitor().finish("leicester", AT_RISK | {"waist_cm": None}).words
    )


def test_a_rule_calls_for_a_test_whatever_the_score():
    for reason in ({"gestational_diabetes": "yes"}, {"ethnicity": "south_asian", "weight_kg": 66}):
        result = Visitor().finish("diabetes-risk", HEALTHY | reason).result
        assert result.figures["undiagnosed_diabetes"]["value"] < blood_test_threshold()
        assert result.report["advice"][0]["level"] == "blood_test"


def test_the_reason_for_a_test_calls_the_risk_low_only_if_it_is():
    low, high = (
        Visitor().finish("diabetes-risk", person).page.context["advice"]["reason"]
        for person in (
            HEALTHY | {"ethnicity": "south_asian", "weight_kg": 66},
            AT_RISK | {"ethnicity": "south_asian"},
        )
    )
    assert "your risk figure is low" in low
    assert high.startswith("Your risk is high enough")
    assert "is low" not in high


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ({}, "44 mmol/mol"),
        ({"hba1c_mmol_mol": None, "hba1c_percent": 6.2}, "6.2%"),
        ({"hba1c_mmol_mol": 36, "fasting_glucose_mmol_l": 6.4}, "6.4 mmol/L"),
    ],
)
def test_the_more_worrying_test_result_is_the_one_figure_in_the_unit_given(given, shown):
    summary = Visitor().finish("blood-results", WITH_RESULTS | given).page.context["summary"]
    assert (summary.test.value, summary.risk) == (shown, None)
    assert "high-risk range" in summary.test.meaning["heading"]


def test_the_guidance_that_stays_in_view_is_named_as_the_guideline_names_it():
    assert {each.name for each in NICE.guidance} >= WARNINGS | QUALIFIES_THE_FIGURE


def test_a_download_with_no_cookie_says_how_to_get_the_letter():
    address = Visitor().finish("diabetes-risk", AT_RISK).submission.url("results:letter")
    words = Visitor().open(address).words
    assert "View or print it" in words
    assert "Return code" in words


def test_not_knowing_widens_the_estimate_and_does_not_refer_everyone():
    elder = Visitor().finish("diabetes-risk", UNSURE_ELDER)
    assert "With more answers, it could be from" in elder.words
    young = Visitor().finish("diabetes-risk", UNSURE_ELDER | {"age": 25, "pregnant": "no"})
    assert young.page.context["advice"]["level"] == "self_care"


def test_a_missing_test_is_the_first_thing_seen():
    reassuring = WITH_RESULTS | {"sbp_mmhg": 118, "dbp_mmhg": 76}
    untested = reassuring | {"hba1c_mmol_mol": None, "fasting_glucose_mmol_l": None}
    assert "test" in Visitor().finish("blood-results", untested).heading


def test_what_can_change_is_set_apart_from_what_cannot():
    words = Visitor().finish("diabetes-risk", AT_RISK).words
    order = ["may be able to change", "Your weight", "cannot change", "Your age"]
    assert [words.index(each) for each in order] == sorted(words.index(each) for each in order)
    assert "typical person of your age and sex" in words


def test_what_if_shows_lower_figures_in_the_unit_that_was_used():
    metric = what_ifs(Visitor().finish("diabetes-risk", AT_RISK))
    assert list(metric) == ["As you are now", "5 kg lighter", "10 kg lighter", "16 kg lighter"]
    assert metric["16 kg lighter"][0]["count"] < metric["As you are now"][0]["count"]
    imperial = AT_RISK | {"weight_kg": None, "weight_st": 16, "weight_lb": 6}
    assert "1 st 9 lb lighter" in what_ifs(Visitor().finish("diabetes-risk", imperial))


def test_what_if_for_the_heart_covers_smoking_pressure_and_cholesterol():
    labels = " ".join(what_ifs(Visitor().finish("heart-risk", WITH_TYPE2)))
    assert all(word in labels for word in ("smoking", "Blood pressure", "Cholesterol"))


@pytest.mark.parametrize(
    "differences",
    [{"unplanned_weight_loss": "yes"}, {"weight_kg": 54, "waist_cm": 70}, {"age": 81}],
)
def test_weight_loss_is_not_suggested_where_it_could_harm(differences):
    assert "lighter" not in Visitor().finish("diabetes-risk", AT_RISK | differences).words


@time_machine.travel(datetime(2028, 2, 29, 12, tzinfo=UTC))
def test_the_reminder_falls_on_the_date_to_check_again_and_says_nothing_private():
    visitor = Visitor().finish("blood-results", WITH_RESULTS)
    assert "Check again by February 2029" in visitor.words
    file = visitor.client.get(visitor.submission.url("results:reminder")).content
    (event,) = Calendar.from_ical(file).events
    assert event.start == date(2029, 2, 28)
    assert b"diabetes" not in file.lower()
