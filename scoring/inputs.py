"""Every input, declared once: name, units, plausible range, clinical code and privacy class.

Labels name an input to staff and in notes; a question has its own wording. A plausible range
refuses slips of the hand and is wider than any model's range.
"""

from dataclasses import replace
from functools import partial

from scoring.kinds import Choice, Coded, Input, Number, Privacy, Unit

QUASI = Privacy.QUASI_IDENTIFIER
HEALTH = Privacy.SENSITIVE

_YEARS = Unit("years", "years", 0, 120)
_KG = Unit("kg", "kg", 25, 350, ucum="kg")
# IFCC-NGSP master equation: % = 0.09148 * mmol/mol + 2.152. The ranges do not overlap, so a
# value in the wrong unit is always caught.
_IFCC = Unit("mmol_mol", "mmol/mol", 20, 200, ucum="mmol/mol")
_DCCT = Unit("percent", "%", 3.5, 19.9, factor=1 / 0.09148, offset=2.152, ucum="%")
_cm = partial(Unit, "cm", "cm", ucum="cm")
_mmhg = partial(Unit, "mmhg", "mmHg", ucum="mm[Hg]")
_mmol_l = partial(Unit, "mmol_l", "mmol/L", ucum="mmol/L")
_mg_dl = partial(Unit, "mg_dl", "mg/dL", ucum="mg/dL")

# Who the person is
AGE = Number("age", "Age", _YEARS, privacy=QUASI)
SEX = Choice("sex", "Sex at birth", ("female", "male"), privacy=QUASI)
ETHNICITY = Choice(
    "ethnicity",
    "Ethnic group",
    (
        "white",
        "black_african",
        "black_caribbean",
        "black",
        "south_asian",
        "east_asian",
        "asian",
        "hispanic",
        "other",
    ),
    privacy=QUASI,
)
BLACK_GROUPS = ("black_african", "black_caribbean", "black")
ASIAN_GROUPS = ("south_asian", "east_asian", "asian")
EDUCATION = Choice(
    "education", "Education", ("below_secondary", "secondary", "college", "degree"), privacy=QUASI
)
PREGNANT = Choice("pregnant", "Pregnant", privacy=QUASI)

# Body
HEIGHT = Number(
    "height_cm", "Height", _cm(90, 250, loinc="8302-2", snomed="50373000"), privacy=QUASI
)
WEIGHT = Number(
    "weight_kg", "Weight", replace(_KG, loinc="29463-7", snomed="27113001"), privacy=QUASI
)
# No LOINC code: 8280-0 is measured at the navel, and we ask for halfway between rib and hip.
WAIST = Number("waist_cm", "Waist", _cm(50, 220, snomed="276361009"), privacy=QUASI)
WEIGHT_YEAR_AGO = Number("weight_year_ago_kg", "Weight a year ago", _KG, privacy=QUASI)
WEIGHT_AT_25 = Number("weight_at_25_kg", "Weight at 25", _KG, privacy=QUASI)
HEAVIEST_WEIGHT = Number("heaviest_weight_kg", "Heaviest weight", _KG, privacy=QUASI)

# Warning signs that need emergency care
CONFUSED = Choice("confused", "Confused or hard to wake", privacy=HEALTH)
DEEP_BREATHING = Choice("deep_breathing", "Deep or fast breathing", privacy=HEALTH)
FRUITY_BREATH = Choice("fruity_breath", "Fruity breath", privacy=HEALTH)
VOMITING = Choice("vomiting", "Vomiting or stomach pain", privacy=HEALTH)
HIGH_KETONES = Choice(
    "high_ketones", "Blood ketones of 3.0 or more, or urine ketones over 2+", privacy=HEALTH
)

# Symptoms
THIRST = Choice("thirst", "Thirst", privacy=HEALTH)
FREQUENT_URINATION = Choice("frequent_urination", "Frequent urination", privacy=HEALTH)
UNPLANNED_WEIGHT_LOSS = Choice("unplanned_weight_loss", "Unplanned weight loss", privacy=HEALTH)
THRUSH = Choice("thrush", "Repeated thrush", privacy=HEALTH)
SLOW_HEALING = Choice("slow_healing", "Slow healing", privacy=HEALTH)
BLURRED_VISION = Choice("blurred_vision", "Blurred vision", privacy=HEALTH)
TIREDNESS = Choice("tiredness", "Tiredness", privacy=HEALTH)
RAPID_ONSET = Choice(
    "rapid_onset", "Thirst or urination began in the past 2 months", privacy=HEALTH
)

