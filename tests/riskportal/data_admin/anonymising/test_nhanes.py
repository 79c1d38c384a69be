import io

import pandas as pd
import pytest

from benchmarks.anonymising import (
    PILOT_COLUMNS,
    as_responses,
    aucs,
    participants,
    release,
    transferred_aucs,
)
from riskportal.data_admin.anonymising import Plan
from tests.riskportal.data_admin.anonymising.made_up import groups_of


@pytest.fixture(scope="module")
def responses(nhanes_dir):
    return as_responses(participants(nhanes_dir))


def test_ten_thousand_participants_keep_98_percent_of_rows_and_their_auc_within_001(responses):
    frozen = release(responses, Plan(is_extract=True))
    rows = pd.read_parquet(io.BytesIO(frozen.parquet))
    assert len(responses) == 10_000
    assert len(rows) >= 9_800
    assert groups_of(frozen).size().min() >= 5
    for outcome, predictors, before, after in aucs(responses, rows):
        assert before > 0.75, (outcome, predictors)
        assert before - after <= 0.01, (outcome, predictors)


def test_the_default_release_singles_out_nobody_and_keeps_its_auc(responses, nhanes_dir):
    rows = pd.read_parquet(io.BytesIO(release(responses, Plan()).parquet))
    private = ["hba1c_mmol_mol", "undiagnosed_diabetes", "raised_blood_sugar", "diabetes_10y"]
    known = rows.drop(columns=private).astype(str)
    assert len(rows) >= 9_800
    assert known.value_counts(dropna=False).min() >= 5
    others = as_responses(participants(nhanes_dir, sample=1))
    for outcome, predictors, before, after in aucs(responses, rows):
        assert before - after <= 0.015, (outcome, predictors)
    for outcome, predictors, before, after in transferred_aucs(responses, rows, others):
        # The known miss in docs/benchmarks.md: it leans on answers that are not released.
        is_missed = outcome == "diagnosed diabetes" and "five answers" in predictors
        assert before - after <= (0.021 if is_missed else 0.015), (outcome, predictors)


def test_a_pilot_of_300_keeps_the_link_between_age_and_blood_pressure(responses):
    pilot = responses[:300]
    rows = groups_of(release(pilot, Plan(columns=PILOT_COLUMNS))).obj
    before, after = (f["age"].corr(f["high_blood_pressure"] == "yes") for f in (pilot, rows))
    assert len(rows) >= 294
    assert after == pytest.approx(before, abs=0.05)
