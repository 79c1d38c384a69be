"""The referral policy: every rule, in order of precedence."""

from scoring.advice.rule import Rule
from scoring.advice.rules import exits, urgent

POLICY_VERSION = "1"

RULES: tuple[Rule, ...] = (
    *urgent.EMERGENCIES,
    *urgent.SAME_DAY,
    urgent.KETONES_TO_RETEST,
    exits.REMEMBERED_DIABETES_RANGE,
    *exits.RULES,
)
