from dataclasses import replace
from itertools import pairwise

import pytest

from scoring.catalogue import MODELS
from scoring.explanation import typical_risk
from scoring.explanation.peers import peer_risks, peers_of
from scoring.model import Estimate
from scoring.people import People
from tests.scoring.advice.personas import AT_RISK, TYPE2, WELL

SCREENING = MODELS["undiagnosed_diabetes"]


def test_the_typical_figure_rises_smoothly_with_age():
    risks = [typical_risk(SCREENING, People.of(WELL | {"age": age})) for age in range(35, 56)]
    assert all(1 < older / younger < 1.2 for younger, older in pairwise(risks))


def test_the_typical_figure_does_not_depend_on_the_persons_own_answers():
    lighter = AT_RISK | {"weight_kg": 70, "waist_cm": 85, "family_diabetes": "no"}
    assert typical_risk(SCREENING, People.of(lighter)) == typical_risk(
        SCREENING, People.of(AT_RISK)
    )


def test_a_heavy_man_with_many_risks_is_above_most_and_a_lean_woman_below_most():
    heavy, lean = People.of(AT_RISK), People.of(WELL)
    assert (
        peer_risks(SCREENING, peers_of(SCREENING, heavy)) < SCREENING.score(heavy).value
    ).mean() > 0.8
    assert (
        peer_risks(SCREENING, peers_of(SCREENING, lean)) < SCREENING.score(lean).value
    ).mean() < 0.3


def test_the_typical_figure_follows_a_recalibrated_model():
    halved = replace(SCREENING, compute=lambda p: Estimate.exact(SCREENING.compute(p).value / 2))
    person = People.of(AT_RISK)
    assert typical_risk(halved, person) == pytest.approx(typical_risk(SCREENING, person) / 2)


def test_peers_with_type_2_are_scored_in_the_persons_region():
    low, high = (
        typical_risk(MODELS["score2_diabetes"], People.of(TYPE2 | {"region": region}))
        for region in ("low", "very_high")
    )
    assert high > 2 * low


@pytest.mark.parametrize("answers", [{"sex": None}, {"age": None}, {"age": 86}])
def test_there_is_no_comparison_where_the_survey_has_no_peers(answers):
    person = People.of(AT_RISK | answers)
    assert typical_risk(SCREENING, person) is None


def test_there_is_no_comparison_outside_a_models_ages():
    assert typical_risk(MODELS["diabetes_10y"], People.of(AT_RISK | {"age": 75})) is None
