import numpy as np
import pytest

from scoring.lab.cohort import CohortFile
from scoring.lab.metrics.discrimination import auc
from scoring.lab.studies.kokkorakis.cohort import INCIDENCE, PREVALENCE
from scoring.lab.studies.kokkorakis.features import BIOMARKERS, MEASUREMENTS, QUESTIONNAIRE
from scoring.lab.studies.kokkorakis.report import KOKKORAKIS
from tests.scoring.lab.studies.made_up import QUICK, adults, drawn, page, saved


def area(group, method):
    return auc(group.outcome, group.scores[method]).value


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    """Medicines and triglycerides drive the outcome, and the other way in South Asian people."""
    people = adults(2100)
    people["medicines_count"] = people.index % 7
    people.loc[1800:, "ethnicity"] = "south_asian"
    signal = 0.7 * (people["medicines_count"] - 3) + (people["triglycerides_mg_dl"] - 180) / 40
    people["outcome"] = drawn(signal.mask(people["ethnicity"] == "south_asian", -signal) - 2)
    people["follow_up_years"] = np.where(people["outcome"], 1 + people.index % 8, 8)
    path = saved(people, tmp_path_factory.mktemp("cohort"))
    return KOKKORAKIS.analyse(KOKKORAKIS.from_file(CohortFile(path)), QUICK)


def test_each_pool_selects_its_planted_feature_first(findings):
    coefficients = findings[INCIDENCE].coefficients
    assert coefficients[QUESTIONNAIRE].index[0] == "Prescribed medicines"
    assert coefficients[BIOMARKERS].index[0] == "Triglycerides"


def test_the_model_learns_from_white_participants_alone(findings):
    groups = findings[INCIDENCE].groups
    assert area(groups["Black"], BIOMARKERS) > 0.85
    assert area(groups["South Asian"], BIOMARKERS) < 0.15


def test_with_no_white_participants_it_learns_from_the_largest_group(tmp_path):
    people = adults(900).assign(ethnicity=np.repeat(["south_asian", "east_asian"], [300, 600]))
    slope = np.where(people["ethnicity"] == "east_asian", 0.1, -0.1)
    people["outcome"] = drawn(slope * (people["weight_kg"] - 90))
    samples = KOKKORAKIS.from_file(CohortFile(saved(people, tmp_path)))
    found = KOKKORAKIS.analyse(samples, QUICK)
    assert area(found[INCIDENCE].groups["South Asian"], QUESTIONNAIRE) < 0.25
    assert "in East Asian participants" in page(KOKKORAKIS, found)


def test_each_stratum_holds_a_third_of_the_cases(findings):
    white = findings[INCIDENCE].groups["White"]
    cases = [white.outcome[rows].sum() for rows in white.strata(QUESTIONNAIRE).values()]
    assert cases == pytest.approx([white.outcome.sum() / 3] * 3, abs=1)


def test_against_a_tool_that_selects_as_many_every_case_gained_is_a_false_alarm_saved(findings):
    white = findings[INCIDENCE].groups["White"]
    index = white.reclassification[QUESTIONNAIRE, "FINDRISC"]
    assert index.cases.low > 0
    gained, saved_alarms = index.cases.value * white.outcome, index.others.value * ~white.outcome
    assert gained.sum() == pytest.approx(saved_alarms.sum())


def test_the_report_sets_the_papers_reclassification_beside_ours(findings):
    assert "paper 12.7%" in page(KOKKORAKIS, findings)


def test_prevalence_leaves_out_type_1_and_the_possibly_undiagnosed(tmp_path):
    people = adults(400).assign(
        diabetes=np.repeat(["type2", "none", "none", "type1"], 100),
        fasting_glucose_mg_dl=np.repeat([150, 90, 150, 150], 100),
    )
    samples = KOKKORAKIS.from_file(CohortFile(saved(people, tmp_path)))
    assert list(samples) == [PREVALENCE]
    assert samples[PREVALENCE].outcome.tolist() == [True] * 100 + [False] * 100


def test_nhanes_gives_the_papers_prevalence_auc_and_order_of_pools(nhanes_dir):
    findings = KOKKORAKIS.analyse(KOKKORAKIS.from_nhanes(nhanes_dir), QUICK)
    white = findings[PREVALENCE].groups["White"]
    assert area(white, QUESTIONNAIRE) == pytest.approx(0.901, abs=0.03)
    assert area(white, "FINDRISC") < area(white, MEASUREMENTS) < area(white, BIOMARKERS)
    for task in findings.values():
        assert "BMI" in task.coefficients[QUESTIONNAIRE].index[:3]
    # Today's measurements would leak the outcome into a cohort that starts ten years ago.
    assert list(findings[INCIDENCE].coefficients) == [QUESTIONNAIRE]
