"""The person's medical history, and their family's."""

from scoring.inputs.declaring import HEALTH, UNRELEASED
from scoring.kinds import Choice, Date, Number, Unit

DIABETES = Choice(
    "diabetes",
    "Diagnosed diabetes",
    ("none", "type1", "type2", "unsure"),
    snomed={"type1": "46635009", "type2": "44054006"},
    privacy=HEALTH,
)
RECENT_TEST = Choice(
    "recent_test",
    "Blood sugar test in the past year",
    ("none", "normal", "raised", "diabetes_range", "result_unknown"),
    privacy=HEALTH,
)
RECENT_TEST_DATE = Date("recent_test_date", "Date of that blood sugar test", privacy=UNRELEASED)
HIGH_GLUCOSE_EVER = Choice("high_glucose_ever", "Raised blood sugar ever", privacy=HEALTH)
GESTATIONAL_DIABETES = Choice(
    "gestational_diabetes", "Diabetes in pregnancy", snomed={"yes": "11687002"}, privacy=HEALTH
)
LARGE_BABY = Choice("large_baby", "Gave birth to a baby of 4.1 kg or more", privacy=HEALTH)
HIGH_BLOOD_PRESSURE = Choice("high_blood_pressure", "High blood pressure diagnosed", privacy=HEALTH)
BP_MEDICINE = Choice("bp_medicine", "Blood pressure medicine now", privacy=HEALTH)
BP_MEDICINE_EVER = Choice("bp_medicine_ever", "Blood pressure medicine ever", privacy=HEALTH)
HIGH_CHOLESTEROL = Choice("high_cholesterol", "High cholesterol diagnosed", privacy=HEALTH)
CHOLESTEROL_MEDICINE = Choice("cholesterol_medicine", "Cholesterol medicine", privacy=HEALTH)
MEDICINES_COUNT = Number(
    "medicines_count", "Prescribed medicines", Unit("count", "", 0, 40), privacy=HEALTH
)
HEART_DISEASE = Choice("heart_disease", "Heart disease", privacy=HEALTH)
STROKE = Choice("stroke", "Stroke", privacy=HEALTH)
ARTERY_DISEASE = Choice("artery_disease", "Peripheral artery disease", privacy=HEALTH)
ATRIAL_FIBRILLATION = Choice(
    "atrial_fibrillation", "Atrial fibrillation", snomed={"yes": "49436004"}, privacy=HEALTH
)
ALBUMINURIA = Choice("albuminuria", "Albuminuria", privacy=HEALTH)
FAMILIAL_HYPERCHOLESTEROLAEMIA = Choice(
    "familial_hypercholesterolaemia", "Familial hypercholesterolaemia", privacy=HEALTH
)
GENERAL_HEALTH = Choice(
    "general_health",
    "General health",
    ("excellent", "very_good", "good", "fair", "poor"),
    privacy=HEALTH,
)

# Family
FAMILY_DIABETES = Choice("family_diabetes", "Parent or sibling with diabetes", privacy=HEALTH)
PARENT_DIABETES = Choice("parent_diabetes", "Parent with diabetes", privacy=HEALTH)
MOTHER_DIABETES = Choice("mother_diabetes", "Mother with diabetes", privacy=HEALTH)
FATHER_DIABETES = Choice("father_diabetes", "Father with diabetes", privacy=HEALTH)
SIBLING_DIABETES = Choice("sibling_diabetes", "Sibling with diabetes", privacy=HEALTH)
CHILD_DIABETES = Choice("child_diabetes", "Child with diabetes", privacy=HEALTH)
WIDER_FAMILY_DIABETES = Choice(
    "wider_family_diabetes",
    "Grandparent, aunt, uncle or first cousin with diabetes",
    privacy=HEALTH,
)

# Reasons to distrust HbA1c, beside childhood, pregnancy and symptoms of rapid onset
RECENT_BIRTH = Choice("recent_birth", "Gave birth in the past 2 months", privacy=HEALTH)
ACUTE_ILLNESS = Choice("acute_illness", "Acutely ill when tested", privacy=HEALTH)
GLUCOSE_RAISING_MEDICINE = Choice(
    "glucose_raising_medicine", "Steroids or antipsychotics", privacy=HEALTH
)
PANCREAS_DAMAGE = Choice("pancreas_damage", "Acute pancreatic damage or surgery", privacy=HEALTH)
BLOOD_DISORDER = Choice(
    "blood_disorder", "Haemoglobin disorder, haemolysis, low iron or B12", privacy=HEALTH
)
ADVANCED_KIDNEY_DISEASE = Choice(
    "advanced_kidney_disease", "Advanced kidney disease", privacy=HEALTH
)
TRANSFUSION_OR_SPLENECTOMY = Choice(
    "transfusion_or_splenectomy", "Recent transfusion, or spleen removed", privacy=HEALTH
)
ANTIRETROVIRALS = Choice("antiretrovirals", "Antiretroviral medicine", privacy=HEALTH)

HBA1C_CAVEATS = (
    RECENT_BIRTH,
    ACUTE_ILLNESS,
    GLUCOSE_RAISING_MEDICINE,
    PANCREAS_DAMAGE,
    BLOOD_DISORDER,
    ADVANCED_KIDNEY_DISEASE,
    TRANSFUSION_OR_SPLENECTOMY,
    ANTIRETROVIRALS,
)

# Entry to the prevention programme
RESULTS_IN_PAST_YEAR = Choice(
    "results_in_past_year", "Blood results are from the past year", privacy=HEALTH
)
EATING_DISORDER = Choice("eating_disorder", "Active eating disorder", privacy=HEALTH)
RECENT_BARIATRIC_SURGERY = Choice(
    "recent_bariatric_surgery", "Bariatric surgery in past 2 years", privacy=HEALTH
)