EMERGENCY_SIGNS = (CONFUSED, DEEP_BREATHING, FRUITY_BREATH, VOMITING, HIGH_KETONES)
SYMPTOMS = (
    THIRST,
    FREQUENT_URINATION,
    UNPLANNED_WEIGHT_LOSS,
    THRUSH,
    SLOW_HEALING,
    BLURRED_VISION,
    TIREDNESS,
)

# History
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

# Ancestry as CANRISK and AUSDRISK group it
_CANRISK_GROUPS = ("white", "aboriginal", "black", "east_asian", "south_asian", "other")
MOTHER_ETHNICITY = Choice("mother_ethnicity", "Mother's group", _CANRISK_GROUPS, privacy=QUASI)
FATHER_ETHNICITY = Choice("father_ethnicity", "Father's group", _CANRISK_GROUPS, privacy=QUASI)
INDIGENOUS_DESCENT = Choice(
    "indigenous_descent",
    "Aboriginal, Torres Strait Islander, Pacific Islander or Māori descent",
    privacy=QUASI,
)
ASIAN_OR_ABORIGINAL_DESCENT = Choice(
    "asian_or_aboriginal_descent",
    "Asian, Aboriginal or Torres Strait Islander descent",
    privacy=QUASI,
)
HIGHER_RISK_BIRTHPLACE = Choice(
    "higher_risk_birthplace",
    "Born in Asia, the Middle East, North Africa or Southern Europe",
    privacy=QUASI,
)

# Habits
SMOKING = Choice(
    "smoking",
    "Smoking",
    ("never", "former", "current"),
    snomed={"never": "266919005", "former": "8517006", "current": "77176002"},
    loinc="72166-2",
    privacy=HEALTH,
)
SMOKES_DAILY = Choice("smokes_daily", "Smokes daily", privacy=HEALTH)
ACTIVE = Choice("active", "Physically active", privacy=HEALTH)
ACTIVE_DAILY = Choice("active_daily", "Active for 30 minutes a day", privacy=HEALTH)
ACTIVE_WEEKLY = Choice("active_weekly", "Active for 2.5 hours a week", privacy=HEALTH)
VEGETABLES_DAILY = Choice("vegetables_daily", "Vegetables or fruit daily", privacy=HEALTH)

# Measurements
SBP = Number(
    "sbp_mmhg",
    "Systolic pressure",
    _mmhg(60, 300, loinc="8480-6", snomed="271649006", snomed_self_reported="1162737008"),
    privacy=HEALTH,
)
DBP = Number(
    "dbp_mmhg",
    "Diastolic pressure",
    _mmhg(30, 200, loinc="8462-4", snomed="271650006", snomed_self_reported="1162735000"),
    privacy=HEALTH,
)
PULSE = Number("pulse_bpm", "Pulse", Unit("bpm", "bpm", 25, 230), privacy=HEALTH)
HBA1C = Number(
    "hba1c",
    "HbA1c",
    replace(_IFCC, loinc="59261-8", snomed="999791000000106"),
    replace(_DCCT, loinc="4548-4", snomed="1019431000000105"),
    privacy=HEALTH,
)
FASTING_GLUCOSE = Number(
    "fasting_glucose",
    "Fasting glucose",
    _mmol_l(2, 39.9, loinc="14771-0", snomed="1003141000000105"),
    _mg_dl(40, 720, factor=0.05551, loinc="1558-6", snomed="1003141000000105"),
    privacy=HEALTH,
)
TOTAL_CHOLESTEROL = Number(
    "total_cholesterol",
    "Total cholesterol",
    _mmol_l(1.3, 25, loinc="14647-2", snomed="1005671000000105"),
    _mg_dl(50, 970, factor=0.02586, loinc="2093-3", snomed="1005671000000105"),
    privacy=HEALTH,
)
HDL = Number(
    "hdl",
    "HDL cholesterol",
    _mmol_l(0.15, 5.9, loinc="14646-4", snomed="1005681000000107"),
    _mg_dl(6, 230, factor=0.02586, loinc="2085-9", snomed="1005681000000107"),
    privacy=HEALTH,
)
TRIGLYCERIDES = Number(
    "triglycerides",
    "Triglycerides",
    _mmol_l(0.1, 50, loinc="14927-8", snomed="1005691000000109"),
    _mg_dl(10, 4500, factor=0.01129, loinc="2571-8", snomed="1005691000000109"),
    privacy=HEALTH,
)
# Uncoded: each code names an equation, and we do not ask which one the laboratory used.
EGFR = Number(
    "egfr",
    "eGFR",
    Unit("ml_min", "mL/min/1.73 m²", 2, 200, ucum="mL/min/{1.73_m2}"),
    privacy=HEALTH,
)
CREATININE = Number(
    "creatinine",
    "Creatinine",
    Unit("umol_l", "µmol/L", 20, 1700, ucum="umol/L", loinc="14682-9", snomed="1000731000000107"),
    _mg_dl(0.2, 19.3, factor=88.4, loinc="2160-0", snomed="1000731000000107"),
    privacy=HEALTH,
)
KETONES = Number("ketones_mmol_l", "Blood ketones", _mmol_l(0, 15), privacy=HEALTH)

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

