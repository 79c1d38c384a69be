"""The referral policy: a versioned table of rules, applied to one person or a million."""

from scoring.advice.advising import Advice, advise, interruption
from scoring.advice.guidance import GUIDANCE
from scoring.advice.policy import POLICY_VERSION, RULES
from scoring.advice.rule import Guidance, Level, Rule

__all__ = [
    "GUIDANCE",
    "POLICY_VERSION",
    "RULES",
    "Advice",
    "Guidance",
    "Level",
    "Rule",
    "advise",
    "interruption",
]
