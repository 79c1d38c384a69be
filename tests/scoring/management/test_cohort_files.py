"""The commands that take a cohort read it as `score` reads a list."""

import json
from datetime import date

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError, call_command

from riskportal.data_admin.anonymising.columns import COLUMNS
from scoring.batch import read_people
from scoring.batch.options import ReadOptions
from scoring.batch.titles import looks_clinical, read_title
from scoring.lab.cohort import CohortFile, file_cohorts
from scoring.lab.evaluation.screening import measure_screening
from tests.riskportal.data_admin.anonymising.made_up import crowd, download, outcome_of, table


@pytest.fixture(scope="module")
def plain():
    random, size = np.random.default_rng(0), 3000
    age, asian = random.integers(30, 80, size), random.random(size) < 0.3
    return pd.DataFrame(
        {
            "age": age,
            "sex": random.choice(["female", "male"], size),
            "ethnicity": np.where(asian, "south_asian", "white"),
            "height_cm": 170,
            "weight_kg": random.integers(60, 110, size),
            "outcome": (random.random(size) < age / 600 + asian / 5).astype(int),
        }
    )


def test_a_cohort_in_a_records_words_fits_the_same_model_as_a_plain_one(plain, tmp_path):
    titles = {"sex": "Gender", "ethnicity": "Ethnic Origin", "outcome": "Later diabetes"}
    worded = plain.replace({"south_asian": "Pakistani", "white": "White British"})
    (tmp_path / "map.json").write_text(json.dumps({"columns": {"Later diabetes": "outcome"}}))

    def fitted(frame, *options):
        frame.to_csv(tmp_path / "cohort.csv", index=False)
        output = tmp_path / "model.json"
        call_command(
            "fit", "--recalibrate", *options, cohort=tmp_path / "cohort.csv", output=output
        )
        return json.loads(output.read_text())

    mapping = f"--mapping={tmp_path / 'map.json'}"
    assert fitted(worded.rename(columns=titles), mapping) == fitted(plain)


def test_a_cohort_with_dates_of_birth_and_bmi_is_evaluated_as_a_plain_one(plain, tmp_path):
    def report(frame):
        frame.to_csv(tmp_path / "cohort.csv", index=False)
        cohort = CohortFile(tmp_path / "cohort.csv", ReadOptions(as_of=date(2020, 1, 2)))
        return measure_screening(file_cohorts(cohort)["undiagnosed_diabetes"]).everyone

    plain = plain.assign(height_cm=200)
    born = [f"14-Mar-{2019 - age}" for age in plain["age"]]
    worded = plain.assign(DOB=born, BMI=plain["weight_kg"] / 4)
    assert report(worded.drop(columns="age")) == report(plain)
    assert report(worded[["DOB", "BMI", "sex", "outcome"]]).people == len(plain)


@pytest.mark.parametrize("command", [["fit"], ["evaluate"], ["study", "stiglic"]], ids=str)
def test_a_clinical_column_that_is_not_understood_stops_every_command(command, plain, tmp_path):
    plain.rename(columns={"ethnicity": "Ethnic mix"}).to_csv(tmp_path / "cohort.csv", index=False)
    with pytest.raises(CommandError, match=r"'Ethnic mix' looks clinical.*--ignore 'Ethnic mix'"):
        call_command(*command, cohort=tmp_path / "cohort.csv")


@pytest.mark.parametrize("name", ["responses.csv", "responses.xlsx"])
@pytest.mark.parametrize("is_extract", [False, True])
def test_the_products_own_export_is_a_cohort(name, is_extract, tmp_path):
    hba1c = np.random.default_rng(0).choice([35.0, 44.0, 52.0], 300)
    frame = crowd(hba1c_mmol_mol=hba1c, outcome_hba1c_mmol_mol=hba1c)
    frozen = outcome_of(frame, is_extract=is_extract).frozen
    (tmp_path / name).write_bytes(download(frozen, name))
    people, _ = read_people(tmp_path / name)
    np.testing.assert_array_equal(people.columns["age"], table(frozen)["age"])
    assert file_cohorts(CohortFile(tmp_path / name))["undiagnosed_diabetes"].cases > 0


def test_no_column_that_an_export_can_have_stops_the_reader():
    names = [name for c in COLUMNS.values() for name in (c.name, c.reason_name) if name]
    assert [name for name in names if not read_title(name) and looks_clinical(name)] == []
