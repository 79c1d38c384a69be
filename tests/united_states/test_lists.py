"""Lists as US health records export them."""

import csv

import pytest
from django.core.management import call_command

from scoring import inputs
from scoring.advice import Options
from scoring.batch.titles import read_title
from scoring.guidelines import load
from tests.scoring.batch.files import patients

PRECEDENCE = load("ada", Options()).country.ethnic_precedence


def read(text):
    (patient,) = patients(text, ethnic_precedence=PRECEDENCE)
    return "unread" if "faults" in patient else patient.get("ethnicity")


def test_every_code_has_a_place_in_the_precedence():
    assert sorted(PRECEDENCE) == sorted(inputs.ETHNICITY.codes)


@pytest.mark.parametrize(
    ("cell", "code"),
    {
        "White and Asian": "asian",
        "Asian, White": "asian",
        "White/Chinese": "east_asian",
        "Asian Indian|White": "south_asian",
        "Hmong; Declined": "asian",
        "Black or African American; White": "black",
        "Black, Hispanic or Latino": "hispanic",
        "White; American Indian/Alaska Native": "other",
        "Native Hawaiian or Other Pacific Islander": "other",
        "White, Not Hispanic or Latino": "white",
        "Non-Hispanic Black": "black",
        "Not Hispanic, Latino/a, or Spanish origin": None,
        "Patient Declined": None,
        "N/A": None,
        "White; Martian": "unread",
        "Declined; Martian": "unread",
        "Two or more races": "unread",
    }.items(),
)
def test_a_cell_may_name_several_groups(cell, code):
    assert read(f'age,Race/Ethnicity\n30,"{cell}"') == code


@pytest.mark.parametrize(
    ("cells", "code"),
    {
        "Asian,Not Hispanic or Latino": "asian",
        "Asian,Hispanic or Latino": "asian",
        "White,Hispanic or Latino": "hispanic",
        "Declined,Not Hispanic or Latino": None,
    }.items(),
)
def test_race_and_ethnicity_may_be_two_columns(cells, code):
    assert read(f"age,Race,Ethnicity\n30,{cells}") == code


def test_the_bmi_line_of_23_reaches_white_and_asian_only_under_ada(tmp_path, capfd):
    path = tmp_path / "list.csv"
    rows = (f"28,F,23.5,yes,{race}" for race in ("White and Asian", "White"))
    path.write_text("\n".join(("age,sex,bmi,family_diabetes,Race", *rows)))

    def advice(guideline):
        call_command("score", path, "--guideline", guideline)
        return [row["advice"] for row in csv.DictReader(capfd.readouterr().out.splitlines())]

    assert advice("ada") == ["blood_test", "self_care"]
    assert advice("nice") == ["self_care", "self_care"]


def test_us_titles_for_a_patients_details_are_read():
    titles = ("Cell Phone", "ZIP Code", "Medical Record Number")
    assert [read_title(each).detail for each in titles] == ["phone", "postcode", "patient_id"]
