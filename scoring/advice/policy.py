"""The referral policy: every rule, in order of precedence."""

from scoring.advice.rule import Rule
from scoring.advice.rules import diagnosed, exits, heart, results, screening, symptoms, urgent

POLICY_VERSION = "1"
"""Change it with any rule or guidance: stored results and a clinician's approval both name it."""

RULES: tuple[Rule, ...] = (
    *urgent.EMERGENCIES,
    # Same day
    *urgent.SAME_DAY,
    *diagnosed.SAME_DAY,
    urgent.KETONES_TO_RETEST,
    # See a GP: within a week, then the exits, then what can wait
    exits.REMEMBERED_DIABETES_RANGE,
    results.DIABETES_RANGE,
    *symptoms.RULES,
    diagnosed.VERY_HIGH_HBA1C,
    symptoms.PANCREAS,
    *exits.RULES,
    *heart.ALREADY_HIGH,
    heart.OUTSIDE_THE_MODELS,
    diagnosed.TYPE_IN_DOUBT,
    results.RAISED_BUT_UNSETTLED,
    results.HIGH_RISK_BAND,
    results.VERY_HIGH_CHOLESTEROL,
    *heart.TO_DISCUSS,
    diagnosed.ABOVE_TARGET,
    *results.PRESSURE,
    *diagnosed.TYPE_REVIEWS,
    # Blood test
    *results.TESTS_TO_REPEAT,
    *screening.TESTS,
    # Self-care
    *screening.NO_TEST_NOW,
    *heart.TO_KEEP_UP,
)
