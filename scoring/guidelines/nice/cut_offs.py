"""NICE's lines. NICE states none in mg/dL, so those are the nearest whole values."""

from dataclasses import dataclass

from scoring import inputs, populations, recency
from scoring.advice.cut_offs import CutOffs
from scoring.cut_offs import CutOff
from scoring.published.leicester import LEICESTER


@dataclass(frozen=True, kw_only=True)
class NiceCutOffs(CutOffs):
    hba1c_target_if_hypos: CutOff


CUT_OFFS = NiceCutOffs(
    stated_in=(),
    # WHO and PH38. These four also bound whom the models describe, so they are declared there.
    diabetes_hba1c=populations.DIABETES_HBA1C,
    diabetes_glucose=populations.DIABETES_GLUCOSE,
    raised_hba1c=populations.RAISED_HBA1C,
    raised_glucose=populations.RAISED_GLUCOSE,
    # NG3
    raised_hba1c_after_gestational=CutOff(inputs.HBA1C, mmol_mol=39, percent=5.7),
    raised_glucose_after_gestational=CutOff(inputs.FASTING_GLUCOSE, mmol_l=6.0, mg_dl=108),
    gestational_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=5.6, mg_dl=101),
    # NG17
    type1_onset_under=50,
    type1_bmi_under=25,
    # NHS Health Check online, and WHO
    very_high_hba1c=CutOff(inputs.HBA1C, mmol_mol=86, percent=10.0),
    very_high_glucose=populations.DIABETES_RANDOM_GLUCOSE,
    # The NHS website, the Joint British Diabetes Societies and usual practice
    very_low_hba1c=CutOff(inputs.HBA1C, mmol_mol=20, percent=4.0),
    very_low_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=3.0, mg_dl=54),
    low_glucose=CutOff(inputs.FASTING_GLUCOSE, mmol_l=4.0, mg_dl=72),
    inconclusive_glucose=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=5.6, mg_dl=101),
    dangerous_glucose=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=20, mg_dl=360),
    glucose_crisis=CutOff(inputs.RANDOM_GLUCOSE, mmol_l=30, mg_dl=540),
    # NG28
    hba1c_target=CutOff(inputs.HBA1C, mmol_mol=48, percent=6.5),
    hba1c_target_if_hypos=CutOff(inputs.HBA1C, mmol_mol=53, percent=7.0),
    hba1c_to_review=CutOff(inputs.HBA1C, mmol_mol=58, percent=7.5),
    # The NHS website
    raised_ketones=CutOff(inputs.KETONES, mmol_l=0.6),
    high_ketones=CutOff(inputs.KETONES, mmol_l=1.5),
    very_high_ketones=CutOff(inputs.KETONES, mmol_l=3.0),
    low_systolic=CutOff(inputs.SBP, mmhg=90),
    low_diastolic=CutOff(inputs.DBP, mmhg=60),
    slow_pulse=CutOff(inputs.PULSE, bpm=40),
    fast_pulse=CutOff(inputs.PULSE, bpm=120),
    # NG136
    high_systolic=CutOff(inputs.SBP, mmhg=140),
    high_diastolic=CutOff(inputs.DBP, mmhg=90),
    high_systolic_if_treated_from_80=CutOff(inputs.SBP, mmhg=150),
    systolic_in_pregnancy=CutOff(inputs.SBP, mmhg=140),
    diastolic_in_pregnancy=CutOff(inputs.DBP, mmhg=90),
    very_high_systolic=CutOff(inputs.SBP, mmhg=180),
    very_high_diastolic=CutOff(inputs.DBP, mmhg=120),
    # NG238 and CG71
    high_cholesterol=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=7.5, mg_dl=290),
    very_high_cholesterol=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=9.0, mg_dl=348),
    very_high_non_hdl=CutOff(inputs.TOTAL_CHOLESTEROL, mmol_l=7.5, mg_dl=290),
    raised_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=4.5, mg_dl=399),
    high_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=10, mg_dl=886),
    very_high_triglycerides=CutOff(inputs.TRIGLYCERIDES, mmol_l=20, mg_dl=1771),
    # NG203 and local practice
    reduced_egfr=CutOff(inputs.EGFR, ml_min=60),
    very_low_egfr=CutOff(inputs.EGFR, ml_min=30),
    kidney_failure_egfr=CutOff(inputs.EGFR, ml_min=15),
    # NHS laboratories and local pathways
    raised_alt=CutOff(inputs.ALT, u_l=40),
    very_high_alt=CutOff(inputs.ALT, u_l=300),
    raised_ggt=CutOff(inputs.GGT, u_l=60),
    very_low_white_cells=CutOff(inputs.WBC, **{"10e9_l": 2.0}),
    low_white_cells=CutOff(inputs.WBC, **{"10e9_l": 4.0}),
    high_white_cells=CutOff(inputs.WBC, **{"10e9_l": 11.0}),
    very_high_white_cells=CutOff(inputs.WBC, **{"10e9_l": 30.0}),
    # NG246
    lower_bmi_groups=(*inputs.ASIAN_GROUPS, *inputs.BLACK_GROUPS),
    # PH38 and the prevention programme
    result_lasts=recency.A_YEAR,
)

# A blood test whatever our model says
LEICESTER_HIGH = LEICESTER.bands[-1].lowest
SEVERE_OBESITY_BMI = 40
ASIAN_BMI, ASIAN_FROM_AGE = 23, 25
SOUTH_ASIAN_FROM_AGE = 45

# PH38: who comes first for the prevention programme
PRIORITY_HBA1C = CutOff(inputs.HBA1C, mmol_mol=44, percent=6.2)
PRIORITY_GLUCOSE = CutOff(inputs.FASTING_GLUCOSE, mmol_l=6.5, mg_dl=117)
