"""Height, weight and waist."""

from dataclasses import replace

from scoring.inputs.declaring import (
    KG,
    QUASI,
    UNRELEASED,
    cm,
)
from scoring.kinds import Coded, Number, Unit

HEIGHT = Number(
    "height_cm",
    "Height",
    cm(
        90,
        250,
        usual=(120, 210),
        loinc="8302-2",
        snomed="50373000",
        snomed_self_reported="1162419008",
    ),
    privacy=QUASI,
    titles="ht, standing height, body height",
)
WEIGHT = Number(
    "weight_kg",
    "Weight",
    replace(KG, loinc="29463-7", snomed="27113001", snomed_self_reported="784399000"),
    privacy=QUASI,
    titles="wt, body weight",
)
# It stands in for height and weight, which win where both are given.
BMI = Number(
    "bmi",
    "BMI",
    Unit("kg_m2", "kg/m²", 10, 120, ucum="kg/m2", loinc="39156-5", snomed="60621009"),
    privacy=UNRELEASED,
    titles="body mass index",
)
# No LOINC code: 8280-0 is measured at the navel, and we ask for halfway between rib and hip.
WAIST = Number(
    "waist_cm",
    "Waist",
    cm(50, 220, usual=(60, 170), snomed="276361009"),
    privacy=QUASI,
    titles="waist circumference, waist size",
)
WEIGHT_YEAR_AGO = Number("weight_year_ago_kg", "Weight a year ago", KG, privacy=QUASI)
WEIGHT_AT_25 = Number("weight_at_25_kg", "Weight at 25", KG, privacy=QUASI)
HEAVIEST_WEIGHT = Number("heaviest_weight_kg", "Heaviest weight", KG, privacy=QUASI)

BMI_CODES: Coded = BMI.units[0]
