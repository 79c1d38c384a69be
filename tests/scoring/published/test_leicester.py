import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, NO_POINTS, Scored, bmi, edges, yes


def score(*records, **changes):
    return Scored("leicester", NO_POINTS, *records, **changes)


def test_the_worked_examples():
    assert score(bmi(23), age=45, waist_cm=78).value == 0
    man = MAN | bmi(30) | yes("family_diabetes", "bp_medicine")
    assert score(man, age=60, ethnicity="south_asian", waist_cm=100).value == 37


@pytest.mark.parametrize(
    ("age", "points"), edges((49.9, 0, 50, 5), (59.9, 5, 60, 9), (69.9, 9, 70, 13))
)
def test_age_bands(age, points):
    assert score(age=age).value == points


@pytest.mark.parametrize(
    ("cm", "points"), edges((89.9, 0, 90, 4), (99.9, 4, 100, 6), (109.9, 6, 110, 9))
)
def test_waist_bands(cm, points):
    assert score(waist_cm=cm).value == points


@pytest.mark.parametrize(
    ("value", "points"), edges((24.99, 0, 25, 3), (29.99, 3, 30, 5), (34.99, 5, 35, 8))
)
def test_bmi_bands(value, points):
    assert score(bmi(value)).value == points


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (MAN, 1),
        ({"ethnicity": "other"}, 6),
        (yes("child_diabetes"), 5),
        (yes("high_blood_pressure"), 5),
    ],
)
def test_each_other_item(answer, points):
    assert score(answer).value == points


def test_ages_outside_40_to_75_are_scored_with_a_note():
    assert [bool(score(age=age).notes) for age in (39, 40, 75, 76)] == [True, False, False, True]


def test_bands():
    labels = [MODELS["leicester"].band(n).label.split()[0] for n in (0, 6, 7, 15, 16, 24, 25)]
    assert labels == ["Low", "Low", "Increased", "Increased", "Moderate", "Moderate", "High"]
