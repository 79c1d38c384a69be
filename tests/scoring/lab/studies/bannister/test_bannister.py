import numpy as np
import pytest

from scoring.batch import read_people
from scoring.catalogue import MODELS
from scoring.lab.cohort import CohortError, CohortFile
from scoring.lab.studies.bannister.analysis import EVERYONE, MEN, RAW, WOMEN
from scoring.lab.studies.bannister.cohort import FATAL_CHD, FATAL_STROKE
from scoring.lab.studies.bannister.report import BANNISTER
from tests.scoring.lab.studies.made_up import QUICK, adults, page, saved


@pytest.fixture
def people(tmp_path):
    """They die at half the risk that UKPDS gives them, and many are lost to follow-up."""
    frame = adults(3000).assign(diabetes="type2", atrial_fibrillation="no", hba1c_percent=8)
    frame["age_at_diagnosis"] = frame["age"] - 2
    risk = MODELS["ukpds_fatal_chd"].score(read_people(saved(frame, tmp_path))[0]).value / 2
    random = np.random.default_rng(0)
    death, lost = random.exponential(-10 / np.log1p(-risk)), random.uniform(2, 20, len(frame))
    frame.loc[:300, "hdl_mg_dl"] = np.nan
    return frame.assign(
        outcome=(death < lost) * 1, follow_up_years=np.minimum(death, lost).round(2)
    )


def test_a_planted_twofold_overprediction_is_recovered_despite_gaps_and_losses(people, tmp_path):
    findings = BANNISTER.analyse(BANNISTER.from_file(CohortFile(saved(people, tmp_path))), QUICK)
    result = findings.validations[FATAL_CHD]
    ratio, deciles = result.overall[EVERYONE].ratio(RAW), result.by_decile[MEN]
    assert 1.5 < ratio.low < 2 < ratio.high < 2.6
    assert result.c_index[EVERYONE].low > 0.65
    assert deciles[-1].observed.low > deciles[0].observed.high
    assert "paper 5.40" in page(BANNISTER, findings)


def test_people_with_heart_disease_or_an_early_diagnosis_are_left_out(people, tmp_path):
    people["heart_disease"] = np.where(people.index < 100, "yes", "no")
    people.loc[100:149, "age_at_diagnosis"] = 34
    assert len(BANNISTER.from_file(CohortFile(saved(people, tmp_path))).people) == 2850


def test_a_cohort_that_is_never_followed_for_ten_years_is_refused(people, tmp_path):
    people["follow_up_years"] /= 3
    with pytest.raises(CohortError, match="follow_up_years reaches 10"):
        BANNISTER.from_file(CohortFile(saved(people, tmp_path)))


def test_nhanes_shows_the_papers_pattern(nhanes_dir):
    results = BANNISTER.analyse(BANNISTER.from_nhanes(nhanes_dir), QUICK).validations
    heart, stroke = results[FATAL_CHD], results[FATAL_STROKE].overall[EVERYONE].ratio(RAW)
    assert heart.overall[EVERYONE].ratio(RAW).low > 2
    assert stroke.low < 0.95 < stroke.high
    found = heart.c_index[WOMEN].value, heart.c_index[MEN].value
    assert found == pytest.approx((0.78, 0.74), abs=0.06)