# At and since a diagnosis
NEWLY_DIAGNOSED = Choice("newly_diagnosed", "Diagnosed in the past year", privacy=HEALTH)
AGE_AT_DIAGNOSIS = Number("age_at_diagnosis", "Age at diagnosis", _YEARS, privacy=QUASI)
WEIGHT_AT_DIAGNOSIS = Number("weight_at_diagnosis_kg", "Weight at diagnosis", _KG, privacy=QUASI)
# Uncoded, or a record would file it as the latest HbA1c.
HBA1C_AT_DIAGNOSIS = Number(
    "hba1c_at_diagnosis", "HbA1c at diagnosis", _IFCC, _DCCT, privacy=HEALTH
)
KETONES_AT_DIAGNOSIS = Choice("ketones_at_diagnosis", "Ketosis at diagnosis", privacy=HEALTH)
WEIGHT_LOSS_AT_DIAGNOSIS = Choice(
    "weight_loss_at_diagnosis", "Rapid weight loss at diagnosis", privacy=HEALTH
)
AUTOIMMUNE_DISEASE = Choice(
    "autoimmune_disease", "Autoimmune disease, own or in the family", privacy=HEALTH
)
INSULIN = Choice("insulin", "Takes insulin", privacy=HEALTH)
INSULIN_NOT_WORKING = Choice(
    "insulin_not_working", "High glucose that insulin is not lowering", privacy=HEALTH
)
_ANTIBODY_RESULTS = ("negative", "positive", "not_tested")
GAD_ANTIBODIES = Choice("gad_antibodies", "GAD antibodies", _ANTIBODY_RESULTS, privacy=HEALTH)
IA2_ANTIBODIES = Choice("ia2_antibodies", "IA-2 antibodies", _ANTIBODY_RESULTS, privacy=HEALTH)

# Settings of a model or a check
REGION = Choice(
    "region",
    "SCORE2 region",
    ("low", "moderate", "high", "very_high"),
    privacy=Privacy.OPERATIONAL,
)
HORIZON = Number(
    "horizon_years", "UKPDS horizon", Unit("years", "years", 1, 20), privacy=Privacy.OPERATIONAL
)
HAS_BLOOD_RESULTS = Choice("has_blood_results", "Has blood results", privacy=Privacy.OPERATIONAL)
RESEARCH_CONSENT = Choice("research_consent", "Agreed to research", privacy=Privacy.OPERATIONAL)

# Codes for what is worked out from the inputs
BMI_CODES = Coded(ucum="kg/m2", loinc="39156-5", snomed="60621009")
BLOOD_PRESSURE_CODES = Coded(loinc="85354-9", snomed="75367002")
# UKPDS has a code too, but it does not say which outcome.
SCORE_CODES = {"leicester": Coded(snomed="1025601000000108")}

ALL: tuple[Input, ...] = tuple(item for item in list(vars().values()) if isinstance(item, Input))
BY_COLUMN: dict[str, Input] = {column: item for item in ALL for column in item.columns}
