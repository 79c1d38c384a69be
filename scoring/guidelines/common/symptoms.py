"""Symptoms that need a GP soon, and not today."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import pregnancy, weight, wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_SOURCE = f"{wording.HEALTH_CHECK} [S]. {wording.OUR_DEADLINE}"
_LISTED = "thirst, frequent urination, weight loss, repeated thrush, slow healing or blurred vision"
_IF_THIRST_WORSENS = _(
    "Call your GP surgery or %(urgent_number)s the same day if your symptoms get worse fast."
)


def _pancreas_signs(case: Case) -> Mask:
    people = case.people
    new_diabetes = case.newly_diagnosed | case.new_diabetes_range
    weight_loss = case.losing_weight | (
        case.newly_diagnosed & people.yes(inputs.WEIGHT_LOSS_AT_DIAGNOSIS)
    )
    return (people[inputs.AGE] >= 60) & weight_loss & (new_diabetes | people.yes(inputs.VOMITING))


RULES = (
    Rule(
        name="symptoms_with_raised_result",
        level=Level.SEE_GP,
        concern=Concern.BLOOD_SUGAR,
        action=_("Ask your GP surgery for an urgent appointment"),
        deadline=wording.WITHIN_2_DAYS,
        reason=_(
            "Your blood sugar was raised, and you have symptoms. It may have gone up since "
            "your test, so it needs to be checked again."
        ),
        steps=(_("Tell them about your symptoms and your test result."), _IF_THIRST_WORSENS),
        source=_SOURCE,
        criterion=f"No diagnosis, a result in the high-risk band, and {_LISTED}",
        note="symptoms with a raised result",
        finding=findings.sugar_and_symptoms,
        applies=lambda case: (
            case.screened & case.symptoms & (case.measured_raised | case.remembered_raised)
        ),
    ),
    Rule(
        name="symptoms_with_diabetes",
        level=Level.SEE_GP,
        concern=Concern.BLOOD_SUGAR,
        action=_("Talk to your GP or diabetes team"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_(
            "Your symptoms can mean that your blood sugar is too high. Your treatment may need "
            "to change."
        ),
        steps=(
            _("Check your feet, and call today if you find a cut, sore or swelling."),
            wording.KEEP_TAKING_MEDICINES,
            _IF_THIRST_WORSENS,
            wording.IF_VERY_ILL,
        ),
        source=f"Our reading of {wording.HEALTH_CHECK} [S]. {wording.OUR_DEADLINE}",
        criterion=f"Known diabetes, and {_LISTED}",
        note="symptoms in known diabetes",
        finding=findings.sugar_and_symptoms,
        applies=lambda case: case.symptoms & case.diagnosed & ~case.child,
    ),
    Rule(
        name="symptoms",
        level=Level.SEE_GP,
        concern=Concern.BLOOD_SUGAR,
        action=_("See a GP about your symptoms"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_(
            "Symptoms like yours have many causes, and diabetes is one of them. They need to "
            "be checked, even if a risk score or a past test looks fine."
        ),
        steps=(
            _("Tell them when your symptoms began, and ask about a blood sugar test."),
            _IF_THIRST_WORSENS,
        ),
        source=_SOURCE,
        criterion=f"Any of {_LISTED}, whatever the score or a normal result",
        note="symptoms",
        finding=findings.sugar_and_symptoms,
        applies=lambda case: case.symptoms & ~case.child & ~pregnancy.signs_of_pre_eclampsia(case),
    ),
)

PANCREAS = Rule(
    name="weight_loss_from_60",
    level=Level.SEE_GP,
    concern=Concern.PANCREAS,
    action=_("Tell your GP about your weight loss"),
    deadline=wording.WITHIN_A_WEEK,
    reason=_(
        "At your age, weight loss with new high blood sugar or stomach trouble needs a closer "
        "look. Your GP may offer a quick scan to check your pancreas."
    ),
    source=f"NICE NG12, 1.2.5 [C]; urgent means within 2 weeks [S]. {wording.OUR_DEADLINE}",
    criterion="Aged 60 or over with weight loss, and new diabetes, vomiting or stomach pain: "
    "consider urgent direct-access CT of the pancreas, or ultrasound, within 2 weeks",
    note="60 or over with weight loss: consider urgent CT (NG12)",
    finding=findings.together(
        findings.of(inputs.WEIGHT_LOSS_AT_DIAGNOSIS, inputs.VOMITING), findings.sugar_and_symptoms
    ),
    applies=_pancreas_signs,
)

VERY_LOW_WEIGHT = Rule(
    name="very_low_weight",
    level=Level.SEE_GP,
    concern=Concern.WEIGHT,
    action=_("See a GP about your weight"),
    deadline=wording.WITHIN_2_WEEKS,
    reason=_("Your weight is very low for your height. A GP can look for a cause, and help."),
    source="WHO Nutrition Landscape Information System: a BMI under 16 carries a markedly higher "
    f"risk of illness and death [C]. The referral is ours. {wording.OUR_DEADLINE}",
    criterion=f"An adult with a BMI under {weight.VERY_LOW_BMI}",
    note=f"BMI under {weight.VERY_LOW_BMI}",
    finding=findings.bmi,
    applies=lambda case: (case.people.bmi < weight.VERY_LOW_BMI) & ~case.child,
)
