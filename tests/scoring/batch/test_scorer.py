import pytest

from scoring.catalogue import MODELS
from tests.scoring.batch.files import HEADER, MAN, one_row, scored, scored_text

# The man of the SCORE2-Diabetes paper's profile A: 8.4% in the low region and 12.5% in the high.
HEART = {
    "age": 60,
    "age_at_diagnosis": 60,
    "diabetes": "type2",
    "smoking": "never",
    "sbp_mmhg": 140,
    "total_cholesterol_mmol_l": 5.5,
    "hdl_mmol_l": 1.3,
    "hba1c_mmol_mol": 50,
    "egfr": 90,
}


def test_the_columns_are_the_files_then_each_models_then_the_advice():
    header = scored_text(f"id,{HEADER}\n", "findrisc", "ada").strip()
    assert header == f"id,{HEADER},findrisc,findrisc_note,ada,ada_note,advice,advice_note"


def test_every_model_gives_a_figure_or_a_reason():
    row = one_row(*MODELS)
    assert [name for name in MODELS if row[name]] == [
        "undiagnosed_diabetes",
        "raised_blood_sugar",
        "diabetes_10y",
        "ada",
    ]
    assert all(row[name] or row[f"{name}_note"] for name in MODELS)


def test_a_point_score_with_a_missing_item_gives_its_range():
    row = one_row(active="")
    assert (row["ada"], row["ada_note"]) == ("", "needs active; possible range 5 to 6 points")


def test_a_provisional_figure_is_labelled():
    row = one_row("ukpds_fatal_stroke", "ukpds_stroke", **HEART, atrial_fibrillation="no")
    assert (row["ukpds_fatal_stroke_note"], row["ukpds_stroke_note"]) == ("provisional", "")


@pytest.mark.parametrize(("region", "risk"), [("", 0.084), ("High", 0.125)])
def test_an_unknown_region_takes_the_services(region, risk):
    row = one_row("score2_diabetes", **HEART, region=region)
    assert float(row["score2_diabetes"]) == pytest.approx(risk, abs=0.0005)


def test_the_advice_does_not_depend_on_the_models_chosen():
    rows = [one_row(model, age=68, weight_kg=120) for model in ("undiagnosed_diabetes", "aric")]
    assert [row["advice"] for row in rows] == ["blood_test", "blood_test"]


def test_absent_warning_signs_are_said_not_to_have_been_assessed():
    assert "warning signs not assessed" in one_row()["advice_note"]
    assert one_row(confused="yes")["advice"] == "emergency"


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        ("waist_cm", "NaN", "is not a number"),
        ("waist_cm", "1e2", "is not a number"),
        ("waist_cm", "40 ells", "is not a number"),
        ("waist_cm", "36", "is outside 50 to 220"),
        ("child_diabetes", "maybe", "is not one of no, yes"),
    ],
)
def test_a_bad_cell_costs_only_the_models_that_read_it(column, cell, cause):
    row = one_row("ada", "leicester", **{"ethnicity": "white", "waist_cm": 95, column: cell})
    assert (row["ada"], row["ada_note"]) == ("6", "")
    assert (row["leicester"], row["leicester_note"]) == ("", f"{column} {cause}")


def test_a_bad_cell_costs_no_other_row():
    rows = scored(f"{HEADER}\n{MAN.replace('175', '1.75')}\n{MAN}")
    assert [row["ada"] for row in rows] == ["", "6"]
    assert rows[0]["ada_note"] == "height_cm is outside 90 to 250 and looks like metres"
    assert "height_cm" not in rows[1]["advice_note"]


def test_a_bad_cell_that_decides_eligibility_is_named_beside_the_figure():
    row = one_row(diabetes="diet controlled")
    assert (row["ada"], row["ada_note"]) == (
        "6",
        "diabetes is not one of none, type1, type2, unsure",
    )


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"hba1c_percent": 86}, "hba1c_percent is outside 3.5 to 19.9 and looks like mmol/mol"),
        ({"hba1c_mmol_mol": 6.0}, "hba1c_mmol_mol is outside 20 to 200 and looks like %"),
        ({"confused": "a bit"}, "confused is not one of no, yes"),
    ],
)
def test_a_bad_cell_never_lowers_the_advice_silently(cells, cause):
    note = one_row(**cells)["advice_note"]
    assert note.startswith(f"advice may be too low until this row is corrected; {cause}")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"age_at_diagnosis": 61}, "age_at_diagnosis and age"),
        ({"hdl_mmol_l": 5.6}, "hdl_mmol_l and total_cholesterol_mmol_l"),
        ({"hba1c_percent": 7.0}, "hba1c_mmol_mol and hba1c_percent disagree"),
        ({"region": "North West"}, "region is not one of"),
    ],
)
def test_inconsistent_cells_are_bad_cells(cells, cause):
    row = one_row("score2_diabetes", **HEART | cells)
    assert row["score2_diabetes"] == ""
    assert row["score2_diabetes_note"].startswith(cause)


def test_an_impossible_bmi_is_a_bad_cell():
    row = one_row(height_cm=95, weight_kg=180)
    assert (row["ada"], row["ada_note"]) == (
        "",
        "weight_kg and height_cm give a BMI outside 10 to 120",
    )


def test_two_units_that_differ_only_by_rounding_agree():
    assert (
        one_row("score2_diabetes", **HEART, hba1c_percent=6.7, hdl_mg_dl=49)["score2_diabetes_note"]
        == ""
    )


def test_the_advice_heeds_the_worse_of_two_values_that_disagree():
    assert one_row(hba1c_mmol_mol=36, hba1c_percent=11)["advice"] == "same_day"


def test_adaptive_scoring_counts_its_questions_and_keeps_warning_signs():
    content = f"{HEADER},confused\n25,female,170,60,no,no,yes,no\n{MAN},no\n{MAN},yes"
    clear, borderline, ill = scored(content, "undiagnosed_diabetes", adaptive=True)
    assert list(clear)[-3:] == ["advice", "advice_note", "questions_asked"]
    assert 0 < int(clear["questions_asked"]) < int(borderline["questions_asked"])
    assert ill["advice"] == "emergency"


def test_a_figure_beside_a_raised_result_says_that_it_does_not_count_it():
    raised, normal = (one_row("undiagnosed_diabetes", hba1c_percent=each) for each in (6.2, 5.2))
    assert "does not count the raised blood sugar" in raised["undiagnosed_diabetes_note"]
    assert "does not count" not in normal["undiagnosed_diabetes_note"]
