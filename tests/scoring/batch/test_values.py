import pytest

from scoring.batch import UnreadableFileError
from tests.scoring.batch.files import advice, one_row, patients


def column(title, *cells):
    return patients("\n".join([f"Usual GP|{title}", *(f"Rao|{cell}" for cell in cells)]))


@pytest.mark.parametrize(
    ("title", "cell", "expected"),
    [
        ("Age", "58 yrs", {"age": 58}),
        ("Age", "17y 11m", {"age": 17}),
        ("Age", "18m", {"age": 1}),
        ("Height", "5'7\"", {"height_cm": 170.18}),
        ("Height", "6 ft", {"height_cm": 182.88}),
        ("Height", "1,75", {"height_cm": 175}),
        ("Height (cm)", "1.75 m", {"height_cm": 175}),
        ("Height (ft)|Height (in)", "5|7", {"height_cm": 170.18}),
        ("Weight", "11st 0lb", {"weight_kg": 69.85}),
        ("Weight (st)|Weight (lb)", "12|7", {"weight_kg": 79.38}),
        ("Weight|Units", "186|lb", {"weight_kg": 84.37}),
        ("HbA1c", "6.5%", {"hba1c_percent": 6.5}),
        ("HbA1c", "52 H", {"hba1c_mmol_mol": 52}),
        ("HbA1c", "48 (14/03/2026)", {"hba1c_mmol_mol": 48, "hba1c_date": "2026-03-14"}),
        ("BP", "142 / 91 mmHg", {"sbp_mmhg": 142, "dbp_mmhg": 91}),
        ("Smoker", "Y", {"smoking": "current"}),
        ("Smoker", "N", {"smoking": "never"}),
        ("Type 2 diabetes", "Y", {"diabetes": "type2"}),
        ("Type 1 diabetes|Type 2 diabetes", "N|Y", {"diabetes": "type2"}),
        ("Diabetes", "Pre-diabetes", {"high_glucose_ever": "yes"}),
        (
            "Problems",
            "Essential hypertension; Type 2 diabetes mellitus",
            {"diabetes": "type2", "high_blood_pressure": "yes"},
        ),
        ("Ethnicity|Ethnicity code", "Indian|9i7..", {"ethnicity": "south_asian"}),
        ("Ethnicity", "Ethnic category not stated - 2001 census", {}),
    ],
)
def test_values_are_read_as_records_hold_them(title, cell, expected):
    assert column(title, cell) == [expected]


@pytest.mark.parametrize(
    ("title", "cell"),
    [("Height (ft)", "5.7"), ("Height", "5ft 14in"), ("HbA1c", "48 mg/dL"), ("Age", "50-59")],
)
def test_a_value_with_two_meanings_is_not_guessed(title, cell):
    (patient,) = patients(f"{title}\n{cell}\n", columns={title: title})
    assert list(patient) == ["faults"]


def test_a_missing_unit_is_inferred_only_when_one_alone_fits():
    assert column("Weight", 62, 84, 95, 130)[3] == {"weight_kg": 130}
    assert column("Weight", 150, 186, 210, 240)[1] == {"weight_kg": 84.37}
    with pytest.raises(UnreadableFileError, match="could be kg or lb"):
        column("Weight", 110, 130, 150)


def test_a_whole_column_in_another_unit_than_its_title_says_is_refused():
    with pytest.raises(UnreadableFileError, match="given as %, but looks like mmol/mol"):
        column("HbA1c (%)", 36, 38, 41, 44, 52)


def test_letters_are_the_nhs_codes_only_if_all_of_them_are():
    assert column("Ethnicity", "A", "J") == [{"ethnicity": "white"}, {"ethnicity": "south_asian"}]
    assert [list(each) for each in column("Ethnicity", "A", "W", "B")] == [["faults"]] * 3


def advice_for(title, cell):
    return advice(f"age,sex,bmi,results_in_past_year,{title}\n35,F,22,yes,{cell}\n")[0]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        *(("hba1c_mmol_mol", cell) for cell in (">130", "210", "11.2")),
        ("hba1c_percent", "21"),
        ("fasting_glucose_mmol_l", "80"),
        ("sbp_mmhg", "310"),
        ("Blood pressure", "190/125"),
    ],
)
def test_a_value_past_the_dangerous_end_raises_the_advice(title, cell):
    assert advice_for(title, cell) in ("same_day", "emergency")


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        *(("hba1c_mmol_mol", cell) for cell in ("<20", ">38", "haemolysed", "0", "5.4")),
        ("egfr", "<90"),
        ("ethnicity", "Sylheti"),
    ],
)
def test_a_cell_that_was_not_read_never_ends_in_self_care(title, cell):
    assert advice_for(title, "") == "self_care"
    assert advice_for(title, cell) != "self_care"


def test_a_code_for_missing_raises_no_alarm():
    assert advice_for("hba1c_mmol_mol", "999") == "not_assessed"


def test_a_bound_on_the_safe_side_is_a_normal_result():
    assert advice_for("egfr", ">60") == "self_care"


def test_no_prediction_stands_beside_a_result_that_is_off_the_scale():
    assert one_row("undiagnosed_diabetes", hba1c_mmol_mol=">130")["undiagnosed_diabetes"] == ""


def test_an_old_weight_does_not_hide_a_higher_bmi():
    assert advice("age,sex,height_cm,weight_kg,bmi\n30,F,165,60,22\n30,F,165,60,41\n") == [
        "self_care",
        "not_assessed",
    ]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("HbA1c (mmol/mol)", "9.7E+01"),
        ("HbA1c (mmol/mol)", "97H"),
        ("HbA1c (mmol/mol)", "H 97"),
        ("HbA1c (%)", "97"),
        ("Haemoglobin A1c level - IFCC standardised (XaPbt)", "97"),
        ("Glucose (mmol/L)", "HI"),
        ("Glucose (mmol/L)", "LO"),
        ("BP", "190/125 sitting"),
    ],
)
def test_a_dangerous_result_is_acted_on_however_it_is_written(title, cell):
    assert advice(f"Age,Sex,BMI,{title}\n35,F,22,{cell}\n") == ["same_day"]


@pytest.mark.parametrize(
    ("title", "cell", "known"),
    [
        ("M/F", "F", {"sex": "female"}),
        ("Créatinine (µmol/L)", "80", {"creatinine_umol_l": 80}),
        ("Ethnicity", "H - Indian", {"ethnicity": "south_asian"}),
        ("Smoking", "Ex-smoker (Ub1na)", {"smoking": "former"}),
        ("DOB", "196803140914", {"date_of_birth": "1968-03-14"}),
    ],
)
def test_codes_accents_and_times_beside_a_value_change_nothing(title, cell, known):
    assert patients(f"BMI,{title}\n22,{cell}\n") == [{"bmi": 22} | known]
