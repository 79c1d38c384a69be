"""The figures in the paper's text and tables."""

from scoring.lab.studies.tang.analysis import EVERYTHING, NOTHING_MORE
from scoring.lab.studies.tang.cohort import BMI, HBA1C, ONSET

TYPE1, TYPE2 = 1_465, 13_741
RANKING = (BMI, ONSET, HBA1C, "Waist", "Triglycerides", "Fasting glucose")
INTERCEPT, SLOPE = "0.02 (−0.03 to 0.06)", "0.90 (0.79 to 1.02)"

# Table 1, type 1 then type 2
MEANS = {ONSET: (43.7, 51.0), BMI: (21.5, 25.1), "Waist": (80.6, 89.1)}
MEDIANS = {HBA1C: (11.6, 8.6), "Fasting glucose": (9.33, 7.87), "Triglycerides": (1.2, 1.77)}

# Table 2: AUC, cut-off, Youden's index, sensitivity, specificity, PPV, NPV
PERFORMANCE = {
    EVERYTHING: (0.86, 0.07, 0.56, 0.78, 0.78, 0.27, 0.97),
    HBA1C: (0.83, 0.08, 0.52, 0.77, 0.76, 0.25, 0.97),
    "Fasting glucose": (0.82, 0.09, 0.49, 0.71, 0.77, 0.25, 0.96),
    "Triglycerides": (0.81, 0.08, 0.48, 0.73, 0.75, 0.23, 0.96),
    "Glucose after a meal": (0.81, 0.10, 0.49, 0.69, 0.80, 0.27, 0.96),
    "Sex": (0.80, 0.14, 0.48, 0.60, 0.88, 0.34, 0.95),
    "Total cholesterol": (0.80, 0.10, 0.48, 0.67, 0.81, 0.27, 0.96),
    "HDL": (0.80, 0.12, 0.46, 0.61, 0.85, 0.30, 0.95),
    "Diastolic pressure": (0.80, 0.13, 0.46, 0.61, 0.86, 0.31, 0.95),
    "LDL": (0.80, 0.14, 0.47, 0.60, 0.87, 0.33, 0.95),
    "Systolic pressure": (0.80, 0.09, 0.47, 0.69, 0.77, 0.24, 0.96),
    NOTHING_MORE: (0.80, 0.13, 0.47, 0.61, 0.86, 0.32, 0.95),
    "Waist": (0.79, 0.10, 0.46, 0.67, 0.79, 0.25, 0.96),
}
