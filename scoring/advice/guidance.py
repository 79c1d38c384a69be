"""What is worth knowing beside the advice."""

from scoring import inputs
from scoring.advice.rule import Guidance
from scoring.text import gettext_noop as _

GUIDANCE = (
    Guidance(
        name="keep_taking_insulin",
        heading=_("Never stop your insulin"),
        text=_("Nothing here is a reason to stop or cut down your insulin."),
        source="Our reading",
        beside_urgent_advice=True,
        applies=lambda case: case.type1 | case.people.yes(inputs.INSULIN),
    ),
)
