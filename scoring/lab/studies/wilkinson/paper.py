"""The figures in the paper's text, as printed."""

from scoring.lab.studies.wilkinson import models

# REGARDS, then ARIC
PEOPLE, CASES = (12_043, 9_710), (1_602, 927)
MEAN_AGE, MEAN_BMI = (63.12, 53.86), (28.55, 27.15)
BLACK, MALE = (0.33, 0.19), (0.437, 0.446)

DEVELOPMENT_AUC = {
    models.MAIN: "0.789",
    models.BY_SEX_AND_RACE: "0.794",
    models.WAIST_FOR_BMI: "0.791",
    models.BINARY: "0.75",
    models.FRAMINGHAM: "0.76",
    models.ADA: "0.64",
}
VALIDATION_AUC = {models.MAIN: "0.85"}
ODDS_RATIO = {models.GLUCOSE: "1.06 (1.06 to 1.07)", models.WHITE: "0.63 (0.56 to 0.71)"}
MEAN_AND_MEDIAN_RISK = {"Black": (0.19, 0.14), "White": (0.11, 0.07)}
WAIST_WITH_BMI, SBP_WITH_DBP, WAIST_OR_BMI_WITH_OUTCOME = 0.74, 0.62, 0.19
