import numpy as np
import pytest

from scoring import inputs, survey
from scoring.catalogue import MODELS
from scoring.explanation.peers import peer_risks, peers_of
from scoring.lab import peers
from scoring.people import People

COMPARED = {
    "undiagnosed_diabetes": "undiagnosed",
    "raised_blood_sugar": "undiagnosed",
    "diabetes_10y": "undiagnosed",
    "aric": "undiagnosed",
    "score2_diabetes": "type2",
    "ukpds_chd_recalibrated": "type2",
    "ukpds_stroke_recalibrated": "type2",
}
NOT_IN_THE_SURVEY = {inputs.REGION: 0, inputs.ATRIAL_FIBRILLATION: 0}


def numbers(tree):
    if isinstance(tree, dict):
        tree = list(tree.values())
    if isinstance(tree, list):
        return [number for branch in tree for number in numbers(branch)]
    return [tree]


@pytest.fixture(scope="module")
def groups(nhanes_dir):
    return peers.read_groups(nhanes_dir)


def test_the_shipped_summaries_are_those_of_the_survey(nhanes_dir):
    fresh, shipped = peers.summarise(nhanes_dir), survey.summaries()
    assert numbers(fresh) == pytest.approx(numbers(shipped), abs=0.002), (
        "run: python -m scoring.lab.peers NHANES_DIR"
    )


@pytest.mark.parametrize(("name", "group"), COMPARED.items())
def test_the_summaries_cover_what_each_model_weighs(name, group):
    stored = {inputs.BY_COLUMN[c] for c in survey.summaries()["groups"][group]["inputs"]}
    stored |= {inputs.AGE, inputs.SEX, inputs.CREATININE, *NOT_IN_THE_SURVEY}
    stored |= {inputs.ALBUMINURIA, inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA}
    assert {*MODELS[name].needs, *MODELS[name].uses} <= stored


@pytest.mark.parametrize("sex", inputs.SEX.codes)
@pytest.mark.parametrize(("name", "group"), COMPARED.items())
def test_made_up_peers_rank_a_figure_as_real_participants_do(groups, name, group, sex):
    model, sample = MODELS[name], groups[group].of_sex(sex)
    for age in (50, 60) if group == "type2" or name == "aric" else (30, 47, 65):
        near = sample.take(np.abs(sample.people[inputs.AGE] - age) <= 4)
        real = near.people.replace({inputs.AGE: age, **NOT_IN_THE_SURVEY})
        real = real.replace({inputs.AGE_AT_DIAGNOSIS: near.stored(inputs.AGE_AT_DIAGNOSIS) * age})
        if group == "undiagnosed" and name != "aric":
            real = real.replace(dict.fromkeys((inputs.HBA1C, inputs.FASTING_GLUCOSE), np.nan))
        risks = model.score(real).value
        scored = ~np.isnan(risks)
        if inputs.RANDOM_GLUCOSE in model.uses:
            scored &= real.known(inputs.RANDOM_GLUCOSE)

        answered = {inputs.BY_COLUMN[c] for c in survey.summaries()["groups"][group]["inputs"]}
        if inputs.RANDOM_GLUCOSE in model.uses:  # participants had one glucose test or the other
            answered.remove(inputs.FASTING_GLUCOSE)
        person = People.of({"age": age, "sex": sex}).replace(
            dict.fromkeys(answered, 1) | NOT_IN_THE_SURVEY
        )
        quantiles = np.quantile(peer_risks(model, peers_of(model, person)), (0.2, 0.5, 0.8))
        shares = [np.average(risks[scored] < q, weights=near.weights[scored]) for q in quantiles]
        assert shares == pytest.approx((0.2, 0.5, 0.8), abs=0.1), age
