"""The US stages of blood pressure. The shared rules give the advice from stage 1 upward."""

from dataclasses import replace

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.rule import Guidance, Rule
from scoring.guidelines.ada.cut_offs import CUT_OFFS
from scoring.guidelines.ada.sources import ADA, SOURCES
from scoring.guidelines.common import vital_signs
from scoring.guidelines.common.measurements import pressure_in_range
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def _stage_2(case: Case) -> Mask:
    people = case.people
    return CUT_OFFS.stage_2_systolic.reached(people) | CUT_OFFS.stage_2_diastolic.reached(people)


STAGE_2: Rule = replace(
    vital_signs.HIGH_PRESSURE,
    name="high_pressure_stage_2",
    source=SOURCES[vital_signs.HIGH_PRESSURE.name],
    criterion="Systolic from %(stage_2_systolic)s or diastolic from %(stage_2_diastolic)s",
    note="pressure in the stage 2 range",
    applies=_stage_2,
)


def _under_stage_1(case: Case, *, elevated: bool) -> Mask:
    untreated = case.screened & ~case.people.yes(inputs.BP_MEDICINE)
    in_band: Mask = CUT_OFFS.elevated_systolic.reached(case.people) == elevated
    return untreated & pressure_in_range(case) & in_band


GUIDANCE = (
    Guidance(
        name="pressure_elevated",
        heading=_("Your blood pressure is a little above normal"),
        text=_(
            "A normal top number is under %(elevated_systolic_number)s. Being active and eating "
            "less salt can help. Have it checked at your next visit."
        ),
        source=f"{ADA}: elevated [C]. The advice is ours.",
        applies=lambda case: _under_stage_1(case, elevated=True),
    ),
    Guidance(
        name="pressure_in_range",
        heading=_("Your blood pressure is not high"),
        text=_("Have it checked when you see your doctor."),
        source=f"{ADA}: normal [C]. The advice is ours.",
        applies=lambda case: _under_stage_1(case, elevated=False),
    ),
)
