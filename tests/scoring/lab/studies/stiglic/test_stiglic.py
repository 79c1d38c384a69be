import numpy as np
import pandas as pd
import pytest
from scipy.stats import ttest_rel

from scoring.lab.cohort import CohortFile
from scoring.lab.studies.stiglic.analysis import Experiment
from scoring.lab.studies.stiglic.cohort import DIABETES, FULL, MINIMAL, PREDIABETES
from scoring.lab.studies.stiglic.report import STIGLIC
from tests.scoring.lab.studies.made_up import QUICK, adults, drawn, page, saved


def test_the_models_find_a_signal_only_when_its_variable_is_in_the_set(tmp_path):
    people = adults(1200)
    people["outcome"] = drawn(-3 + 4 * (people["smoking"] == "former"))
    findings = STIGLIC.analyse(STIGLIC.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    full, minimal = (findings.experiments[DIABETES, variables] for variables in (FULL, MINIMAL))
    assert full.summary("Logistic", "auc").value > 0.8
    assert full.summary("Boosting", "auc").value > 0.8
    # Boosting memorises its training half, so this also shows that the other half is reported.
    assert minimal.summary("Boosting", "auc").value == pytest.approx(0.5, abs=0.05)
    assert full.summary("ADA", "auc").value == pytest.approx(0.5, abs=0.05)
    assert "paper 0.852" in page(STIGLIC, findings)


def test_fasting_glucose_gives_both_outcomes_and_the_diagnosed_are_left_out(tmp_path):
    people = adults(200).assign(
        fasting_glucose_mg_dl=np.repeat([99, 100, 126, 180], 50),
        diabetes=np.repeat(["none", "type2"], [150, 50]),
    )
    outcomes = STIGLIC.from_file(CohortFile(saved(people, tmp_path))).outcomes
    assert (outcomes[DIABETES].sum(), outcomes[PREDIABETES].sum()) == (50, 100)


def test_the_paired_test_is_bonferronis_on_scipys_and_the_corrected_one_is_stricter():
    ours, theirs = 0.78 + np.random.default_rng(0).normal(0, 0.01, 30), np.full(30, 0.77)
    figures = pd.concat({"a": pd.DataFrame({"auc": ours}), "b": pd.DataFrame({"auc": theirs})})
    gap = Experiment(figures, pd.DataFrame()).difference("a", "b")
    assert gap.paired_p == pytest.approx(15 * ttest_rel(ours, theirs).pvalue)
    assert gap.corrected_p > 0.05


def test_kappa_is_measured_within_each_whole_value_that_enough_people_share():
    ada = np.arange(90) % 2 == 0
    other = np.where(np.arange(90) < 40, ada, ~ada)
    selected = pd.DataFrame({"ADA": ada, "Logistic": other, "Boosting": other})
    bmi = np.repeat([24.5, 30.2, 50], [40, 40, 10])
    kappas = Experiment(pd.DataFrame(), selected).agreement(bmi)
    assert kappas["ADA and logistic"].to_dict() == {24: 1, 30: -1}


def test_nhanes_reproduces_the_ada_rows_of_table_4(nhanes_dir):
    findings = STIGLIC.analyse(STIGLIC.from_nhanes(nhanes_dir), QUICK)
    table_4 = {
        PREDIABETES: (0.667, 0.657, 0.567, 0.745, 0.474),
        DIABETES: (0.852, 0.546, 0.079, 0.988, 0.471),
    }
    for outcome, row in table_4.items():
        summary = findings.experiments[outcome, FULL].summary
        measures = ("sensitivity", "specificity", "ppv", "npv", "selected")
        assert [summary("ADA", m).value for m in measures] == pytest.approx(row, abs=0.03)
    logistic = findings.experiments[DIABETES, FULL].summary("Logistic", "auc")
    assert logistic.value == pytest.approx(0.775, abs=0.02)
    assert len(findings.cohort.people) == pytest.approx(14_207, rel=0.02)
