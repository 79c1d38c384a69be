import gzip

import pytest

from scoring import inputs
from scoring.fitted.models import DIABETES_10Y
from scoring.lab.cohort import CohortError, CohortFile, file_cohorts, nhanes_cohorts


@pytest.fixture
def cohorts(tmp_path):
    def read(titles, *rows, **options):
        lines = [f"height_cm,weight_kg,{titles}", *(f"170,80,{row}" for row in rows)]
        (tmp_path / "cohort.csv").write_text("\n".join(lines))
        return file_cohorts(CohortFile(tmp_path / "cohort.csv"), **options)

    return read


def test_hba1c_gives_both_screening_outcomes_in_its_own_unit_and_is_then_hidden(cohorts):
    found = cohorts("age,hba1c_percent,hba1c_mmol_mol", "50,6.5,", "50,,47", "50,5.9,", "50,,")
    assert list(found["undiagnosed_diabetes"].outcome) == [1, 0, 0]
    assert list(found["raised_blood_sugar"].outcome) == [1, 1, 0]
    assert not found["undiagnosed_diabetes"].people.known(inputs.HBA1C).any()


def test_those_whom_the_model_does_not_describe_are_left_out(cohorts):
    rows = ("50,none,yes", "50,type2,yes", "70,none,no", ",none,no", "40,none,", "30,,0")
    found = cohorts("age,diabetes,outcome", *rows, outcome_of=DIABETES_10Y)
    assert list(found) == ["diabetes_10y"]
    assert list(found["diabetes_10y"].people[inputs.AGE]) == [50, 30]


@pytest.mark.parametrize(
    ("titles", "row", "message"),
    [
        ("age", "50", "has no outcome"),
        ("age,outcome", "50,2", "must be yes or no"),
        ("age,outcome", "fifty,1", "Line 2"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(cohorts, titles, row, message):
    with pytest.raises(CohortError, match=message):
        cohorts(titles, row)


def test_a_folder_without_nhanes_says_how_to_get_it(tmp_path):
    with pytest.raises(CohortError, match=r"DEMO\.xpt\.gz is missing.*--download"):
        nhanes_cohorts(tmp_path)


def test_follow_up_is_not_judged_as_if_it_were_diabetes_today(cohorts):
    with pytest.raises(CohortError, match="add --model diabetes_10y"):
        cohorts("age,outcome,follow_up_years", "50,yes,4")


def test_a_packed_file_is_refused_with_the_remedy(tmp_path):
    (tmp_path / "cohort.csv.gz").write_bytes(gzip.compress(b"age,outcome\n50,yes\n"))
    with pytest.raises(CohortError, match="Unpack it"):
        file_cohorts(CohortFile(tmp_path / "cohort.csv.gz"))
