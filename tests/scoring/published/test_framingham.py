import pytest

from tests.scoring.published.one_person import MAN, Scored, bmi

COLUMNS = (
    "sex",
    "age",
    "sbp_mmhg",
    "dbp_mmhg",
    "hdl_mg_dl",
    "triglycerides_mg_dl",
    "fasting_glucose_mg_dl",
    "parent_diabetes",
)


def person(index, *values):
    return dict(zip(COLUMNS, values, strict=True)) | bmi(index) | {"bp_medicine": "no"}


REFERENCE = person(23, "female", 45, 118, 76, 60, 100, 90, "no")


@pytest.mark.parametrize(
    ("record", "percent"),
    [
        (person(23, "female", 50, 118, 76, 60, 100, 90, "no"), 0.39),
        (person(27, "female", 55, 132, 80, 55, 120, 105, "no"), 5.97),
        (person(28, "male", 52, 125, 80, 38, 160, 104, "no"), 14.87),
        (person(32, "male", 60, 140, 90, 35, 200, 110, "yes"), 48.43),
    ],
)
def test_the_worked_examples(record, percent):
    assert Scored("framingham", record).percent == pytest.approx(percent, abs=0.005)


def test_the_reference_woman_gets_the_intercept():
    assert Scored("framingham", REFERENCE).log_odds == pytest.approx(-5.517)


def in_mmol(name, value):
    return {f"{name}_mg_dl": None, f"{name}_mmol_l": value}


@pytest.mark.parametrize(
    ("inside", "outside", "coefficient"),
    [
        ({"age": 49.9}, {"age": 50}, -0.018),
        ({}, MAN, -0.010),
        ({}, {"parent_diabetes": "yes"}, 0.565),
        (bmi(24.99), bmi(25), 0.301),
        (bmi(29.99), bmi(30), 0.92 - 0.301),
        ({"sbp_mmhg": 129}, {"sbp_mmhg": 130}, 0.498),
        ({"dbp_mmhg": 84}, {"dbp_mmhg": 85}, 0.498),
        ({}, {"bp_medicine": "yes"}, 0.498),
        ({"hdl_mg_dl": 50}, {"hdl_mg_dl": 49.9}, 0.944),
        (MAN | {"hdl_mg_dl": 40}, MAN | {"hdl_mg_dl": 39.9}, 0.944),
        (in_mmol("hdl", 1.3), in_mmol("hdl", 1.29), 0.944),
        (MAN | in_mmol("hdl", 1.04), MAN | in_mmol("hdl", 1.03), 0.944),
        ({"triglycerides_mg_dl": 149}, {"triglycerides_mg_dl": 150}, 0.575),
        (in_mmol("triglycerides", 1.69), in_mmol("triglycerides", 1.7), 0.575),
        ({"fasting_glucose_mg_dl": 99}, {"fasting_glucose_mg_dl": 100}, 1.980),
        (in_mmol("fasting_glucose", 5.5), in_mmol("fasting_glucose", 5.6), 1.980),
    ],
)
def test_crossing_an_edge_adds_its_coefficient(inside, outside, coefficient):
    before, after = (Scored("framingham", REFERENCE, side).log_odds for side in (inside, outside))
    assert after - before == pytest.approx(coefficient)


@pytest.mark.parametrize(
    ("inside", "outside"),
    [
        ({"age": 45}, {"age": 44}),
        ({"age": 64}, {"age": 65}),
        ({"fasting_glucose_mg_dl": 125}, {"fasting_glucose_mg_dl": 126}),
        (in_mmol("fasting_glucose", 6.9), in_mmol("fasting_glucose", 7.0)),
        ({"hba1c_mmol_mol": 47}, {"hba1c_mmol_mol": 48}),
        ({"hba1c_percent": 6.4}, {"hba1c_percent": 6.5}),
    ],
)
def test_its_population_ends_at_these_edges(inside, outside):
    assert Scored("framingham", REFERENCE, inside).value is not None
    assert Scored("framingham", REFERENCE, outside).value is None
