import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, NO_POINTS, Scored, bmi, edges, no, yes


def score(*records, **changes):
    return Scored("ada", NO_POINTS, *records, **changes)


def test_the_worked_examples():
    man = MAN | yes("family_diabetes") | no("active")
    assert score(age=35).value == 0
    assert score(man, bmi(28), age=52).value == 6
    assert score(man, bmi(40.4), yes("high_blood_pressure"), age=65).value == 10


@pytest.mark.parametrize(
    ("age", "points"), edges((39.9, 0, 40, 1), (49.9, 1, 50, 2), (59.9, 2, 60, 3))
)
def test_age_bands(age, points):
    assert score(age=age).value == points


@pytest.mark.parametrize(
    ("ethnicity", "first"),
    [("white", 25), ("black", 25), ("south_asian", 23), ("east_asian", 23), ("asian", 23)],
)
def test_bmi_bands_start_at_23_for_the_asian_groups(ethnicity, first):
    values = [first - 0.01, first, 29.99, 30, 39.99, 40]
    assert [score(bmi(v), ethnicity=ethnicity).value for v in values] == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    "answer",
    [
        MAN,
        yes("gestational_diabetes"),
        yes("family_diabetes"),
        yes("high_blood_pressure"),
        no("active"),
    ],
)
def test_each_other_item_earns_one_point(answer):
    assert score(answer).value == 1


def test_a_man_cannot_earn_the_pregnancy_point():
    assert score(MAN, yes("gestational_diabetes")).value == 1


def test_unknown_ethnicity_takes_the_paper_forms_bands_and_says_when_that_matters():
    noted = [bool(score(bmi(v), ethnicity=None).notes) for v in (22.99, 23, 24.99, 25)]
    assert noted == [False, True, True, False]
    assert score(bmi(24), ethnicity=None).value == 0


def test_medicine_stands_in_for_a_diagnosis_of_high_blood_pressure():
    scored = score(high_blood_pressure=None, bp_medicine="yes")
    assert (scored.value, scored.notes) == (1, ["bp_medicine stands in for high_blood_pressure"])


def test_raised_risk_starts_at_five():
    assert [MODELS["ada"].band(n).label for n in (0, 4, 5)] == [
        "Lower risk",
        "Lower risk",
        "Raised risk",
    ]
