"""NICE's HbA1c targets, and how often it has blood pressure checked."""

from scoring import inputs
from scoring.advice.rule import Guidance
from scoring.guidelines.common.measurements import PRESSURE_IN_DIABETES, pressure_in_range
from scoring.text import gettext_noop as _

GUIDANCE = (
    Guidance(
        name="hba1c_target",
        heading=_("Know your HbA1c target"),
        text=_(
            "The usual target is %(hba1c_target)s, or %(hba1c_target_if_hypos)s if your medicine "
            "can cause low blood sugar. It may be higher if you are older or frail. "
            "Have a test at least every 6 months."
        ),
        source="NICE NG28 [C]",
        applies=lambda case: case.adult_type2 & case.people.known(inputs.HBA1C),
    ),
    Guidance(
        name="pressure_in_range",
        heading=_("Your blood pressure is not high"),
        text=_("Have it checked at least every 5 years, or sooner if your GP surgery asks you to."),
        source="NICE NG136 [S]",
        applies=lambda case: (
            case.screened & pressure_in_range(case) & ~case.people.yes(inputs.BP_MEDICINE)
        ),
    ),
    PRESSURE_IN_DIABETES,
)
