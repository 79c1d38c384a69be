"""The shared rules that come before a guideline's own reasons to test, in order of precedence."""

from scoring.guidelines.common import (children, diagnosed, exits, feet, glucose, heart, kidneys, lipids, pregnancy, results, routine_bloods, symptoms, urgent, vital_signs,)

RULES = (
    glucose.LOW_AND_CONFUSED,
    vital_signs.CHEST_PAIN,
    *urgent.EMERGENCIES,
    glucose.CRISIS,
    feet.EMERGENCY,
    # Same day
    *glucose.SAME_DAY,
    *children.SAME_DAY,
    *urgent.SAME_DAY,
    pregnancy.PRE_ECLAMPSIA,
    *vital_signs.SAME_DAY,
    kidneys.SAME_DAY,
    lipids.SAME_DAY,
    *routine_bloods.SAME_DAY,
    feet.SAME_DAY,
    *diagnosed.SAME_DAY,
    urgent.KETONES_TO_RETEST,
    # See a GP. Within one concern the first that applies is told.
    exits.REMEMBERED_DIABETES_RANGE,
    results.DIABETES_RANGE,
    pregnancy.RAISED_GLUCOSE,
    *symptoms.RULES,
    diagnosed.VERY_HIGH_HBA1C,
    symptoms.PANCREAS,
    *children.EXITS,
    *exits.RULES,
    *heart.ALREADY_HIGH,
    heart.OUTSIDE_THE_MODELS,
    diagnosed.TYPE_IN_DOUBT,
    *results.HIGH_RISK_BAND,
    results.RAISED_BUT_UNSETTLED,
    *kidneys.TO_REVIEW,
    *lipids.TO_REVIEW,
    *heart.TO_DISCUSS,
    diagnosed.ABOVE_TARGET,
    *glucose.TO_REVIEW,
    *vital_signs.TO_REVIEW,
    symptoms.VERY_LOW_WEIGHT,
    *diagnosed.TYPE_REVIEWS,
    *routine_bloods.TO_REPEAT,
    # Blood test
    glucose.INCONCLUSIVE,
    *results.TESTS_TO_REPEAT,
)
