"""Whom no model of a first cardiovascular event in type 2 diabetes describes."""

from scoring import inputs
from scoring.model import Exclusion
from scoring.populations import PREGNANT

EXISTING_DISEASE = Exclusion(
    "for people with no cardiovascular disease",
    lambda people: people.yes(inputs.HEART_DISEASE, inputs.STROKE, inputs.ARTERY_DISEASE),
)

FIRST_EVENT_IN_TYPE_2 = (
    Exclusion(
        "for type 2 diabetes",
        lambda people: people.among(inputs.DIABETES, "none", "type1", "unsure"),
    ),
    EXISTING_DISEASE,
    PREGNANT,
    Exclusion(
        "age at diagnosis is over age",
        lambda people: people[inputs.AGE_AT_DIAGNOSIS] > people[inputs.AGE],
    ),
)
