import pytest

from tests.scoring.published.one_person import Scored, bmi

COLUMNS = (
    "ethnicity",
    "sex",
    "age",
    "sbp_mmhg",
    "dbp_mmhg",
    "fasting_glucose_mg_dl",
    "hdl_mg_dl",
    "triglycerides_mg_dl",
)


def person(index, *values):
    return dict(zip(COLUMNS, values, strict=True)) | bmi(index)


WOMAN = person(28.5, "white", "female", 63, 125, 76, 92, 54, 122)


@pytest.mark.parametrize(
    ("record", "log_odds", "percent"),
    [
        (WOMAN, -2.4695, 7.80),
        (WOMAN | {"ethnicity": "black"}, -2.0035, 11.88),
        (person(33, "black_african", "male", 55, 138, 86, 110, 40, 180), -0.2030, 44.94),
    ],
)
def test_the_worked_examples(record, log_odds, percent):
    assert Scored("cmds", record).log_odds == pytest.approx(log_odds)
    assert Scored("cmds", record).percent == pytest.approx(percent, abs=0.005)


def test_it_is_for_ages_45_to_92():
    scored = [Scored("cmds", WOMAN, age=age).value is not None for age in (44, 45, 92, 93)]
    assert scored == [False, True, True, False]


@pytest.mark.parametrize("ethnicity", ["south_asian", "east_asian", "asian", "hispanic", "other"])
def test_it_has_no_term_for_other_groups(ethnicity):
    scored = Scored("cmds", WOMAN, ethnicity=ethnicity)
    assert (scored.value, scored.notes) == (None, ["for Black and white adults"])
