import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, NO_POINTS, Scored, bmi, edges, no, yes


def score(*records, **changes):
    return Scored("findrisc", NO_POINTS, *records, **changes)


def test_the_worked_example():
    habits = no("active_daily", "vegetables_daily")
    history = yes("high_glucose_ever", "wider_family_diabetes")
    assert score(MAN, bmi(29.1), habits, history, age=55, waist_cm=96).value == 18


@pytest.mark.parametrize(
    ("age", "points"), edges((44.9, 0, 45, 2), (54.9, 2, 55, 3), (64.9, 3, 65, 4))
)
def test_age_bands(age, points):
    assert score(age=age).value == points


def test_bmi_and_waist_bands_keep_their_upper_limit():
    assert [score(bmi(value)).value for value in (24.99, 25, 30, 30.01)] == [0, 1, 1, 3]
    assert [score(waist_cm=cm).value for cm in (79.9, 80, 88, 88.1)] == [0, 3, 3, 4]
    assert [score(MAN, waist_cm=cm).value for cm in (93.9, 94, 102, 102.1)] == [0, 3, 3, 4]


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (no("active_daily"), 2),
        (no("vegetables_daily"), 1),
        (yes("bp_medicine_ever"), 2),
        (yes("high_glucose_ever"), 5),
        (yes("wider_family_diabetes"), 3),
        (yes("child_diabetes"), 5),
        (yes("family_diabetes", "wider_family_diabetes"), 5),
    ],
)
def test_each_other_item(answer, points):
    assert score(answer).value == points


def test_coarse_inputs_stand_in_and_are_named():
    fine = ("active_daily", "bp_medicine_ever", "child_diabetes", "wider_family_diabetes")
    scored = score(dict.fromkeys(fine), active="no", age=40)
    assert scored.value == 2
    assert scored.notes == [
        "active stands in for active_daily",
        "bp_medicine stands in for bp_medicine_ever",
        "family_diabetes stands in for child_diabetes",
        "family_diabetes stands in for wider_family_diabetes",
    ]


def test_ages_outside_35_to_64_are_scored_with_a_note():
    assert [bool(score(age=age).notes) for age in (34, 35, 64, 65)] == [True, False, False, True]


@pytest.mark.parametrize(
    ("lowest", "highest", "one_in"),
    [(0, 6, 100), (7, 11, 25), (12, 14, 6), (15, 20, 3), (21, 26, 2)],
)
def test_bands_give_the_forms_risk_in_100(lowest, highest, one_in):
    for band in map(MODELS["findrisc"].band, (lowest, highest)):
        assert f"About {round(100 / one_in)} in 100" in band.meaning
