"""The ADA's lines, and UK lines where we have no US one.

US sources state mg/dL and per cent, so the limits in SI units are the nearest values.
"""

from dataclasses import dataclass
from datetime import timedelta

from scoring import inputs, populations, recency
from scoring.advice.cut_offs import CutOffs
from scoring.cut_offs import CutOff


@dataclass(frozen=True, kw_only=True)
class AdaCutOffs(CutOffs):
    hba1c_target_if_complex: CutOff
    medicare_glucose: CutOff
    elevated_systolic: CutOff
    stage_2_systolic: CutOff
    stage_2_diastolic: CutOff
    risk_factor_hdl: CutOff
    risk_factor_triglycerides: CutOff


_PREDIABETES_HBA1C = CutOff(inputs.HBA1C, mmol_mol=39, percent=5.7)
_PREDIABETES_GLUCOSE = CutOff(inputs.FASTING_GLUCOSE, mmol_l=5.6, mg_dl=100)
_HBA1C_GOAL = CutOff(inputs.HBA1C, mmol_mol=53, percent=7.0)
_STAGE_1_SYSTOLIC = CutOff(inputs.SBP, mmhg=130)

CUT_OFFS = AdaCutOffs(
    stated_in=("percent", "mg_dl"),
    # Diagnosis. Past gestational diabetes moves no line.
    diabetes_hba1c=populations.DIABETES_HBA1C,
    diabetes_glucose=populations.DIABETES_GLUCOSE,
    very_high_glucose=populations.DIABETES_RANDOM_GLUCOSE,
    raised_hba1c=_PREDIABETES_HBA1C,
    raised_glucose=_PREDIABETES_GLUCOSE,
    raised_hba1c_after_gestational=_PREDIABETES_HBA1C,
    raised_glucose_after_gestational=_PREDIABETES_GLUCOSE,
    # Who is tested, and the prevention programme
    risk_factor_hdl=CutOff(inputs.HDL, mmol_l=0.9, mg_dl=35),
    risk_factor_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=2.82, mg_dl=250),
    lower_bmi_groups=inputs.ASIAN_GROUPS,
    medicare_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=6.1, mg_dl=110),
    result_lasts=recency.A_YEAR,
    # AABBCC
    type1_onset_under=35,
    type1_bmi_under=25,
    # Hypoglycaemia levels 2 and 1, the CDC's sick-day line, and hyperglycaemic crises
    very_low_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=3.0, mg_dl=54),
    low_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=3.9, mg_dl=70),
    dangerous_glucose=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=16.7, mg_dl=300),
    glucose_crisis=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=33.3, mg_dl=600),
    very_high_ketones=CutOff(inputs.KETONES, mmol_l=3.0),
    # Goals in type 2 diabetes
    hba1c_target=_HBA1C_GOAL,
    hba1c_to_review=_HBA1C_GOAL,
    hba1c_target_if_complex=CutOff(inputs.HBA1C, mmol_mol=64, percent=8.0),
    # Blood pressure. The goal is the same at every age.
    elevated_systolic=CutOff(inputs.SBP, mmhg=120),
    high_systolic=_STAGE_1_SYSTOLIC,
    high_systolic_if_treated_from_80=_STAGE_1_SYSTOLIC,
    high_diastolic=CutOff(inputs.DBP, mmhg=80),
    stage_2_systolic=CutOff(inputs.SBP, mmhg=140),
    stage_2_diastolic=CutOff(inputs.DBP, mmhg=90),
    very_high_systolic=CutOff(inputs.SBP, mmhg=180),
    very_high_diastolic=CutOff(inputs.DBP, mmhg=120),
    # Pancreatitis, and referral to a nephrologist
    high_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=5.7, mg_dl=500),
    very_high_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=11.3, mg_dl=1000),
    very_low_egfr=CutOff(inputs.EGFR, ml_min=30),
    # The rest are UK lines, written out so that a change to one guideline leaves the other.
    gestational_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=5.6, mg_dl=100),
    systolic_in_pregnancy=CutOff(inputs.SBP, mmhg=140),
    diastolic_in_pregnancy=CutOff(inputs.DBP, mmhg=90),
    very_high_hba1c=CutOff(inputs.HBA1C, mmol_mol=86, percent=10.0),
    very_low_hba1c=CutOff(inputs.HBA1C, mmol_mol=20, percent=4.0),
    inconclusive_glucose=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=5.6, mg_dl=100),
    raised_ketones=CutOff(inputs.KETONES, mmol_l=0.6),
    high_ketones=CutOff(inputs.KETONES, mmol_l=1.5),
    low_systolic=CutOff(inputs.SBP, mmhg=90),
    low_diastolic=CutOff(inputs.DBP, mmhg=60),
    slow_pulse=CutOff(inputs.PULSE, bpm=40),
    fast_pulse=CutOff(inputs.PULSE, bpm=120),
    high_cholesterol=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=7.5, mg_dl=290),
    very_high_cholesterol=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=9.0, mg_dl=348),
    very_high_non_hdl=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=7.5, mg_dl=290),
    raised_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=4.5, mg_dl=399),
    reduced_egfr=CutOff(inputs.EGFR, ml_min=60),
    kidney_failure_egfr=CutOff(inputs.EGFR, ml_min=15),
    raised_alt=CutOff(inputs.ALT, u_l=40),
    very_high_alt=CutOff(inputs.ALT, u_l=300),
    raised_ggt=CutOff(inputs.GGT, u_l=60),
    very_low_white_cells=CutOff(inputs.WBC, **{"10e9_l": 2.0}),
    low_white_cells=CutOff(inputs.WBC, **{"10e9_l": 4.0}),
    high_white_cells=CutOff(inputs.WBC, **{"10e9_l": 11.0}),
    very_high_white_cells=CutOff(inputs.WBC, **{"10e9_l": 30.0}),
)

# A blood test whatever our model says
EVERYONE_FROM_AGE = 35
SEVERE_OBESITY_BMI = 40
NORMAL_RESULT_LASTS = timedelta(days=3 * 365 + 1)

STATIN_FROM_AGE, STATIN_TO_AGE = 40, 75
