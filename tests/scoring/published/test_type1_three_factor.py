from math import log

import numpy as np
import pytest
from scipy import stats

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.people import People
from tests.scoring.published.one_person import Scored, bmi


def skewed(lower, median, upper):
    return stats.lognorm(log(upper / lower) / (2 * stats.norm.ppf(0.75)), scale=median)


# Tang's Table 1: age at onset, BMI and HbA1c.
TYPE_1 = (stats.norm(43.7, 15.1), stats.norm(21.5, 3.5), skewed(9.0, 11.6, 13.6))
TYPE_2 = (stats.norm(51.0, 12.8), stats.norm(25.1, 3.5), skewed(6.9, 8.6, 10.9))


def probability(age, index, hba1c):
    age, index, hba1c = np.broadcast_arrays(*map(np.atleast_1d, (age, index, hba1c)))
    columns = {
        "age_at_diagnosis": age,
        "weight_at_diagnosis_kg": 4 * index,
        "hba1c_at_diagnosis_percent": hba1c,
    }
    chinese = {inputs.HEIGHT: 200, inputs.ETHNICITY: inputs.ETHNICITY.position("east_asian")}
    return MODELS["type1_three_factor"].score(People(columns, len(age)).replace(chinese)).value


def test_it_is_bayes_rule_on_the_papers_table():
    one, two = (
        count * age.pdf(30) * index.pdf(20) * hba1c.pdf(12)
        for count, (age, index, hba1c) in ((1465, TYPE_1), (13741, TYPE_2))
    )
    assert probability(30, 20, 12)[0] == pytest.approx(one / (one + two), rel=1e-9)


def test_younger_leaner_and_higher_hba1c_point_to_type_1_as_the_paper_says():
    assert (np.diff(probability(np.arange(18, 100), 24, 9)) <= 0).all()
    assert (np.diff(probability(45, np.arange(14, 60), 9)) < 0).all()
    assert (np.diff(probability(45, 24, np.arange(3.5, 19.9, 0.1))) > 0).all()


def test_simulated_patients_land_near_the_papers_operating_point_at_8_percent():
    random = np.random.default_rng(1)
    one, two = (
        probability(
            age.rvs(50_000, random).clip(18), index.rvs(50_000, random), hba1c.rvs(50_000, random)
        )
        for age, index, hba1c in (TYPE_1, TYPE_2)
    )
    assert (one >= 0.08).mean() == pytest.approx(0.77, abs=0.06)
    assert (two < 0.08).mean() == pytest.approx(0.76, abs=0.06)


PERSON = bmi(20) | {"age_at_diagnosis": 30, "hba1c_percent": 12, "ethnicity": "east_asian"}


def test_current_values_stand_in_with_a_note():
    scored = Scored("type1_three_factor", PERSON)
    assert scored.value == pytest.approx(probability(30, 20, 12)[0])
    assert scored.notes == [
        "weight_kg stands in for weight_at_diagnosis_kg",
        "hba1c stands in for hba1c_at_diagnosis",
    ]


@pytest.mark.parametrize(
    "change", [{"ethnicity": "asian"}, {"ethnicity": None}, {"age_at_diagnosis": 17}]
)
def test_it_is_for_chinese_adults_alone(change):
    assert Scored("type1_three_factor", PERSON, change).value is None
