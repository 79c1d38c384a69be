import io
import json
import re

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from sklearn.metrics import roc_auc_score

from scoring import inputs
from scoring.fitted.cards import SHIPPED_CARDS
from scoring.fitted.models import DIABETES_10Y, UNDIAGNOSED_DIABETES, blood_test_threshold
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
    assert "Leicester" in report


def test_a_horizon_that_nobody_reached_is_refused_with_the_remedy(tmp_path):
    outcome = np.arange(400) % 2
    cohort = write_cohort(tmp_path / "c.csv", crowd(400), outcome=outcome, follow_up_years=2)
    with pytest.raises(CommandError, match=r"followed for 10 years.*--years"):
        evaluate("--cohort", cohort, "--model", "diabetes_10y")
