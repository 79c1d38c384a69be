"""Where each shared rule comes from when it is used in the US, and how it is stated there.

The ADA is credited only with what is listed here. Any other shared rule says that it is not US.
"""

from collections.abc import Mapping

from scoring.guidelines.common.wording import OUR_DEADLINE

ADA = "ADA Standards of Care"
NO_US_SOURCE = (
    "Our US sources are silent. This is UK or international guidance, or our reading, as cited "
    "under the same name in [the UK rules](advice.md)."
)

_RANGES = f"{ADA} [C]"
_HYPOGLYCEMIA = f"{ADA}: the levels and the treatment [C]. Whom to call, and when, is UK guidance."
_TYPE_1 = (
    f"{ADA}: the AABBCC features, weight loss and ketoacidosis [C]. How they combine, and the "
    "urgency, are UK guidance and our reading."
)
_AFTER_GESTATIONAL = (
    f"{ADA}: every 1 to 3 years after gestational diabetes [C]. Taking 1 year is our reading."
)
_BMI = f"{ADA}: overweight from BMI 25, or 23 in Asian Americans [C]."

SOURCES: Mapping[str, str] = {
    # Emergencies
    "low_glucose_and_confused": f"{ADA}: level 3 hypoglycemia [C]",
    "chest_pain_or_collapse": "American Heart Association, beside a pressure from 180/120 [C]. "
    "Letting it count alone is our reading.",
    "signs_of_ketoacidosis": "CDC, diabetic ketoacidosis: fruity breath or trouble breathing in "
    "diabetes [C]. Confusion, and counting them in anyone, are UK guidance and our reading.",
    "very_high_ketones": f"{ADA}: hyperglycemic crises [C; U for the action]",
    "vomiting_with_signs_of_diabetes": "CDC, diabetic ketoacidosis: vomiting that goes on, in "
    "diabetes [C]. Counting any vomiting or stomach pain, and thirst, is our reading.",
    "glucose_crisis": f"{ADA}: hyperglycemic crises [C; U for the action]. A reading over a year "
    "old is same-day, which is our reading.",
    # Same day
    "very_low_glucose": _HYPOGLYCEMIA,
    "low_glucose_in_diabetes": _HYPOGLYCEMIA,
    "dangerously_high_glucose": "CDC: an emergency if it stays this high [C]. A call now for one "
    "reading is our reading.",
    "possible_type1": _TYPE_1,
    "signs_of_type1": _TYPE_1,
    "very_high_glucose": f"{ADA}: the diabetes range with symptoms [C]. A call today, even with "
    "none, is our reading.",
    "very_high_pressure": "American Heart Association: the line, and the signs that make it an "
    "emergency [C]. A call today without them is our reading.",
    "very_high_triglycerides": f"{ADA}: the risk of pancreatitis [C]. A call today is our reading.",
    "foot_wound": f"{ADA}: prompt specialist referral [C; U for today]",
    # An appointment
    "recent_test_in_diabetes_range": f"{ADA} [C]. The 24 hours are UK guidance.",
    "result_in_diabetes_range": f"{ADA} [C; S for results that disagree]. The 24 hours are UK "
    "guidance.",
    "recent_test_raised": f"{ADA}: retest prediabetes yearly [C]. {OUR_DEADLINE}",
    "result_in_high_risk_band": f"{ADA}; the CDC's program [C]. {OUR_DEADLINE}",
    "result_in_high_risk_band_to_discuss": f"{ADA}; the CDC's program [C]. {OUR_DEADLINE}",
    "raised_result_to_repeat": f"{ADA}: retest prediabetes yearly [C]. Confirming a point-of-care "
    f"or doubtful result is UK guidance. {OUR_DEADLINE}",
    "existing_cardiovascular_disease": f"{ADA} [C]. {OUR_DEADLINE}",
    "type_in_doubt": _TYPE_1,
    "type_to_review": _TYPE_1,
    "very_low_egfr": f"{ADA}: refer to a nephrologist [C]. {OUR_DEADLINE}",
    "high_triglycerides": f"{ADA}, for a fasting result [C]. Repeating it is our reading.",
    "hba1c_above_target": f"{ADA} [C]. {OUR_DEADLINE}",
    "pressure_above_target": f"{ADA}: the goal in diabetes [C]. Our reading applies it to everyone "
    f"on treatment. {OUR_DEADLINE}",
    "high_pressure": f"{ADA}: the stages [C]. Referring both is our reading. {OUR_DEADLINE}",
    "low_glucose": f"{ADA}: level 1 hypoglycemia [C]. Referring people with no diabetes is our "
    "reading.",
    "high_heart_risk": "European Society of Cardiology categories for SCORE2-Diabetes [S]. It has "
    f"no US calibration, and the ADA does not use it. {OUR_DEADLINE}",
    # A blood test, or none
    "yearly_test_after_gestational_diabetes": _AFTER_GESTATIONAL,
    "yearly_test_after_raised_glucose": f"{ADA}: retest prediabetes yearly [C]. Our reading "
    "extends it to any raised result.",
    "risk_above_threshold": "Our own model, fitted on US data, and our own threshold.",
    "score_high": "Each score's own form or guidance; the ADA risk test's is 5 points [C].",
    "keep_testing_yearly": f"{_AFTER_GESTATIONAL} Yearly after prediabetes [C].",
    "recent_result_normal": f"{ADA}: repeat a normal test within 3 years [C]",
    "risk_below_threshold": f"{ADA}: no routine test under 35 without risk factors [C]. The 3 "
    "years are ours.",
    # Guidance
    "hba1c_diabetes_range": _RANGES,
    "glucose_diabetes_range": _RANGES,
    "hba1c_high_risk": _RANGES,
    "glucose_high_risk": _RANGES,
    "hba1c_normal": _RANGES,
    "glucose_normal": _RANGES,
    "hba1c_normal_after_gestational": _AFTER_GESTATIONAL,
    "glucose_normal_after_gestational": _AFTER_GESTATIONAL,
    "glucose_out_of_range": _RANGES,
    "high_pressure_out_of_range": _RANGES,
    "pressure_in_range_in_diabetes": f"{ADA}: the goal [C]. The yearly check is UK guidance.",
    "overweight": _BMI,
    "obesity": f"{_BMI} Obesity from 30, or 27.5 if Asian, is UK guidance.",
}

