import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from riskportal.data_admin.anonymising import COLUMNS, Plan, Refusal
from riskportal.data_admin.anonymising.releasing import anonymise
from riskportal.data_admin.anonymising.responses import Responses
from scoring import inputs
from scoring.kinds import Choice, Number, Privacy
from tests.riskportal.data_admin.anonymising.made_up import (
    crowd,
    download,
    outcome_of,
    rows_of,
    table,
)

QUASI = """
    age sex ethnicity education pregnant height_cm weight_kg waist_cm weight_year_ago_kg
    weight_at_25_kg heaviest_weight_kg mother_ethnicity father_ethnicity indigenous_descent
    asian_or_aboriginal_descent higher_risk_birthplace age_at_diagnosis weight_at_diagnosis_kg
"""
OPERATIONAL = "region horizon_years has_blood_results research_consent"


def test_an_input_cannot_be_declared_without_a_privacy_class():
    with pytest.raises(TypeError, match="privacy"):
        Choice("new", "New")
    with pytest.raises(TypeError, match="privacy"):
        Number("new", "New", inputs.AGE.units[0])


def test_what_a_neighbour_could_know_is_a_quasi_identifier():
    classes = {item.name: item.privacy for item in inputs.ALL}
    assert {classes[name] for name in QUASI.split()} == {Privacy.QUASI_IDENTIFIER}


@pytest.mark.parametrize(
    "name",
    ["person", "submitted_on", "date_of_birth", "hba1c_date", "research_consent", "ukpds_chd"],
)
def test_keys_dates_settings_and_clinicians_figures_cannot_be_chosen(name):
    assert name not in COLUMNS
    with pytest.raises(Refusal, match=name):
        Plan(columns=["age", name])


@pytest.mark.parametrize("name", ["responses.csv", "dictionary.csv", "summary.csv", "report.html"])
def test_no_key_date_or_stray_column_reaches_a_file(name):
    frozen = outcome_of(crowd(surname="Kowalska", research_consent="yes")).frozen
    text = download(frozen, name).decode()
    for secret in ("person-0", "surgery-", "2030-", "Kowalska", "research_consent"):
        assert secret not in text


def test_every_quasi_identifier_and_sensitive_input_can_be_released():
    answers = {}
    for item in inputs.ALL:
        if item.privacy is Privacy.UNRELEASED:
            continue
        given = item.codes[-1] if isinstance(item, Choice) else item.units[0].high
        answers[item.columns[0]] = [given] * 20 + [None] * 20
    frame = pd.concat([crowd(40).iloc[:, :7], pd.DataFrame(answers)], axis=1)
    assert set(answers) - set(rows_of(frame, columns=COLUMNS)) == set(OPERATIONAL.split())


def test_a_choice_of_no_answers_is_refused():
    with pytest.raises(Refusal, match="Choose more columns"):
        outcome_of(crowd(), columns=["advice"])


def test_a_correction_replaces_a_result_and_another_check_adds_to_it():
    people = crowd(20)
    on = np.datetime64("2030-03-01")
    wrong = people.assign(submitted_on=on, smoking="current", stroke="no")
    corrected = people.assign(submitted_on=on, smoking="never")
    blood = people.assign(submitted_on=on + 45, instrument="blood-results", hba1c_mmol_mol=34)
    rows = rows_of(pd.concat([blood, wrong, corrected], ignore_index=True))
    shown = rows[["instrument", "smoking", "hba1c_mmol_mol", "period"]].drop_duplicates()
    assert shown.to_numpy().tolist() == [["blood-results", "never", 34, 2030.25]]
    assert len(rows) == 20
    assert "stroke" not in rows


def test_batches_may_have_different_columns():
    batches = [pa.record_batch(crowd(30, smoking="never")), pa.record_batch(crowd(20, seed=1))]
    frozen = anonymise(Responses.read(batches), Plan(columns=["smoking"])).frozen
    assert table(frozen)["smoking"].value_counts().to_dict() == {"never": 30, "not_asked": 20}


def test_results_stay_on_their_side_of_the_diabetes_limit_in_either_unit():
    nothing = [np.nan] * 20
    frame = crowd(
        40,
        hba1c_percent=[6.5] * 6 + [6.4] * 14 + nothing,
        hba1c_mmol_mol=nothing + [48] * 7 + [47] * 13,
        fasting_glucose_mg_dl=[126] * 9 + [125] * 21 + [90] * 10,
    )
    frame.loc[30:, "hba1c_mmol_mol"] = 35
    rows = rows_of(frame, columns=["hba1c_mmol_mol", "fasting_glucose_mmol_l"])
    assert (rows["hba1c_mmol_mol"] >= 48).sum() == 13
    assert (rows["fasting_glucose_mmol_l"] >= 7).sum() == 9


@pytest.mark.parametrize(
    ("column", "value"),
    [("sex", "Jan Kowalski"), ("age", -2), ("weight_kg", 1e9), ("waist_cm_unknown", "Jan")],
)
def test_a_value_that_no_form_could_give_is_named_by_its_column_alone(column, value):
    with pytest.raises(ValueError, match=column) as error:
        outcome_of(crowd(**{column: value}))
    assert str(value) not in str(error.value)
