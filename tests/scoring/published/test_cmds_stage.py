import pytest

from scoring.catalogue import MODELS
from tests.scoring.published.one_person import MAN, Scored, no, yes

WELL = {
    "sex": "female",
    "waist_cm": 75,
    "sbp_mmhg": 115,
    "dbp_mmhg": 75,
    "hdl_mg_dl": 60,
    "triglycerides_mg_dl": 100,
    "fasting_glucose_mg_dl": 90,
    **no("bp_medicine", "cholesterol_medicine"),
}
GLUCOSE = {"fasting_glucose_mg_dl": 100}
TWO_FACTORS = {"waist_cm": 95, "sbp_mmhg": 140}
SYNDROME = TWO_FACTORS | {"hdl_mg_dl": 45}


@pytest.mark.parametrize(
    ("changes", "stage"),
    [
        ({"waist_cm": 87.9}, 0),
        ({"waist_cm": 88}, 1),
        (MAN | {"waist_cm": 101.9}, 0),
        (MAN | {"waist_cm": 102}, 1),
        ({"triglycerides_mg_dl": 150}, 1),
        (TWO_FACTORS, 1),
        (GLUCOSE, 2),
        (TWO_FACTORS | GLUCOSE, 2),
        (SYNDROME, 2),
        (yes("bp_medicine", "cholesterol_medicine"), 2),
        (SYNDROME | GLUCOSE, 3),
        (yes("stroke"), 4),
        ({"diabetes": "type2", "fasting_glucose_mg_dl": 150}, 4),
        ({"fasting_glucose_mg_dl": 150}, None),
        ({"diabetes": "type1"}, None),
    ],
)
def test_stages(changes, stage):
    assert Scored("cmds_stage", WELL, changes).value == stage


def test_each_stage_has_its_own_band():
    assert [MODELS["cmds_stage"].band(n).label for n in range(5)] == [
        f"Stage {n}" for n in range(5)
    ]


def test_it_warns_of_understatement_only_where_a_stage_could_rise():
    person = WELL | SYNDROME | {"cholesterol_medicine": None}
    assert Scored("cmds_stage", person).notes == [
        "may be understated without a glucose tolerance test",
        "unknown medicine is taken as none",
    ]
    assert Scored("cmds_stage", person, GLUCOSE).notes == []
