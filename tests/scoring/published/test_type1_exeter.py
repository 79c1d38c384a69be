import pytest

from tests.scoring.published.one_person import Scored, bmi

ANTIBODIES = [
    (None, None),
    ("negative", "not_tested"),
    ("positive", None),
    ("negative", "negative"),
    ("positive", "negative"),
    ("negative", "positive"),
    ("positive", "positive"),
]


def score(age, index, gad=None, ia2=None, **changes):
    body = bmi(index, "weight_at_diagnosis_kg")
    return Scored(
        "type1_exeter", body, changes, age_at_diagnosis=age, gad_antibodies=gad, ia2_antibodies=ia2
    )


@pytest.mark.parametrize(
    ("age", "index", "percents"),
    [
        (25, 22, [87.64, 70.36, 97.81, 62.61, 97.33, 98.22, 99.24]),
        (35, 25, [36.25, 18.01, 80.56, 14.22, 78.33, 84.51, 92.78]),
        (45, 24, [17.01, 7.74, 61.27, 6.11, 58.65, 68.17, 83.45]),
        (40, 32, [5.68, 2.57, 33.27, 2.07, 31.59, 41.08, 62.14]),
        (50, 35, [1.08, 0.53, 9.08, 0.44, 8.83, 12.76, 25.61]),
    ],
)
def test_the_worked_examples(age, index, percents):
    scored = [score(age, index, *results).percent for results in ANTIBODIES]
    assert scored == pytest.approx(percents, abs=0.005)


# Worked from the coefficient table in a separate script, to enough places to fix every digit.
@pytest.mark.parametrize(
    ("gad", "ia2", "log_odds"),
    [
        (None, None, -2.8091620452),
        ("positive", None, -0.6961507019),
        (None, "negative", -3.1411275860),
        ("not_tested", "positive", 0.0529684140),
        ("positive", "negative", -0.7726555184),
        ("negative", "positive", -0.3605595184),
        ("positive", "positive", 0.4956954816),
    ],
)
def test_every_digit_of_each_model(gad, ia2, log_odds):
    assert score(40, 32, gad, ia2).log_odds == pytest.approx(log_odds, abs=2e-10)


def test_it_is_for_diagnosis_at_18_to_50():
    scored = [score(age, 25).value is not None for age in (17.9, 18, 50.9, 51)]
    assert scored == [False, True, True, False]


def test_weight_at_diagnosis_is_preferred_and_weight_now_stands_in():
    assert score(35, 25, weight_kg=100).percent == pytest.approx(36.25, abs=0.005)
    today = score(35, 40, weight_at_diagnosis_kg=None, weight_kg=64)
    assert today.percent == pytest.approx(36.25, abs=0.005)
    assert today.notes == ["weight_kg stands in for weight_at_diagnosis_kg"]


def test_no_weight_gives_no_figure():
    scored = score(35, 25, weight_at_diagnosis_kg=None)
    assert (scored.value, scored.notes) == (None, ["needs weight_at_diagnosis_kg or weight_kg"])


def test_it_is_not_a_risk_of_getting_diabetes():
    assert score(35, 25, diabetes="none").value is None
