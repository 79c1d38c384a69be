import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, NO_POINTS, Scored, bmi, edges, no, yes


def score(*records, **changes):
    return Scored("canrisk", NO_POINTS, *records, **changes)


def test_the_worked_examples():
    assert score(bmi(23), age=42, waist_cm=75).value == 0
    woman = bmi(27) | no("active_daily") | yes("mother_diabetes", "family_diabetes")
    assert score(woman, age=50, waist_cm=85, education="secondary").value == 19
    man = (
        MAN
        | bmi(31)
        | yes("high_blood_pressure", "father_diabetes", "sibling_diabetes", "family_diabetes")
    )
    parents = {"mother_ethnicity": "south_asian", "father_ethnicity": "east_asian"}
    assert score(man, parents, age=58, waist_cm=104).value == 53


@pytest.mark.parametrize(
    ("age", "points"), edges((44.9, 0, 45, 7), (54.9, 7, 55, 13), (64.9, 13, 65, 15))
)
def test_age_bands(age, points):
    assert score(age=age).value == points


@pytest.mark.parametrize(
    ("value", "points"), edges((24.99, 0, 25, 4), (29.99, 4, 30, 9), (34.99, 9, 35, 14))
)
def test_bmi_bands(value, points):
    assert score(bmi(value)).value == points


def test_waist_bands_keep_their_upper_limit():
    assert [score(waist_cm=cm).value for cm in (79.9, 80, 88, 88.1)] == [0, 4, 4, 6]
    assert [score(MAN, waist_cm=cm).value - 6 for cm in (93.9, 94, 102, 102.1)] == [0, 4, 4, 6]


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (no("active_daily"), 1),
        (no("vegetables_daily"), 2),
        (yes("high_blood_pressure"), 4),
        (yes("bp_medicine"), 4),
        (yes("bp_medicine_ever"), 4),
        (yes("high_glucose_ever"), 14),
        (yes("gestational_diabetes"), 14),
        (yes("large_baby"), 1),
        (yes("mother_diabetes", "father_diabetes", "sibling_diabetes", "child_diabetes"), 8),
        (yes("parent_diabetes", "sibling_diabetes"), 4),
        (yes("family_diabetes"), 2),
        ({"education": "below_secondary"}, 5),
        ({"education": "secondary"}, 1),
        ({"education": "college"}, 0),
    ],
)
def test_each_other_item(answer, points):
    assert score(answer).value == points


@pytest.mark.parametrize(
    ("group", "points"),
    {"aboriginal": 3, "other": 3, "black": 5, "east_asian": 10, "south_asian": 11}.items(),
)
def test_the_higher_parent_counts_once(group, points):
    assert score(mother_ethnicity=group).value == points
    assert score(father_ethnicity=group).value == points
    assert score(mother_ethnicity=group, father_ethnicity=group).value == points


@pytest.mark.parametrize(
    ("ethnicity", "points"),
    {
        "white": 0,
        "hispanic": 3,
        "other": 3,
        "black_african": 5,
        "asian": 10,
        "east_asian": 10,
        "south_asian": 11,
    }.items(),
)
def test_ethnicity_stands_in_for_an_unknown_parent(ethnicity, points):
    scored = score(father_ethnicity=None, ethnicity=ethnicity)
    assert scored.value == points
    assert "ethnicity stands in for the parents' groups" in scored.notes


def test_an_unknown_parent_can_only_raise_the_known_parents_points():
    assert score(mother_ethnicity="black", father_ethnicity=None, ethnicity=None).range == (5, 11)


@pytest.mark.parametrize("item", ["high_blood_pressure", "high_glucose_ever", "family_diabetes"])
def test_the_form_scores_some_unknowns_as_zero(item):
    scored = score({item: None}, age=40)
    assert (scored.value, scored.notes) == (0, [f"unknown {item} scores 0 as on the form"])


def test_ages_outside_40_to_74_are_scored_with_a_note():
    assert [bool(score(age=age).notes) for age in (39, 40, 74, 75)] == [True, False, False, True]


def test_bands():
    labels = [MODELS["canrisk"].band(n).label.split()[0] for n in (0, 20, 21, 32, 33)]
    assert labels == ["Low", "Low", "Moderate", "Moderate", "High"]
