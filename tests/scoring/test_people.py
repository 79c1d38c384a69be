from datetime import date

import numpy as np
import pytest

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.people import People


@pytest.mark.parametrize(
    ("born", "today", "age"),
    [
        ("1960-03-15", date(2027, 3, 14), 66),
        ("1960-03-15", date(2027, 3, 15), 67),
        ("2000-02-29", date(2027, 2, 28), 26),
        ("2000-02-29", date(2027, 3, 1), 27),
    ],
)
def test_a_date_of_birth_gives_completed_years(born, today, age):
    assert People.of({"date_of_birth": born}, as_of=today)[inputs.AGE].tolist() == [age]


def test_the_day_of_reckoning_survives_taking_and_replacing():
    people = People.of({"hba1c_date": "2020-01-01"}, {}, as_of=date(2020, 1, 31))
    first = people.replace({inputs.AGE: 50}).take([0])
    assert first.days_since(inputs.HBA1C_DATE).tolist() == [30]


def test_height_and_weight_outrank_a_given_bmi():
    assert People.of({"height_cm": 200, "weight_kg": 100, "bmi": 30}).bmi.tolist() == [25]


@pytest.mark.parametrize("name", ["diabetes_10y", "ada", "type1_exeter"])
def test_a_bmi_gives_the_figure_that_height_and_weight_give(name):
    person = {"age": 45, "sex": "male", "family_diabetes": "no", "high_blood_pressure": "no"}
    person |= {"active": "yes", "age_at_diagnosis": 40}
    people = People.of(person | {"height_cm": 200, "weight_kg": 124}, person | {"bmi": 31})
    measured, given = MODELS[name].score(people).value
    assert not np.isnan(given)
    assert given == pytest.approx(measured)


def test_someone_who_is_not_active_every_day_is_not_taken_to_be_inactive():
    people = People.of({"active_daily": "no"}, {"active_daily": "no", "active_weekly": "yes"})
    np.testing.assert_equal(people[inputs.ACTIVE], [np.nan, 1])
