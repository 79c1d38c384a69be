"""Properties of the whole policy, on a seeded crowd with every kind of answer and gap."""

import numpy as np
import pytest

from scoring import inputs
from scoring.advice import Level, interruption
from scoring.advice.case import Case
from scoring.catalogue import MODELS
from scoring.guidelines import NICE
from scoring.kinds import Choice, day_number
from scoring.model import Estimate, Model
from scoring.people import People
from tests.scoring.advice.personas import INSTRUMENTS, NO_SIGNS, PATHWAYS, WELL, Told, advised

SIGNS = (*inputs.EMERGENCY_SIGNS, *inputs.SYMPTOMS, inputs.RAPID_ONSET)
# The median, the spread on a log scale, and how often it is known.
NUMBERS = {
    "age": (50, 0.45, 0.97),
    "age_at_diagnosis": (42, 0.3, 0.5),
    "height_cm": (170, 0.05, 0.95),
    "weight_kg": (78, 0.25, 0.95),
    "waist_cm": (95, 0.15, 0.8),
    "sbp_mmhg": (125, 0.16, 0.8),
    "dbp_mmhg": (75, 0.15, 0.6),
    "hba1c_mmol_mol": (42, 0.35, 0.5),
    "fasting_glucose_mmol_l": (5.4, 0.3, 0.3),
    "total_cholesterol_mmol_l": (5.2, 0.25, 0.8),
    "hdl_mmol_l": (1.3, 0.2, 0.8),
    "egfr": (90, 0.5, 0.8),
    "random_glucose_mmol_l": (7, 0.7, 0.1),
    "triglycerides_mmol_l": (2, 1, 0.3),
    "alt_u_l": (25, 1.2, 0.1),
    "wbc_10e9_l": (7, 0.7, 0.1),
    "pulse_bpm": (72, 0.25, 0.3),
    "ketones_mmol_l": (0.6, 1, 0.05),
}


@pytest.fixture(scope="module")
def crowd():
    size, random = 20000, np.random.default_rng(7)
    columns = {}
    for item in inputs.ALL:
        if isinstance(item, Choice):
            first = 0.96 if item.codes == ("no", "yes") else 0.4
            later = random.integers(1, len(item.codes), size)
            codes = np.where(random.random(size) < first, 0.0, later)
            columns[item.name] = np.where(random.random(size) < 0.85, codes, np.nan)
    columns["newly_diagnosed"] = random.choice([0, 1, np.nan], size)
    columns["results_in_past_year"] = random.choice([0, 1, np.nan], size, p=[0.1, 0.8, 0.1])
    columns["albuminuria"] = random.choice([0, 1, np.nan], size, p=[0.5, 0.05, 0.45])
    for column, (median, spread, known) in NUMBERS.items():
        values = median * random.lognormal(0, spread, size)
        columns[column] = np.where(random.random(size) < known, values, np.nan)
    days_ago = np.where(random.random(size) < 0.2, random.integers(0, 1500, size), np.nan)
    columns["hba1c_date"] = day_number(People({}, 0).as_of) - days_ago
    return People(columns, size)


@pytest.fixture(scope="module")
def advice(crowd, guideline):
    return {instrument: advised(crowd, instrument, guideline=guideline) for instrument in PATHWAYS}


@pytest.mark.parametrize(
    "instrument", [None, "ada", "blood-results", "diabetes-type", "heart-risk"]
)
def test_a_worse_symptom_never_lowers_the_advice(crowd, guideline, instrument):
    people = crowd.take(np.arange(400))
    for sign in SIGNS:
        no, unknown, yes = (
            advised(people.replace({sign: v}), instrument, guideline=guideline).level
            for v in (0, np.nan, 1)
        )
        assert (yes >= unknown).all(), sign
        assert (unknown >= no).all(), sign


@pytest.mark.parametrize("item", [inputs.SBP, inputs.KETONES, inputs.FASTING_GLUCOSE, inputs.HBA1C])
@pytest.mark.parametrize("instrument", ["blood-results", "heart-risk"])
def test_a_higher_reading_never_lowers_the_advice(crowd, guideline, advice, item, instrument):
    higher = advised(crowd.replace({item: crowd[item] * 1.2}), instrument, guideline=guideline)
    not_low = crowd[item] >= {inputs.SBP: 90, inputs.FASTING_GLUCOSE: 4, inputs.HBA1C: 20}.get(
        item, 0
    )
    assert (higher.level >= advice[instrument].level)[not_low].all()


