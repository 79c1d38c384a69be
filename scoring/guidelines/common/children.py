"""Under 18s. Each gets one piece of advice about blood sugar, worded for a parent."""

from scoring.advice import findings
from scoring.advice.rule import Concern, Deadline, Level, Predicate, Rule
from scoring.guidelines.common import wording
from scoring.text import gettext_noop as _

_IF_YOU_ARE_THE_CHILD = _("If you are under 18, show this to a parent or an adult you trust.")
_IF_VERY_ILL = _(
    "Call %(emergency_number)s if your child breathes fast, gets sleepy or confused, or is being "
    "sick as well as thirsty."
)
_IF_SYMPTOMS_START = _(
    "If your child gets very thirsty, pees much more or loses weight, call their GP surgery or "
    "%(urgent_number)s that day."
)
# The questions can end before they have asked about diabetes.
_IF_SICK_WITH_DIABETES = _(
    "If your child has diabetes and is being sick or has stomach pain, call %(emergency_number)s."
)


def _today(name: str, note: str, reason: str, criterion: str, applies: Predicate) -> Rule:
    return Rule(
        name=name,
        level=Level.SAME_DAY,
        concern=Concern.BLOOD_SUGAR,
        action=_("Call your child's GP surgery or %(urgent_number)s today"),
        deadline=wording.TODAY,
        reason=reason,
        steps=(
            _("Ask for a finger-prick test of blood sugar and ketones today."),
            _IF_VERY_ILL,
            _IF_YOU_ARE_THE_CHILD,
        ),
        source=wording.TYPE1_SOURCE,
        criterion=criterion,
        note=note,
        finding=findings.sugar_and_symptoms,
        applies=lambda case: case.child & applies(case),
    )


SAME_DAY = (
    _today(
        "symptoms_in_child_with_diabetes",
        "thirst, urination or weight loss in a child with diabetes",
        _(
            "In a child with diabetes, thirst, peeing a lot or weight loss can mean that blood "
            "sugar is too high. Tell their diabetes team today as well."
        ),
        "Under 18 with known diabetes, and thirst, frequent urination or unplanned weight loss",
        lambda case: case.diagnosed & (case.thirst_or_urination | case.losing_weight),
    ),
    _today(
        "thirst_in_child",
        "thirst or urination in a child",
        _(
            "In a child or young person, being very thirsty or peeing a lot can be a sign of "
            "type 1 diabetes. It can get worse fast, so it needs a test today."
        ),
        "Thirst or frequent urination under 18",
        lambda case: case.thirst_or_urination,
    ),
    _today(
        "weight_loss_in_child",
        "weight loss in a child",
        _(
            "Weight loss in a child or young person has many causes. One is type 1 diabetes, "
            "which can get worse fast. A quick test today can check for it."
        ),
        "Unplanned weight loss under 18",
        lambda case: case.losing_weight,
    ),
    _today(
        "high_result_in_child",
        "result in the diabetes range in a child",
        _("A result this high in a child or young person needs to be checked today."),
        "Under 18, no diagnosis, and a result in the diabetes range",
        lambda case: case.new_diabetes_range,
    ),
)

EXITS = (
    Rule(
        name="symptoms_in_child",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Take your child to see a GP"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_(
            "Symptoms like these have many causes, and diabetes is one of them. This check is "
            "made for adults, so a GP needs to see your child."
        ),
        steps=(
            _("Tell them when the symptoms began, and ask about a blood sugar test."),
            _IF_SYMPTOMS_START,
            _IF_SICK_WITH_DIABETES,
            _IF_YOU_ARE_THE_CHILD,
        ),
        source=f"Our reading of {wording.HEALTH_CHECK} [S]. {wording.OUR_DEADLINE}",
        criterion="Under 18, with repeated thrush, slow healing or blurred vision",
        note="symptoms in a child",
        finding=findings.sugar_and_symptoms,
        is_exit=True,
        applies=lambda case: case.child & case.symptoms,
    ),
    Rule(
        name="under_18",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Talk to a GP or school nurse"),
        deadline=Deadline(_("Within a week, if you are worried"), wording.WEEK),
        reason=_(
            "This check is made for adults, so it cannot give a true answer for anyone under 18. "
            "A GP or nurse can help instead."
        ),
        steps=(_IF_SYMPTOMS_START, _IF_SICK_WITH_DIABETES, _IF_YOU_ARE_THE_CHILD),
        source="NICE PH38 covers adults, and HbA1c is unreliable in children [C]. "
        f"{wording.OUR_DEADLINE}",
        criterion="Under 18",
        note="under 18",
        is_exit=True,
        applies=lambda case: case.child,
    ),
)
