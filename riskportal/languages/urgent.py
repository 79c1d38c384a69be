"""Emergency and same-day advice, which a language must have before it is turned on."""

from riskportal.languages.sentences import Sentence
from scoring.advice import Level, Rule
from scoring.apps import guideline_in_force


def urgent_rules() -> list[Rule]:
    return [rule for rule in guideline_in_force().rules if rule.level >= Level.SAME_DAY]


def urgent_sentences() -> set[Sentence]:
    wording = guideline_in_force().wording
    return {
        Sentence(text).reworded(wording) for rule in urgent_rules() for text in rule.patient_texts
    }