def test_everyone_gets_a_headline_at_their_level_and_nothing_that_undercuts_it(advice):
    for each in advice.values():
        for row in range(1500):
            headline, *others = each.rules_for(row)
            assert headline.level == each.level[row]
            assert all(each.finding_for(rule, row) for rule in (headline, *others))
            if headline.level >= Level.SAME_DAY:
                assert all(Level.SEE_GP <= rule.level <= Level.SAME_DAY for rule in others)
            if headline.level is Level.EMERGENCY:
                assert not others


def test_every_rule_and_piece_of_guidance_reaches_somebody(crowd, guideline, advice):
    withdrawn = dict.fromkeys(MODELS, Estimate.withdrawn(len(crowd)))
    every = (*advice.values(), advised(crowd, None, withdrawn, guideline))
    noted = {note.text for each in every for note in each.notes}
    assert [rule.name for rule in guideline.stated_rules if rule.note not in noted] == []
    cases = [
        Case(crowd, PATHWAYS[instrument], guideline.cut_offs)
        for instrument in ("canrisk", "blood-results", "heart-risk")
    ]
    assert [
        g.name for g in guideline.guidance if not any(g.applies(case).any() for case in cases)
    ] == []


def test_an_interruption_is_the_same_advice_as_the_letter_and_runs_no_model(
    crowd, guideline, advice, monkeypatch
):
    monkeypatch.delattr(Model, "score")
    stopped = 0
    for row in range(900):
        instrument = INSTRUMENTS[row % len(INSTRUMENTS)]
        if rules := interruption(crowd.take([row]), PATHWAYS[instrument], guideline):
            stopped += 1
            assert rules == advice[instrument].rules_for(row)
            assert advice[instrument].hides_figures_for(row)
    assert 100 < stopped < 800


def test_a_person_gets_the_same_advice_alone_as_in_a_file(crowd, guideline, advice):
    for row in range(60):
        assert advised(crowd.take([row]), guideline=guideline).rules_for(0) == advice[
            None
        ].rules_for(row)


def test_withheld_sex_is_never_advised_less_than_either_sex(crowd, guideline):
    people = crowd.take(np.arange(1000))
    for instrument in (None, "leicester", "heart-risk"):
        withheld, *given = (
            advised(people.replace({inputs.SEX: sex}), instrument, guideline=guideline).level
            for sex in (np.nan, 0, 1)
        )
        assert (withheld >= np.max(given, axis=0)).all()


def test_weight_loss_is_suggested_to_nobody_whom_it_could_harm(crowd, advice):
    at_risk = (crowd.bmi < 18.5) | (crowd[inputs.AGE] >= 81) | (crowd[inputs.AGE] < 18)
    at_risk |= crowd.yes(inputs.PREGNANT, inputs.UNPLANNED_WEIGHT_LOSS, inputs.EATING_DISORDER)
    for row in np.flatnonzero(at_risk):
        told = advice[None].guidance_for(row)
        assert not any(each.allows_referral for each in told)
        assert not {each.name for each in told} & {"overweight", "obesity", "programme_medicare"}
        assert "result_in_high_risk_band" not in {rule.name for rule in advice[None].rules_for(row)}


@pytest.mark.parametrize("name", ["cmds", "type1_three_factor", "ukpds_chd"])
def test_a_provisional_or_clinicians_model_cannot_feed_the_advice(name):
    with pytest.raises(ValueError, match="cannot advise"):
        Case(People.of(WELL), PATHWAYS[None], NICE.cut_offs).cautious(MODELS[name])


def test_a_file_is_told_when_warning_signs_were_not_assessed():
    without = {column: value for column, value in WELL.items() if column not in NO_SIGNS}
    assert Told(without).notes[1:] == ["warning signs not assessed"]
    assert Told(without | {"thirst": "no"}).notes[1:] == ["some warning signs not assessed"]
    assert Told(WELL).notes[1:] == []
