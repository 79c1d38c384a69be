import pytest

from scoring.lab.cohort import CohortFile
from scoring.lab.metrics.discrimination import auc
from scoring.lab.studies.wilkinson.models import ADA, BINARY, FRAMINGHAM, MAIN, WHITE
from scoring.lab.studies.wilkinson.report import WILKINSON
from tests.scoring.lab.studies.made_up import QUICK, adults, drawn, page, saved


def areas(findings):
    risks = findings.bayesian | findings.rivals
    return {name: auc(findings.cohort.outcome, risk).value for name, risk in risks.items()}


def test_a_planted_gradient_is_recovered_and_lost_in_part_when_cut_in_two(tmp_path):
    people = adults(1200)
    people["outcome"] = drawn(0.15 * (people["fasting_glucose_mg_dl"] - 112))
    findings = WILKINSON.analyse(WILKINSON.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    glucose, area = findings.model.coefficients[0], areas(findings)
    assert glucose.low < 0.15 < glucose.high
    assert area[MAIN] > area[BINARY] + 0.04
    assert min(area[name] for name in findings.rivals) > 0.75
    assert "paper 0.789" in page(WILKINSON, findings)


def test_no_learner_finds_a_signal_in_noise(tmp_path):
    people = adults(900).assign(outcome=lambda frame: drawn(0 * frame["age"]))
    findings = WILKINSON.analyse(WILKINSON.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    assert max(areas(findings).values()) < 0.57


def test_nhanes_ranks_the_models_and_spreads_cmds_as_the_paper_does(nhanes_dir):
    findings = WILKINSON.analyse(WILKINSON.from_nhanes(nhanes_dir), QUICK)
    area, white = areas(findings), findings.predictors[WHITE].to_numpy(bool)
    assert area[MAIN] > max(area[BINARY], area[FRAMINGHAM]) > area[ADA]
    cmds = findings.cohort.cmds
    assert (cmds[~white].mean(), cmds[white].mean()) == pytest.approx((0.19, 0.11), abs=0.05)


def test_a_cohort_with_no_black_or_white_adults_is_studied_whole(tmp_path):
    people = adults(600).assign(ethnicity="east_asian")
    people["outcome"] = drawn(0.15 * (people["fasting_glucose_mg_dl"] - 112))
    findings = WILKINSON.analyse(WILKINSON.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    assert len(findings.cohort.people) == 600
    report = page(WILKINSON, findings)
    assert "in Other participants" in report
    assert "paper 1.06" in report  # the odds ratio for glucose
    assert "paper 0.63" not in report  # and for being white
