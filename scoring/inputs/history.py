"""The person's medical history, and their family's."""

from scoring.inputs.declaring import HEALTH, UNRELEASED
from scoring.inputs.terms import (
    DIABETES_TERMS,
    FAMILY_TERMS,
    FIBRILLATION_TERMS,
    GESTATIONAL_TERMS,
    HEART_DISEASE_TERMS,
    HIGH_CHOLESTEROL_TERMS,
    HYPERTENSION_TERMS,
    RAISED_GLUCOSE_TERMS,
    STROKE_TERMS,
)
from scoring.kinds import Choice, Date, Number, Unit

DIABETES = Choice(
    "diabetes",
    "Diagnosed diabetes",
    ("none", "type1", "type2", "unsure"),
    snomed={"type1": "46635009", "type2": "44054006"},
    privacy=HEALTH,
    titles="diabetic, diabetes type, type of diabetes, diabetes mellitus, diabetes diagnosis, "
    "diabetes register, dm, type 1 diabetes, type 2 diabetes, t1dm, t2dm, diagnosis, "
    "diagnoses, conditions, problems",
    terms=DIABETES_TERMS,
)
RECENT_TEST = Choice(
    "recent_test",
    "Blood sugar test in the past year",
    ("none", "normal", "raised", "diabetes_range", "result_unknown"),
    privacy=HEALTH,
)
RECENT_TEST_DATE = Date("recent_test_date", "Date of that blood sugar test", privacy=UNRELEASED)
HIGH_GLUCOSE_EVER = Choice(
    "high_glucose_ever",
    "Raised blood sugar ever",
    privacy=HEALTH,
    titles="prediabetes, prediabetic, non-diabetic hyperglycaemia, ndh",
    terms=RAISED_GLUCOSE_TERMS,
)
GESTATIONAL_DIABETES = Choice(
    "gestational_diabetes",
    "Diabetes in pregnancy",
    snomed={"yes": "11687002"},
    privacy=HEALTH,
    titles="gdm, history of gestational diabetes, previous gestational diabetes",
    terms=GESTATIONAL_TERMS,
)
LARGE_BABY = Choice("large_baby", "Gave birth to a baby of 4.1 kg or more", privacy=HEALTH)
HIGH_BLOOD_PRESSURE = Choice(
    "high_blood_pressure",
    "High blood pressure diagnosed",
    privacy=HEALTH,
    titles="hypertension, hypertensive, htn, high bp, hypertension register, hypertension "
    "diagnosis",
    terms=HYPERTENSION_TERMS,
)
BP_MEDICINE = Choice(
    "bp_medicine",
    "Blood pressure medicine now",
    privacy=HEALTH,
    titles="antihypertensive, antihypertensives, on antihypertensives, bp medication, bp meds, "
    "blood pressure medication, treated hypertension",
)
BP_MEDICINE_EVER = Choice("bp_medicine_ever", "Blood pressure medicine ever", privacy=HEALTH)
HIGH_CHOLESTEROL = Choice(
    "high_cholesterol",
    "High cholesterol diagnosed",
    privacy=HEALTH,
    titles="hypercholesterolaemia, hyperlipidaemia",
    terms=HIGH_CHOLESTEROL_TERMS,
)
CHOLESTEROL_MEDICINE = Choice(
    "cholesterol_medicine",
    "Cholesterol medicine",
    privacy=HEALTH,
    titles="statin, statins, on statin, on statins, cholesterol medication",
)
MEDICINES_COUNT = Number(
    "medicines_count", "Prescribed medicines", Unit("count", "", 0, 40), privacy=HEALTH
)
HEART_DISEASE = Choice(
    "heart_disease",
    "Heart disease",
    privacy=HEALTH,
    titles="chd, ihd, coronary heart disease, ischaemic heart disease",
    terms=HEART_DISEASE_TERMS,
)
STROKE = Choice("stroke", "Stroke", privacy=HEALTH, titles="cva", terms=STROKE_TERMS)
ARTERY_DISEASE = Choice(
    "artery_disease",
    "Peripheral artery disease",
    privacy=HEALTH,
    titles="pad, pvd, peripheral arterial disease",
)
ATRIAL_FIBRILLATION = Choice(
    "atrial_fibrillation",
    "Atrial fibrillation",
    snomed={"yes": "49436004"},
    privacy=HEALTH,
    titles="af",
    terms=FIBRILLATION_TERMS,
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
FAMILY_DIABETES = Choice(
    "family_diabetes",
    "Parent or sibling with diabetes",
    privacy=HEALTH,
    titles="family history of diabetes, family history diabetes, diabetes family history, fh "
    "diabetes, fh of diabetes, fh diabetes mellitus, fh dm, fhx diabetes",
    terms=FAMILY_TERMS,
)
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
PANCREAS_DAMAGE = Choice("pancreas_damage", "Acute pancreatic damage or operation", privacy=HEALTH)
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
    "recent_bariatric_surgery", "Bariatric operation in past 2 years", privacy=HEALTH
)