CRITERIA: Mapping[str, str] = {
    "low_glucose_and_confused": "Glucose under %(low_glucose)s, and confused or hard to wake: "
    "level 3 hypoglycemia",
    "very_high_ketones": "Blood ketones %(very_high_ketones)s or more, or urine ketones 2+ or more",
    "very_low_glucose": "Glucose under %(very_low_glucose)s, with or without diabetes: level 2 "
    "hypoglycemia",
    "low_glucose_in_diabetes": "Known or possible diabetes, or on insulin, and glucose under "
    "%(low_glucose)s: level 1 hypoglycemia",
    "low_glucose": "No diabetes, and glucose under %(low_glucose)s: level 1 hypoglycemia",
    "foot_wound": "A wound, ulcer or infection on a foot, or unexplained swelling, redness or "
    "warmth: prompt specialist referral",
    "result_in_diabetes_range": "No diagnosis, and A1C %(diabetes_hba1c)s or fasting glucose "
    "%(diabetes_glucose)s or more. Unless hyperglycemia is unmistakable, diagnosis takes two "
    "abnormal results, which may be different tests on one sample. If they disagree, repeat the "
    "high one",
    "result_in_high_risk_band": "A1C %(raised_hba1c_band)s or fasting glucose "
    "%(raised_glucose_band)s, with BMI 25 or more (23 if Asian)",
    "result_in_high_risk_band_to_discuss": "A result in the prediabetes range, where BMI is "
    "unknown or too low for the prevention program, or losing weight could harm",
    "existing_cardiovascular_disease": "Type 2 diabetes with heart disease, stroke or peripheral "
    "artery disease: high-intensity statin at any age (LDL goal under 55 mg/dL)",
    "very_low_egfr": "eGFR under %(very_low_egfr)s: refer to a nephrologist",
    "high_triglycerides": "Triglycerides from %(high_triglycerides)s to "
    "%(very_high_triglycerides)s: confirm fasting, look for causes, and consider drugs and less "
    "dietary fat to prevent pancreatitis",
    "hba1c_above_target": "Type 2 diabetes, and A1C %(hba1c_target)s or more: review treatment, "
    "unless the goal is under %(hba1c_target_if_complex)s for complex health",
    "pressure_above_target": "On treatment, with either number at or over %(high_pressure)s mmHg. "
    "At high cardiovascular or kidney risk, a systolic under %(elevated_systolic)s is encouraged",
    "high_pressure": "Either number at or over %(high_pressure)s mmHg, and under stage 2",
}

NOTES: Mapping[str, str] = {"high_pressure": "pressure in the stage 1 range"}
