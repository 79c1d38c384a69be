"""The engine: a guideline's rules in, advice out, for one person or a million."""

from scoring.advice.advising import Advice, advise, could_be_more_urgent, floor_level, interruption
from scoring.advice.figures import main_model, patient_figures, still_needed
from scoring.advice.guideline import Guideline, Options
from scoring.advice.pathway import FILE, Pathway, Purpose
from scoring.advice.rule import Deadline, Guidance, Level, PracticeAction, Rule

__all__ = [
    "FILE",
    "Advice",
    "Deadline",
    "Guidance",
    "Guideline",
    "Level",
    "Options",
    "Pathway",
    "PracticeAction",
    "Purpose",
    "Rule",
    "advise",
    "could_be_more_urgent",
    "floor_level",
    "interruption",
    "main_model",
    "patient_figures",
    "still_needed",
]
