import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.batch import open_table
from scoring.batch.reading import readings
from tests.scoring.batch.files import advice, options, patients, scored

RESULTS = ["38,2014-02-20", "51,2026-02-20", "97,2020-02-20", ",2026-12-20", ","]


@given(st.permutations(RESULTS))
def test_the_newest_result_counts_and_is_shown_whatever_the_order_of_rows(results):
    content = "\n".join(["id,Age,HbA1c,HbA1c date", *(f"7,58,{each}" for each in results)])
    assert patients(content) == [{"age": 58, "hba1c_mmol_mol": 51, "hba1c_date": "2026-02-20"}]
    (row,) = scored(content, options=options())
    assert (row["HbA1c"], row["HbA1c date"]) == ("51", "2026-02-20")


@pytest.mark.parametrize(("earlier", "is_noted"), [(12.5, True), (2.3, True), (5.4, False)])
def test_a_newer_result_does_not_replace_a_worrying_one_in_silence(earlier, is_noted):
    titles = "id,Age,Sex,BMI,random_glucose_mmol_l,random_glucose_date"
    content = f"{titles}\n7,35,F,22,{earlier},2026-11-01\n7,35,F,22,5.0,2026-12-01"
    (row,) = scored(content, options=options())
    assert ("an earlier result called for more" in row["advice_note"]) is is_noted


def test_the_newest_counts_across_units_and_columns():
    content = "Previous HbA1c,Previous HbA1c date,HbA1c,HbA1c date\n9.1,2009-01-20,40,2026-06-20"
    assert patients(content) == [{"hba1c_mmol_mol": 40, "hba1c_date": "2026-06-20"}]


@pytest.mark.parametrize("other", ["97,", "97,2026-12-20"])
def test_a_normal_result_cancels_no_high_one_that_may_be_as_new(other):
    assert advice(f"id,Age,HbA1c,HbA1c date\n7,58,36,2026-12-20\n7,58,{other}") == ["same_day"]


def test_an_unreadable_result_cancels_no_older_one():
    content = "id,Age,HbA1c,HbA1c date\n7,58,97,2026-10-20\n7,58,clotted,2026-12-20"
    assert advice(content) == ["same_day"]


def test_an_nhs_number_joins_rows_however_it_is_spaced():
    assert len(patients("NHS No,Age\n999 000 0018,58\n9990000018,58\n999-000-0018,\n")) == 1


@pytest.mark.parametrize("shared", ["", "0", "N/A", "Unknown", "9.99E+09", "9999999999", "-"])
def test_what_identifies_nobody_joins_nobody(shared):
    assert len(patients(f"NHS No,Age\n{shared},58\n{shared},58\n")) == 2


def test_different_nhs_numbers_never_join():
    assert len(patients("id,NHS No,Age\n7,9990000018,58\n7,9990000026,58\n7,,58\n")) == 3


@pytest.mark.parametrize(
    ("title", "one", "other"),
    [("Sex", "F", "M"), ("Age", 30, 58), ("DOB", "1968-03-14", "1968-03-15"), ("Name", "Al", "Bo")],
)
def test_rows_that_seem_to_be_two_people_stay_apart_and_say_so(title, one, other):
    first, second = patients(f"id,{title},BMI\n7,{one},22\n7,{other},41\n")
    assert (first["bmi"], second["bmi"]) == (22, 41)
    assert "not joined" in first["faults"][0]


def test_a_patients_details_come_with_them():
    content = (
        "NHS No,Surname,Forename,Mobile,Age\n9990000018,Tester,Amina,,58\n"
        "9990000026,Sample,Bob,,34\n9990000018,Tester,Amina,07700 900123,58\n"
    )
    (reading,) = readings(open_table(io.BytesIO(content.encode()), "list.csv"))
    assert reading.detail("surname") == ["Tester", "Sample"]
    assert reading.detail("phone") == ["07700 900123", ""]
    assert reading.detail("email") == ["", ""]


def test_totals_and_repeated_headers_are_not_patients_and_people_with_such_names_are():
    content = "Name,Age\nPage,50\nName,Age\nMean Ann,60\nTotal,110\n2 patients\nPage 1 of 1\n"
    assert patients(content) == [{"age": 50}, {"age": 60}]


def test_a_patient_whose_first_cell_repeats_its_title_is_kept():
    assert patients("Smoker,Age\nSmoker,50\n") == [{"smoking": "current", "age": 50}]


@pytest.mark.parametrize("other", ["2.1", "LO", "25", ">27.8"])
def test_a_normal_glucose_does_not_hide_a_dangerous_one_of_the_same_day(other):
    rows = "".join(f"1,35,F,22,{value},14/10/2026\n" for value in (other, 5))
    assert advice(f"id,Age,Sex,BMI,Glucose (mmol/L),Date\n{rows}") == ["same_day"]
