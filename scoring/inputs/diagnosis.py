"""At and since a diagnosis of diabetes."""

from scoring.inputs.declaring import DCCT, HEALTH, IFCC, KG, QUASI, YEARS
from scoring.kinds import Choice, Number

NEWLY_DIAGNOSED = Choice("newly_diagnosed", "Diagnosed in the past year", privacy=HEALTH)
AGE_AT_DIAGNOSIS = Number(
    "age_at_diagnosis", "Age at diagnosis", YEARS, privacy=QUASI, titles="age diagnosed"
)
WEIGHT_AT_DIAGNOSIS = Number("weight_at_diagnosis_kg", "Weight at diagnosis", KG, privacy=QUASI)
# Uncoded, or a record would file it as the latest HbA1c.
HBA1C_AT_DIAGNOSIS = Number("hba1c_at_diagnosis", "HbA1c at diagnosis", IFCC, DCCT, privacy=HEALTH)
KETONES_AT_DIAGNOSIS = Choice("ketones_at_diagnosis", "Ketosis at diagnosis", privacy=HEALTH)
WEIGHT_LOSS_AT_DIAGNOSIS = Choice(
    "weight_loss_at_diagnosis", "Rapid weight loss at diagnosis", privacy=HEALTH
)
AUTOIMMUNE_DISEASE = Choice(
    "autoimmune_disease", "Autoimmune disease, own or in the family", privacy=HEALTH
)
INSULIN = Choice("insulin", "Takes insulin", privacy=HEALTH, titles="on insulin")
INSULIN_NOT_WORKING = Choice(
    "insulin_not_working", "High glucose that insulin is not lowering", privacy=HEALTH
)
_ANTIBODY_RESULTS = ("negative", "positive", "not_tested")
GAD_ANTIBODIES = Choice("gad_antibodies", "GAD antibodies", _ANTIBODY_RESULTS, privacy=HEALTH)
IA2_ANTIBODIES = Choice("ia2_antibodies", "IA-2 antibodies", _ANTIBODY_RESULTS, privacy=HEALTH)
