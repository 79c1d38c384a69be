import io
import json
import re

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError, call_command
from sklearn.metrics import roc_auc_score

from scoring import inputs
from scoring.fitted.cards import SHIPPED_CARDS
from scoring.fitted.models import DIABETES_10Y, UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.lab.evaluation.outside import describe_outside
from tests.scoring.fitted.crowd import crowd, draw, follow, write_cohort


def evaluate(*options):
    output = io.StringIO()
    call_command("evaluate", *options, stdout=output)
    return output.getvalue()


def test_evaluating_on_nhanes_reproduces_the_shipped_cards(nhanes_dir, tmp_path):
    report = evaluate("--nhanes", nhanes_dir, "--output", tmp_path)
    shipped = json.loads(
        SHIPPED_CARDS.read_text(encoding="utf-8"),
        parse_float=lambda text: pytest.approx(float(text), rel=0.02, abs=0.004),
    )
    assert json.loads((tmp_path / "cards.json").read_text(encoding="utf-8")) == shipped
    assert (tmp_path / "model-cards.md").read_text(encoding="utf-8") == report


@pytest.mark.parametrize("unknown", [0, 1], ids=["every answer", "age, height and weight"])
def test_a_cohorts_report_gives_its_auc_and_referrals(tmp_path, unknown):
    people = crowd(3000, unknown).replace({inputs.PULSE: np.nan})
    people = people.replace({inputs.BY_COLUMN[n]: v.round(1) for n, v in people.columns.items()})
    risk = UNDIAGNOSED_DIABETES.score(people).value
    outcome = draw(risk)
    tested = risk >= blood_test_threshold()
    report = evaluate("--cohort", write_cohort(tmp_path / "cohort.csv", people, outcome=outcome))
    assert f"**AUC {roc_auc_score(outcome, risk):.3f} " in report
    cases, found = outcome.sum(), tested[outcome == 1].mean()
    assert f"| Everyone | {cases:.0f} | {tested.mean():.1%} / {found:.1%} |" in report
    assert "nan" not in report.split()
    assert "With pulse too" not in report
    assert ("Without waist" in report) == (not unknown)


def test_point_scores_are_left_out_when_no_case_answered_their_main_items(tmp_path):
    people, outcome = crowd(200), (np.arange(200) < 12) * 1.0
    people = people.replace({inputs.WAIST: np.where(outcome, np.nan, people[inputs.WAIST])})
    report = evaluate("--cohort", write_cohort(tmp_path / "cohort.csv", people, outcome=outcome))
    assert "in 200 people with 12 cases" in report
    assert "| Point score |" not in report


def test_a_cohort_with_no_cases_is_refused(tmp_path):
    cohort = write_cohort(tmp_path / "cohort.csv", crowd(50), outcome="no")
    with pytest.raises(CommandError, match="needs 10 people with the outcome"):
        evaluate("--cohort", cohort)


@pytest.mark.parametrize("horizon", [(), ("--years", "5")])
def test_a_true_model_is_found_to_be_the_right_size_although_most_people_left(tmp_path, horizon):
    people = crowd(12_000)
    cohort = write_cohort(tmp_path / "c.csv", people, **follow(DIABETES_10Y.score(people).value))
    report = evaluate("--cohort", cohort, "--model", "diabetes_10y", *horizon)
    ratio = re.search(r"\| `diabetes_10y` \| .* \| (.*) \|", report)[1]
    assert float(ratio) == pytest.approx(1, abs=0.1)
    assert "`leicester`" in report


def test_a_horizon_that_nobody_reached_is_refused_with_the_remedy(tmp_path):
    outcome = np.arange(400) % 2
    cohort = write_cohort(tmp_path / "c.csv", crowd(400), outcome=outcome, follow_up_years=2)
    with pytest.raises(CommandError, match=r"followed for 10 years.*--years"):
        evaluate("--cohort", cohort, "--model", "diabetes_10y")


def made_up_outside(folder):
    random, size = np.random.default_rng(0), 300
    ranges = {
        "age": (45, 64),
        "height_cm": (155, 180),
        "weight_kg": (55, 90),
        "waist_cm": (75, 105),
        "sbp_mmhg": (110, 150),
        "hba1c_percent": (5, 6.4),
        "fasting_glucose_mg_dl": (80, 110),
        "hdl_mg_dl": (35, 70),
        "triglycerides_mg_dl": (70, 200),
        "y_years": (1, 13),
        "y_fasting_glucose": (80, 140),
    }
    frame = pd.DataFrame({name: random.uniform(*ends, size) for name, ends in ranges.items()})
    frame["sex"], frame["ethnicity"] = random.choice(["male", "female"], size), "south_asian"
    frame["y_diabetes"] = frame["y_diabetes_2y"] = random.binomial(1, 0.3, size)
    frame.loc[:19, "hba1c_percent"], frame.loc[20:29, "hba1c_percent"] = 7, np.nan
    for name in ("nagala", "kerala", "india"):
        frame.to_csv(folder / f"{name}.csv.gz", index=False)
    return frame


def test_someone_with_no_hba1c_is_not_counted_as_free_of_diabetes(tmp_path):
    made_up_outside(tmp_path)
    assert "| 290 people, 20 cases" in describe_outside(tmp_path)


def test_an_outside_cohort_with_no_outcome_is_refused_before_any_card_is_written(tmp_path):
    made_up_outside(tmp_path).drop(columns="y_years").to_csv(tmp_path / "nagala.csv.gz")
    with pytest.raises(CommandError, match="no column `y_years`"):
        evaluate("--nhanes", tmp_path, "--outside", tmp_path, "--output", tmp_path / "cards")
    assert not (tmp_path / "cards").exists()
