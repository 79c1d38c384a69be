from math import log

import pytest

from tests.scoring.published.one_person import Scored

OUTCOMES = ("ukpds_chd", "ukpds_stroke", "ukpds_fatal_chd", "ukpds_fatal_stroke")


def person(
    onset, duration, horizon, female, caribbean, smoker, fibrillation, hba1c, sbp, total, hdl
):
    return {
        "age_at_diagnosis": onset,
        "age": onset + duration,
        "horizon_years": horizon,
        "sex": "female" if female else "male",
        "ethnicity": "black_caribbean" if caribbean else "white",
        "smoking": "current" if smoker else "former",
        "atrial_fibrillation": "yes" if fibrillation else "no",
        "hba1c_percent": hba1c,
        "sbp_mmhg": sbp,
        "total_cholesterol_mmol_l": total,
        "hdl_mmol_l": hdl,
    }


MAN = person(51, 11, None, 0, 0, 0, 0, 8.3, 145, 5.8, 1.1)


# The first is UKPDS 56's own example, and the next two are UKPDS 60's.
@pytest.mark.parametrize(
    ("values", "chd", "stroke"),
    [
        ((45, 0, 20, 0, 0, 0, 0, 7.5, 160, 4.9, 1.0), 32.63, 9.16),
        ((55, 12, 5, 0, 0, 0, 0, 7.0, 147, 5.65, 1.11), 17.75, 6.93),
        ((55, 12, 5, 0, 0, 1, 0, 7.0, 147, 5.65, 1.11), 23.19, 10.51),
        ((51, 11, 10, 0, 0, 0, 0, 8.3, 145, 5.8, 1.1), 36.49, 12.27),
        ((45, 0, 5, 1, 0, 1, 0, 7.5, 160, 4.9, 1.0), 3.59, 0.72),
        ((58, 4, 10, 1, 1, 0, 0, 9.0, 150, 6.0, 1.5), 6.42, 5.74),
        ((60, 3, 10, 0, 0, 1, 1, 6.5, 130, 4.2, 1.4), 15.76, 55.62),
        ((40, 15, 5, 1, 0, 1, 0, 10.0, 125, 7.2, 0.9), 16.94, 3.46),
    ],
)
def test_it_matches_the_cambridge_calculator(values, chd, stroke):
    assert Scored("ukpds_chd", person(*values)).percent == pytest.approx(chd, abs=0.01)
    assert Scored("ukpds_stroke", person(*values)).percent == pytest.approx(stroke, abs=0.01)


@pytest.mark.parametrize(
    ("female", "smoker", "hba1c", "sbp", "ratio", "percent"),
    [
        (1, 0, 6, 140, 4, 5.7),
        (1, 0, 8, 140, 4, 7.9),
        (1, 0, 10, 140, 4, 10.9),
        (1, 1, 10, 140, 4, 14.4),
        (1, 1, 10, 140, 8, 32.6),
        (0, 1, 10, 140, 8, 52.9),
        (0, 0, 8, 160, 8, 37.6),
    ],
)
def test_the_risk_tables_cells(female, smoker, hba1c, sbp, ratio, percent):
    record = person(55, 0, 10, female, 0, smoker, 0, hba1c, sbp, ratio, 1)
    assert Scored("ukpds_chd", record).percent == pytest.approx(percent, abs=0.15)


def test_the_worked_fatal_outcomes_over_the_default_ten_years():
    assert Scored("ukpds_fatal_chd", MAN).percent == pytest.approx(27.21, abs=0.005)
    assert Scored("ukpds_fatal_stroke", MAN).percent == pytest.approx(1.96, abs=0.005)


def test_every_digit_of_every_coefficient():
    # Worked from the parameter tables in a separate script, for a person in whom no term is zero.
    record = person(58, 4, 10, 1, 1, 1, 1, 9, 150, 6, 1.5)
    expected = [0.0857241523, 0.5425946877, 0.0611709028, 0.0962137840]
    assert [Scored(name, record).value for name in OUTCOMES] == pytest.approx(expected, abs=1e-9)


def test_a_part_year_counts_towards_fatal_heart_disease():
    five, between, six = (
        Scored("ukpds_fatal_chd", MAN, horizon_years=n).value for n in (5, 5.5, 6)
    )
    assert five < between < six


def test_a_group_that_the_trial_lacked_is_scored_as_white_with_a_note():
    scored = Scored("ukpds_chd", MAN, ethnicity="black_african")
    assert scored.percent == pytest.approx(36.49, abs=0.01)
    assert scored.notes == ["no factor for this ethnic group: scored as white"]


@pytest.mark.parametrize("name", OUTCOMES)
@pytest.mark.parametrize(("suffix", "youngest"), [("", 25), ("_recalibrated", 35)])
def test_ages_at_diagnosis(name, suffix, youngest):
    ages = (youngest - 1, youngest, 84, 85)
    scored = [Scored(name + suffix, MAN, age=age, age_at_diagnosis=age).value for age in ages]
    assert [value is not None for value in scored] == [False, True, True, False]


@pytest.mark.parametrize(
    ("name", "sex", "percent_too_high"),
    [
        ("ukpds_chd", "female", 160),
        ("ukpds_chd", "male", 174),
        ("ukpds_fatal_chd", "female", 398),
        ("ukpds_fatal_chd", "male", 466),
        ("ukpds_stroke", "female", 29),
        ("ukpds_stroke", "male", 58),
        ("ukpds_fatal_stroke", "female", 11),
        ("ukpds_fatal_stroke", "male", -20),
    ],
)
def test_recalibration_removes_the_excess_that_bannister_found(name, sex, percent_too_high):
    raw, scaled = (Scored(name + end, MAN, sex=sex).value for end in ("", "_recalibrated"))
    assert log(1 - raw) / log(1 - scaled) == pytest.approx(1 + percent_too_high / 100)


def test_recalibration_is_always_over_ten_years():
    scored = Scored("ukpds_chd_recalibrated", MAN, horizon_years=11)
    assert scored.value == Scored("ukpds_chd_recalibrated", MAN).value
    assert scored.notes == ["over 10 years whatever horizon_years says"]
