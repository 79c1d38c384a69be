"""How many pages a check takes, and what the short path gives up, through the real forms."""

import os

import numpy as np
import pytest

from questionnaires.catalogue import DIABETES_RISK
from questionnaires.flow import replay
from scoring import inputs
from scoring.advice import advise
from scoring.fitted.models import UNDIAGNOSED_DIABETES
from scoring.guidelines import NICE
from scoring.kinds import Choice
from scoring.lab.cohort import nhanes_cohorts
from scoring.lab.metrics.discrimination import auc
from scoring.people import People
from tests.visitors import AT_RISK, HEALTHY, Visitor, pages_of

SAMPLE = int(os.environ.get("JOURNEY_SAMPLE", "200"))
"""For the figures in docs/benchmarks.md, set it over the cohort's size and run with -s."""


@pytest.mark.django_db
@pytest.mark.parametrize("person", [HEALTHY, AT_RISK])
def test_the_main_check_gives_a_leicester_score_within_7_pages(person):
    visitor = Visitor().start().answer_as(person)
    assert visitor.pages_answered <= 7
    assert visitor.result.figures["leicester"]["value"] is not None


@pytest.mark.django_db
@pytest.mark.parametrize("hba1c", [35, 44, 48])
def test_one_hba1c_is_explained_within_6_pages(hba1c):
    visitor = Visitor().start("blood-results").answer_as(HEALTHY | {"hba1c_mmol_mol": hba1c})
    assert visitor.pages_answered <= 6
    assert visitor.address.endswith(("/result/", "/advice/"))


def as_person(people, row):
    """The survey says only whether a close relative has diabetes, so that becomes the mother."""
    person = {"diabetes": "none", "pregnant": "no", "recent_test": "none"}
    for item in DIABETES_RISK.inputs:
        if not np.isnan(value := people[item][row]):
            is_choice = isinstance(item, Choice)
            person[item.columns[0]] = item.codes[int(value)] if is_choice else round(value, 1)
    family = people[inputs.FAMILY_DIABETES][row]
    return person | {"mother_diabetes": "yes" if family == 1 else None}


def go_through(person, saved, *, thorough):
    pages = list(pages_of(DIABETES_RISK, person, saved, thorough=thorough))
    for *_, answers in pages:
        saved = saved | answers
    return len(pages), saved, replay(DIABETES_RISK, saved, thorough=thorough).record


def scored(records):
    people = [People.of(record) for record in records]
    risks = [UNDIAGNOSED_DIABETES.score(each).value[0] for each in people]
    levels = [advise(each, DIABETES_RISK.pathway, NICE).level[0] for each in people]
    return np.array(risks), np.array(levels)


def test_nhanes_adults_take_7_pages_and_lose_little_by_stopping_early(nhanes_dir):
    cohort = nhanes_cohorts(nhanes_dir)[UNDIAGNOSED_DIABETES.name]
    held_out = np.random.default_rng(1).permutation(np.flatnonzero(cohort.period >= 2013))[:SAMPLE]
    pages, short, full, with_pulse = [], [], [], []
    for row in held_out:
        # Past weights move only another figure, and a surveyed one can be under today's.
        person = as_person(cohort.people, row) | dict.fromkeys(
            ["weight_at_25_kg", "heaviest_weight_kg"]
        )
        count, saved, record = go_through(person, {}, thorough=False)
        everything = go_through(person, saved, thorough=True)[2]
        pages.append(count)
        short.append(record)
        with_pulse.append(everything)
        full.append({name: v for name, v in everything.items() if not name.startswith("pulse")})

    outcome, (risks, levels) = cohort.outcome[held_out], scored(short)
    lost, same = {}, {}
    for name, records in (("full", full), ("with pulse", with_pulse)):
        their_risks, their_levels = scored(records)
        lost[name] = auc(outcome, their_risks).value - auc(outcome, risks).value
        same[name] = np.mean(levels == their_levels)
    print(len(pages), np.bincount(pages), auc(outcome, risks).value, lost, same)  # noqa: T201

    assert np.median(pages) <= 7
    assert np.percentile(pages, 95) <= 9
    assert lost["full"] <= 0.003
    assert same["full"] >= 0.99
