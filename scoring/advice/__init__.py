"""The referral policy: a versioned table of rules, applied to one person or a million."""

from scoring.advice.advising import Advice, advise, interruption
from scoring.advice.figures import main_model, patient_figures, still_needed
from scoring.advice.guidance import GUIDANCE
from scoring.advice.left_out import LEFT_OUT
from scoring.advice.policy import POLICY_VERSION, RULES
from scoring.advice.rule import Guidance, Level, Rule

__all__ = [
    "GUIDANCE",
    "LEFT_OUT",
    "POLICY_VERSION",
    "RULES",
    "Advice",
    "Guidance",
    "Level",
    "Rule",
    "advise",
    "interruption",
    "main_model",
    "patient_figures",
    "still_needed",
]
