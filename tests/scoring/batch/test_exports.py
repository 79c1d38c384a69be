"""Made-up patients, in the shapes that clinical systems, laboratories and people give lists."""

import pytest

from scoring.batch import UnreadableFileError
from tests.scoring.batch.files import patients

GROUPED_REPORT = """Case finding,,,,,,,,,,,,
Last Run:,02-Jan-2027 09:14,,,,,,,,,,,
Patient Details,,,,Blood Pressure,,,Smoking,,HbA1c,,,
EMIS Number,Full Name,Age,Gender,Date,Value,Secondary Value,Code Term,Value,Code Term,Date,Value,Unit of Measure
11,"ONE, Ann (Ms)",61,Female,20-May-2026,151,88,Cigarette smoker,10,HbA1c level (DCCT aligned),03-Feb-2009,5.6,%
,,,,,,,,,Haemoglobin A1c level - IFCC standardised,11-Jun-2026,46,mmol/mol
12,"TWO, Bo (Mr)",40,Male,,,,Never smoked tobacco,,,,,
"""  # noqa: E501
LABORATORY = """NHS Number,DOB,Sex,Collected,Test,Result,Units,Reference range
999 000 0018,14/03/1968,F,02/11/2026 09:30,HbA1c (IFCC),61,mmol/mol,20-41
999 000 0018,14/03/1968,F,02/11/2026 09:30,ALT,31,U/L,0-40
999 000 0018,14/03/1968,F,05/01/2025 10:00,Serum cholesterol,6.1,mmol/L,
999 000 0026,01/10/1992,M,03/11/2026 08:10,Fasting glucose,99,mg/dL,
"""


def test_a_report_with_groups_and_further_results_on_the_rows_below():
    assert patients(GROUPED_REPORT) == [
        {
            "age": 61,
            "sex": "female",
            "sbp_mmhg": 151,
            "dbp_mmhg": 88,
            "blood_pressure_date": "2026-05-20",
            "smoking": "current",
            "hba1c_mmol_mol": 46,
            "hba1c_date": "2026-06-11",
        },
        {"age": 40, "sex": "male", "smoking": "never"},
    ]


def test_a_laboratorys_row_for_each_test():
    assert patients(LABORATORY) == [
        {
            "date_of_birth": "1968-03-14",
            "sex": "female",
            "hba1c_mmol_mol": 61,
            "hba1c_date": "2026-11-02",
            "alt_u_l": 31,
            "alt_date": "2026-11-02",
            "total_cholesterol_mmol_l": 6.1,
            "total_cholesterol_date": "2025-01-05",
        },
        {
            "date_of_birth": "1992-10-01",
            "sex": "male",
            "fasting_glucose_mg_dl": 99,
            "fasting_glucose_date": "2026-11-03",
        },
    ]


@pytest.mark.parametrize("name", ["GHb", "Glyc Hb"])
def test_a_test_whose_name_is_not_understood_stops_the_run_until_it_is_mapped(name):
    content = LABORATORY.replace("HbA1c (IFCC)", name)
    with pytest.raises(UnreadableFileError, match=f"not understood, '{name}'"):
        patients(content)
    assert patients(content, terms={"test": {name: "hba1c"}}) == patients(LABORATORY)


@pytest.mark.parametrize(
    "content",
    [
        "Age,HbA1c,Date,eGFR,Date\n50,44,20 May 2026,71,21 Jun 2025",
        "Age,Date,HbA1c,Date,eGFR\n50,20 May 2026,44,21 Jun 2025,71",
        "Age,eGFR,HbA1c,Date of HbA1c,Date of eGFR\n50,71,44,20 May 2026,21 Jun 2025",
    ],
)
def test_each_date_goes_with_its_own_result(content):
    (patient,) = patients(content)
    assert (patient["hba1c_date"], patient["egfr_date"]) == ("2026-05-20", "2025-06-21")


def test_a_file_of_identifier_value_and_date_needs_only_its_test_named():
    content = "NHS number,Value,Date\n9990000018,44,20/05/2026\n"
    assert patients(content, columns={"Value": "hba1c"}) == [
        {"hba1c_mmol_mol": 44, "hba1c_date": "2026-05-20"}
    ]


def test_a_mapping_reads_titles_and_terms_in_another_language():
    assert patients(
        "Alter;Geschlecht\n50;weiblich\n",
        columns={"Alter": "age", "geschlecht": "sex"},
        terms={"sex": {"Weiblich": "female"}},
    ) == [{"age": 50, "sex": "female"}]


@pytest.mark.parametrize(
    "mapping", [{"columns": {"Age": "aeg"}}, {"terms": {"sex": {"W": "woman?"}}}]
)
def test_a_mistake_in_a_mapping_is_named(mapping):
    with pytest.raises(UnreadableFileError, match=r"The mapping .*(aeg|woman)"):
        patients("Age,Sex\n50,W\n", **mapping)


def test_a_row_for_each_coded_entry_gives_diagnoses_as_well_as_results():
    content = (
        "EMIS Number,Code Term,Date,Value\n7,Type 2 diabetes mellitus,20-May-2019,\n"
        "7,Cigarette smoker,20-May-2019,\n7,Ex-smoker,20-May-2024,\n7,HbA1c,20-May-2026,61\n"
    )
    assert patients(content) == [
        {"diabetes": "type2", "smoking": "former", "hba1c_mmol_mol": 61, "hba1c_date": "2026-05-20"}
    ]


def test_clinical_terms_with_no_results_beside_them_stop_the_run():
    with pytest.raises(UnreadableFileError, match="'Code Term' holds clinical terms"):
        patients("Code Term,Age\nType 2 diabetes mellitus,50\n")
