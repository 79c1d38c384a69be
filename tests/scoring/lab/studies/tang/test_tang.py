import numpy as np
import pytest

from scoring.lab.cohort import CohortFile
from scoring.lab.studies.tang.analysis import NOTHING_MORE
from scoring.lab.studies.tang.cohort import BMI, HBA1C, ONSET
from scoring.lab.studies.tang.report import TANG
from tests.scoring.lab.studies.made_up import QUICK, adults, drawn, page, saved


def diagnosed(size):
    people = adults(size)[["height_cm", "weight_kg", "waist_cm", "sex"]]
    return people.assign(
        age_at_diagnosis=20 + people.index % 41, hba1c_percent=6 + people.index % 8
    )


def test_gain_shap_and_the_subsets_all_find_the_planted_variables(tmp_path):
    people = diagnosed(1500)
    type1 = drawn(0.8 * (people["hba1c_percent"] - 12) - 0.1 * (people["age_at_diagnosis"] - 40))
    people["diabetes"] = np.where(type1, "type1", "type2")
    findings = TANG.analyse(TANG.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    assert set(findings.gain.index[:2]) == {HBA1C, ONSET}
    young = findings.cohort.variables[ONSET][findings.test].to_numpy() < 30
    assert (findings.shap[ONSET][young] > 0).all()
    assert findings.candidates[HBA1C].auc.low > findings.candidates[NOTHING_MORE].auc.high
    assert findings.calibration.slope.value == pytest.approx(1, abs=0.4)
    assert "paper 0.83" in page(TANG, findings)


def test_values_at_diagnosis_outrank_todays_and_childhood_diagnoses_are_left_out(tmp_path):
    people = diagnosed(100).assign(height_cm=200, weight_at_diagnosis_kg=80, outcome=[0, 1] * 50)
    people.loc[:9, "age_at_diagnosis"] = 12
    assert TANG.from_file(CohortFile(saved(people, tmp_path))).variables[BMI].tolist() == [20] * 90


def test_on_nhanes_the_proxy_is_about_as_rare_as_mosslemis_and_poorly_predicted(nhanes_dir):
    findings = TANG.analyse(TANG.from_nhanes(nhanes_dir), QUICK)
    assert findings.cohort.type1.mean() == pytest.approx(0.06, abs=0.02)
    assert 0.55 < findings.candidates[HBA1C].cross_validated_auc < 0.7
