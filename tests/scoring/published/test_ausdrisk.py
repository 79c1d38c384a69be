import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, NO_POINTS, Scored, edges, no, yes


def score(*records, **changes):
    return Scored("ausdrisk", NO_POINTS, *records, **changes)


def test_the_worked_examples():
    assert score(MAN, age=42, waist_cm=95).value == 5
    woman = yes("asian_or_aboriginal_descent", "higher_risk_birthplace", "family_diabetes")
    assert score(woman, age=50, waist_cm=90).value == 13
    man = MAN | yes("indigenous_descent", "smokes_daily") | no("active_weekly")
    assert score(man, age=66, waist_cm=105).value == 21


@pytest.mark.parametrize(
    ("age", "points"), edges((34.9, 0, 35, 2), (44.9, 2, 45, 4), (54.9, 4, 55, 6), (64.9, 6, 65, 8))
)
def test_age_bands(age, points):
    assert score(age=age).value == points


@pytest.mark.parametrize(
    ("sex", "descent", "lower", "upper"),
    [
        ("male", "yes", 90, 100),
        ("female", "yes", 80, 90),
        ("male", "no", 102, 110),
        ("female", "no", 88, 100),
    ],
)
def test_waist_bands_follow_sex_and_descent(sex, descent, lower, upper):
    person = {"sex": sex, "asian_or_aboriginal_descent": descent}
    waists = (lower - 0.1, lower, upper, upper + 0.1)
    assert [score(person, waist_cm=cm).value - score(person).value for cm in waists] == [0, 4, 4, 7]


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (MAN, 3),
        (yes("indigenous_descent"), 2),
        (yes("higher_risk_birthplace"), 2),
        (yes("family_diabetes"), 3),
        (yes("high_glucose_ever"), 6),
        (yes("gestational_diabetes"), 6),
        (yes("bp_medicine"), 2),
        (yes("smokes_daily"), 2),
        (no("vegetables_daily"), 1),
        (no("active_weekly"), 2),
    ],
)
def test_each_other_item(answer, points):
    assert score(answer).value == points


def test_smoking_stands_in_for_daily_smoking():
    scored = score(smokes_daily=None, smoking="current")
    assert (scored.value, scored.notes) == (2, ["smoking stands in for smokes_daily"])


def test_ethnicity_stands_in_for_descent_unless_it_is_other():
    person = {"indigenous_descent": None, "asian_or_aboriginal_descent": None, "waist_cm": 85}
    assert score(person, ethnicity="white").value == 0
    assert score(person, ethnicity="east_asian").value == 4
    assert score(person, ethnicity="other").range == (0, 6)


def test_under_25s_are_scored_with_a_note():
    assert [score(age=age).notes for age in (24, 25)] == [["may overstate risk under 25"], []]


@pytest.mark.parametrize(
    ("lowest", "highest", "label", "one_in"),
    [
        (0, 5, "Low", 100),
        (6, 8, "Intermediate", 50),
        (9, 11, "Intermediate", 30),
        (12, 15, "High", 14),
        (16, 19, "High", 7),
        (20, 38, "High", 3),
    ],
)
def test_bands_give_the_forms_risk_in_100(lowest, highest, label, one_in):
    for band in map(MODELS["ausdrisk"].band, (lowest, highest)):
        assert band.label == f"{label} risk"
        assert f"About {round(100 / one_in)} in 100" in band.meaning
