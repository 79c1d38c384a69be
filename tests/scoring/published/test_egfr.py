from math import isnan

import pytest

from scoring.people import People
from scoring.published.egfr import egfr


def of(**record):
    return egfr(People.of(record))[0]


@pytest.mark.parametrize(
    ("creatinine", "age", "sex", "expected"),
    [
        (70, 55, "female", 84.030384),
        (50, 40, "female", 116.250746),
        (65, 45, "male", 111.689786),
        (130, 68, "male", 48.300372),
    ],
)
def test_the_worked_examples_in_either_unit(creatinine, age, sex, expected):
    assert of(creatinine_umol_l=creatinine, age=age, sex=sex) == pytest.approx(expected)
    assert of(creatinine_mg_dl=creatinine / 88.4, age=age, sex=sex) == pytest.approx(expected)


def test_a_reported_egfr_is_preferred():
    assert of(egfr=55, creatinine_umol_l=70, age=55, sex="female") == 55


@pytest.mark.parametrize("creatinine", [20, 60, 75, 130, 900])
def test_unknown_sex_gives_the_lower_figure(creatinine):
    woman, man, unknown = (
        of(creatinine_umol_l=creatinine, age=55, sex=sex) for sex in ("female", "male", None)
    )
    assert unknown == min(woman, man)


def test_the_equation_is_for_adults():
    assert [isnan(of(creatinine_umol_l=70, age=age, sex="male")) for age in (17, 18)] == [
        True,
        False,
    ]
