import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import Scored, yes

COLUMNS = (
    "region",
    "sex",
    "age",
    "smoking",
    "sbp_mmhg",
    "total_cholesterol_mmol_l",
    "hdl_mmol_l",
    "age_at_diagnosis",
    "hba1c_mmol_mol",
    "egfr",
)


def score(*values, **changes):
    return Scored("score2_diabetes", dict(zip(COLUMNS, values, strict=True)), changes)


@pytest.mark.parametrize(
    ("region", "percents"),
    [
        ("low", [8.4, 6.1, 12.9, 9.8]),
        ("moderate", [11.0, 7.6, 17.2, 12.7]),
        ("high", [12.5, 11.1, 21.0, 20.4]),
        ("very_high", [20.3, 20.6, 31.2, 34.0]),
    ],
)
def test_the_papers_sixteen_examples(region, percents):
    scored = [
        score(region, sex, 60, "never", 140, 5.5, 1.3, *profile).percent
        for profile in ((60, 50, 90), (50, 70, 60))
        for sex in ("male", "female")
    ]
    assert scored == pytest.approx(percents, abs=0.05)


@pytest.mark.parametrize(
    ("values", "percent"),
    [
        (("low", "female", 45, "current", 128, 4.6, 1.1, 38, 64, 104), 6.00),
        (("low", "male", 68, "former", 152, 4.1, 0.9, 55, 58, 52), 17.29),
        (("moderate", "male", 52, "current", 135, 6.2, 1.6, 51, 86, 77), 17.77),
        (("very_high", "female", 66, "never", 118, 5.0, 1.9, 44, 47, 68), 33.82),
    ],
)
def test_it_matches_the_r_package_riskscorescvd(values, percent):
    assert score(*values).percent == pytest.approx(percent, abs=0.01)


# Worked from the coefficient table in a separate script, for a person in whom no term is zero.
@pytest.mark.parametrize(
    ("region", "man", "woman"),
    [
        ("low", 0.1345641399, 0.1140298789),
        ("moderate", 0.1798395510, 0.1494274536),
        ("high", 0.2209515716, 0.2465073522),
        ("very_high", 0.3259888486, 0.3948833478),
    ],
)
def test_every_digit_of_every_coefficient(region, man, woman):
    scored = [
        score(region, sex, 47, "current", 151, 4.4, 0.9, 36, 72, 66).value
        for sex in ("male", "female")
    ]
    assert scored == pytest.approx([man, woman], abs=1e-9)


MAN = ("low", "male", 60, "never", 140, 5.5, 1.3, 35, 50, 90)


@pytest.mark.parametrize(
    ("inside", "outside"),
    [
        ({"age": 40}, {"age": 39.9}),
        ({"age": 69.9}, {"age": 70}),
        ({"egfr": 45}, {"egfr": 44.9}),
        ({"age_at_diagnosis": 60}, {"age_at_diagnosis": 61}),
        *(({"diabetes": "type2"}, {"diabetes": other}) for other in ("none", "type1", "unsure")),
        *(
            ({name: "no"}, yes(name))
            for name in ("heart_disease", "stroke", "artery_disease", "pregnant")
        ),
    ],
)
def test_its_population_ends_at_these_edges(inside, outside):
    assert score(*MAN, **inside).value is not None
    assert score(*MAN, **outside).value is None


@pytest.mark.parametrize(
    "finding", [{"egfr": 59.9}, yes("albuminuria"), yes("familial_hypercholesterolaemia")]
)
def test_a_finding_that_already_means_high_risk_is_noted(finding):
    assert score(*MAN, egfr=60).notes == []
    assert score(*MAN, **finding).notes[0].startswith("already at high risk")


def test_creatinine_serves_when_egfr_is_unknown():
    scored = score(*MAN, age=45, egfr=None, creatinine_umol_l=65)
    assert scored.value == pytest.approx(score(*MAN, age=45, egfr=111.689786).value)
    assert scored.notes == ["egfr estimated from creatinine"]
    assert score(*MAN, egfr=None).notes == ["needs egfr or creatinine"]


def test_the_esc_bands():
    risks = (0, 0.0499, 0.05, 0.0999, 0.10, 0.1999, 0.20)
    labels = [MODELS["score2_diabetes"].band(risk).label.split()[0] for risk in risks]
    assert labels == ["Low", "Low", "Moderate", "Moderate", "High", "High", "Very"]
