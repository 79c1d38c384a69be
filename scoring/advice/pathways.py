"""Where a rule is in force: the instruments by their slugs, and batch scoring."""

DIABETES_RISK = "diabetes-risk"
BLOOD_RESULTS = "blood-results"
DIABETES_TYPE = "diabetes-type"
HEART_RISK = "heart-risk"
BATCH = "batch"

POINT_SCORES = ("ada", "canrisk", "leicester", "ausdrisk", "findrisc")
"""Each is the slug of an instrument and the name of its model."""

SCREENING = (DIABETES_RISK, *POINT_SCORES)
WITH_SCORES = (*SCREENING, BATCH)
BEFORE_DIAGNOSIS = (*SCREENING, BLOOD_RESULTS, BATCH)
EVERYWHERE = (*SCREENING, BLOOD_RESULTS, DIABETES_TYPE, HEART_RISK, BATCH)
