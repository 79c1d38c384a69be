import pytest

from scoring.people import People
from scoring.published.aric import aric_risk
from tests.scoring.published.one_person import Scored

COLUMNS = (
    "ethnicity",
    "age",
    "parent_diabetes",
    "sbp_mmhg",
    "waist_cm",
    "height_cm",
    "fasting_glucose_mmol_l",
    "hdl_mmol_l",
    "triglycerides_mmol_l",
)


def person(*values):
    return dict(zip(COLUMNS, values, strict=True))


WHITE = person("white", 50, "no", 115, 85, 170, 5.0, 1.5, 1.0)
BLACK = person("black", 60, "yes", 140, 105, 165, 6.1, 1.0, 2.0)


@pytest.mark.parametrize(
    ("record", "log_odds", "percent"), [(WHITE, -3.6020, 2.65), (BLACK, 0.7202, 67.26)]
)
def test_the_worked_examples(record, log_odds, percent):
    assert Scored("aric", record).log_odds == pytest.approx(log_odds, abs=5e-5)
    assert Scored("aric", record).percent == pytest.approx(percent, abs=0.005)


def test_a_glucose_in_the_diabetes_range_matches_the_arithmetic_but_gets_no_figure():
    record = person("white", 54, "no", 120, 102, 168, 7.0, 1.03, 1.7)
    assert aric_risk(People.of(record)).value[0] == pytest.approx(0.6486, abs=5e-5)
    assert Scored("aric", record).notes == ["a measured result is in the diabetes range"]


def test_it_is_for_ages_45_to_64():
    scored = [Scored("aric", WHITE, age=age).value is not None for age in (44.9, 45, 64.9, 65)]
    assert scored == [False, True, True, False]


def test_other_groups_are_scored_as_white_with_a_note():
    scored = Scored("aric", WHITE, ethnicity="south_asian")
    assert scored.value == Scored("aric", WHITE).value
    assert scored.notes == ["developed in Black and white adults: scored as white"]


def test_a_parent_or_sibling_is_not_taken_for_a_parent():
    scored = Scored("aric", WHITE, parent_diabetes=None, family_diabetes="yes")
    assert (scored.value, scored.notes) == (None, ["needs parent_diabetes"])
