"""Results other than raised blood sugar that are out of range.

A practice's letter replaces the advice with its decision and keeps only what the results mean.
Without these it would name the normal results alone.
"""

from scoring.advice.rule import Guidance, Predicate, any_applies
from scoring.guidelines.common import routine_bloods
from scoring.guidelines.common.vital_signs import low_pressure, pressure_over_limit
from scoring.text import gettext_noop as _


def _meaning(name: str, heading: str, text: str, applies: Predicate) -> Guidance:
    return Guidance(
        name=f"{name}_out_of_range",
        heading=heading,
        text=text,
        source="The line is that of our rule on the same result",
        applies=applies,
    )


GUIDANCE = (
    _meaning(
        "glucose",
        _("Your blood sugar result is low"),
        _("Low means under %(low_glucose)s."),
        lambda case: case.low_glucose,
    ),
    _meaning(
        "cholesterol",
        _("Your cholesterol is high"),
        _("It is over %(high_cholesterol)s."),
        lambda case: case.cut_offs.high_cholesterol.exceeded(case.people),
    ),
    _meaning(
        "triglycerides",
        _("Your blood fats (triglycerides) are high"),
        _("They are %(raised_triglycerides)s or more."),
        lambda case: case.cut_offs.raised_triglycerides.reached(case.people),
    ),
    _meaning(
        "high_pressure",
        _("Your blood pressure reading is high"),
        _("High starts at %(high_pressure)s, on either number."),
        pressure_over_limit,
    ),
    _meaning(
        "low_pressure",
        _("Your blood pressure reading is low"),
        _("Low means under %(low_pressure)s, on either number."),
        lambda case: low_pressure(case) & ~pressure_over_limit(case),
    ),
    _meaning(
        "egfr",
        _("Your kidney test is below the usual range"),
        _("The usual range for eGFR starts at %(reduced_egfr_number)s."),
        lambda case: case.egfr < case.cut_offs.reduced_egfr.limit,
    ),
    _meaning(
        "routine_bloods",
        _("A liver test or white cell count is outside the usual range"),
        _("The range can differ a little from one lab to the next."),
        lambda case: any_applies((*routine_bloods.SAME_DAY, *routine_bloods.TO_REPEAT), case),
    ),
)
