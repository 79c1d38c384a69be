"""Counts are checked against an independent analysis of the same files."""

import pytest

from scoring import inputs
from scoring.lab.nhanes.decade import read_decade
from scoring.lab.nhanes.participants import in_words, read_participants, to_people


@pytest.fixture(scope="module")
def everyone(nhanes_dir):
    return read_participants(nhanes_dir)


def test_the_fasting_sample_is_about_the_size_of_stiglics(everyone):
    screened = everyone.query("cycle < 2013 and diabetes == 0 and pregnant != 1")
    measured = screened.dropna(subset=["fasting_glucose_mg_dl", "weight_kg", "waist_cm"])
    assert len(measured) == pytest.approx(14_207, rel=0.05)
    assert (measured["fasting_glucose_mg_dl"] >= 126).sum() == pytest.approx(621, rel=0.06)


def test_a_question_is_unknown_before_the_cycle_that_first_asked_it(everyone):
    assert everyone.query("gestational_diabetes == 0")["cycle"].min() == 2007
    assert everyone.query("high_glucose_ever == 0")["cycle"].min() == 2005
    assert in_words(everyone).query("ethnicity in ['asian', 'other']")["cycle"].min() == 2011


def test_a_skipped_question_is_a_no(everyone):
    assert (everyone.query("high_blood_pressure == 0")["bp_medicine"] == 0).all()
    assert everyone["smoking"].isna().mean() < 0.01


def test_codes_for_refused_and_dont_know_are_not_read_as_numbers(everyone):
    assert everyone["heaviest_weight_kg"].max() < 350
    assert everyone["age_at_diagnosis"].max() < 90


def test_codes_keep_their_meaning(everyone):
    people = to_people(everyone)
    height, age = people[inputs.HEIGHT], people[inputs.AGE]
    tall, young = height > 185, age < 30
    assert people.among(inputs.SEX, "male")[tall].mean() > 0.95
    assert people.among(inputs.GENERAL_HEALTH, "poor")[young].mean() < 0.02
    assert people.among(inputs.SMOKING, "never").mean() > 0.5
    assert people.yes(inputs.ACTIVE)[young].mean() > people.yes(inputs.ACTIVE)[age > 75].mean()


def test_the_ten_year_cohort_has_the_reference_size(nhanes_dir):
    then = read_decade(nhanes_dir)
    assert len(then) == pytest.approx(16_436, abs=20)
    assert then["diagnosed_since"].sum() == 1481
    assert (then["age"].min(), then["age"].max()) == (26, 69)


def test_the_ten_year_cohort_knows_nothing_that_came_later(nhanes_dir, everyone):
    then = read_decade(nhanes_dir)
    today = everyone.loc[then.index]
    assert not {"waist_cm", "general_health", "high_cholesterol", "hba1c_percent"} & set(then)
    assert then["high_blood_pressure"].mean() < 0.5 * today["high_blood_pressure"].mean()
