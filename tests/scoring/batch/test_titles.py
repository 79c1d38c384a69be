import pytest

from riskportal.practices.lists.presenters import meaning_groups
from scoring import inputs
from scoring.batch import UnreadableFileError
from scoring.batch.titles import read_title
from tests.scoring.batch.files import patients

TITLES = {
    "hba1c_mmol_mol": "Latest HbA1c (mmol/mol)|HbA1c mmol/mol|HbA1c [IFCC]|"
    "Haemoglobin A1c level - IFCC standardised|Most recent HBA1C result, mmol/mol",
    "hba1c_percent": "HbA1c (%)|HbA1c level (DCCT aligned)|A1C %",
    "hba1c": "HbA1c Value|LatestHbA1c|Hb A1c|HbA1c\nresult",
    "hba1c_date": "Date of last HbA1c|HbA1cDate|hba1c_date|HbA1c test date|HbA1c Date Recorded",
    "age": "Age (years)|Patient Age|Age in years|AGE_YRS",
    "date_of_birth": "D.O.B.|DateOfBirth|Patient DOB|Date of birth (dd/mm/yyyy)",
    "height_m": "Height (m)|Height in metres",
    "height_in": "Height (in)|Height in inches",
    "weight_kg": "Weight in kg|O/E - weight (Kg)|Wt (kgs)",
    "weight_st": "Weight (st/lb)|Weight (stones)",
    "bmi": "BMI (kg/m²)|Body mass index",
    "sbp_mmhg": "BP|O/E - blood pressure reading|Systolic BP (mmHg)|BP (sys/dia)",
    "dbp_mmhg": "Blood pressure Secondary Value|Diastolic",
    "egfr": "eGFR (mL/min/1.73m2)|eGFR using creatinine (CKD-EPI) per 1.73 square metres",
    "creatinine_umol_l": "Creatinine (µmol/L)|Serum creatinine umol/L",
    "hdl": "Serum HDL cholesterol level",
    "total_cholesterol": "Serum cholesterol|Serum total cholesterol level",
    "fasting_glucose": "Plasma fasting glucose level|Glucose (fasting)",
    "random_glucose": "Plasma glucose level|Non-fasting glucose|RBS|Capillary blood glucose|"
    "Finger-prick glucose|CBG",
    "alt_u_l": "ALT (IU/L)|Serum alanine aminotransferase level|ALT/SGPT serum level|ALAT",
    "ast_u_l": "AST U/L|Aspartate transaminase|ASAT",
    "ggt_u_l": "Serum gamma-glutamyl transferase level|Gamma GT|GGTP",
    "wbc_10e9_l": "WBC (x10^9/L)|Total white cell count|WCC 10*9/L|WBC (×10⁹/L)|wbc_10e9_l|"
    "WBC (x10E3/uL)",
    "alt_date": "alt_date|Date of ALT",
    "wbc_date": "wbc_date|White cell count date",
    "family_diabetes": "Family history of diabetes (Y/N)|FH: Diabetes mellitus",
    "smoking": "Smoking Status|Smoker?",
    "nhs_number": "NHS No.|NhsNumber|Patient NHS number",
    "phone": "Mobile Telephone",
}


@pytest.mark.parametrize(("meaning", "titles"), TITLES.items())
def test_titles_are_read_as_people_write_them(meaning, titles):
    read = {title: read_title(title) for title in titles.split("|")}
    assert {t: each and each.code for t, each in read.items()} == dict.fromkeys(read, meaning)


def test_every_inputs_own_column_is_read_as_itself():
    for column, item in inputs.BY_COLUMN.items():
        meaning = read_title(column)
        assert item in (meaning.item, inputs.DATE_OF.get(meaning.item)), column


def test_every_choice_on_the_upload_page_is_a_title_that_means_the_same():
    codes = [code for group in meaning_groups().values() for code in group]
    assert [read_title(code).code for code in codes] == codes


@pytest.mark.parametrize(
    "title",
    [
        *("Target HbA1c", "HbA1c (mmol/L)", "Non-HDL cholesterol", "Cholesterol/HDL ratio"),
        *("Weight loss", "Birth weight", "Age (months)", "No diabetes", "Urine glucose"),
        *("2 hour glucose", "Previous HbA1c", "Family history", "Medication", "Value", "LDL"),
        *("hba1c_mmol", "Urine creatinine", "Year of birth", "Patient's mother's age"),
    ],
)
def test_a_clinical_title_that_is_not_understood_stops_the_run(title):
    content = f"Sex,BMI,{title}\nF,22,48\n"
    with pytest.raises(UnreadableFileError, match=r"The column .* --mapping FILE.* --ignore"):
        patients(content)
    assert patients(content, columns={title: "ignore"}) == [{"sex": "female", "bmi": 22}]


@pytest.mark.parametrize(
    "title",
    [
        *("Usual GP", "Stage", "Language", "Appointment date", "Page", "Submitted", "Dosage"),
        *("mcv_fl", "rdw_percent", "Alt contact", "Date registered", "Message", "Webmail"),
    ],
)
def test_other_columns_pass_through(title):
    assert patients(f"Sex,BMI,{title}\nF,22,48\n") == [{"sex": "female", "bmi": 22}]


@pytest.mark.parametrize(
    ("title", "cell", "cause"),
    [
        ("Notes", "HbA1c 97 last week", "looks clinical"),
        ("", "97", "holds numbers and has no title"),
        ("Cholesterol", "Yes", "holds no numbers"),
        ("Hypertension date", "03-Feb-2019", "gives a date"),
    ],
)
def test_a_column_is_judged_by_its_cells_too(title, cell, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        patients(f"Sex,BMI,{title}\nF,22,{cell}\n")


def test_an_empty_clinical_column_hides_nothing():
    assert patients("Sex,Target HbA1c\nF,\n") == [{"sex": "female"}]


def test_units_may_have_a_row_of_their_own():
    assert patients("Age,Height,Weight\n,(in),(lb)\n50,60,110\n") == [
        {"age": 50, "height_cm": 152.4, "weight_kg": 49.9}
    ]


def test_a_group_above_a_title_changes_what_it_means():
    content = "Patient,,Family history\nAge,Sex,Diabetes\n50,F,Yes\n"
    assert patients(content) == [{"age": 50, "sex": "female", "family_diabetes": "yes"}]
    with pytest.raises(UnreadableFileError, match="'Target HbA1c' looks clinical"):
        patients("Patient,,Target\nAge,Sex,HbA1c\n50,F,48\n")


@pytest.mark.parametrize(
    "above", ["Search:,Diabetes case finding", "Practice,Riverside,Diabetes list", ",Diabetes list"]
)
def test_a_line_of_preamble_is_not_taken_for_groups(above):
    assert patients(f"{above}\nAge,Sex,BMI\n50,F,22\n") == [{"age": 50, "sex": "female", "bmi": 22}]


def test_the_first_patient_is_not_taken_for_a_row_of_units():
    assert patients("Height,HbA1c\n6 ft,6.5%\n") == [{"height_cm": 182.88, "hba1c_percent": 6.5}]


def test_a_row_of_units_that_repeats_the_titles_is_no_patient():
    assert patients("Sex,Height (cm)\n-,cm\nF,160\n") == [{"sex": "female", "height_cm": 160}]


@pytest.mark.parametrize("title", ["Leukocytes", "Transaminase", "GPT"])
def test_a_routine_blood_test_under_an_unclear_title_stops_the_run(title):
    with pytest.raises(UnreadableFileError, match=title):
        patients(f"age,sex,{title}\n50,male,45\n")
