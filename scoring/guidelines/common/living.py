"""Staying safe and well: insulin, minor symptoms, weight, smoking and habits."""

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.pathway import Purpose
from scoring.advice.rule import Guidance
from scoring.guidelines.common import weight
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def _may_lose_weight(case: Case) -> Mask:
    # While the type is in question, falling weight is a sign to report and not a goal.
    settled = ~case.type1 & ~case.unsure & ~case.is_for(Purpose.DIABETES_TYPE)
    overweight = weight.may_suggest_weight_loss(case.people, case.cut_offs)
    return overweight & settled & ~case.new_diabetes_range


def _in_obesity_range(case: Case) -> Mask:
    return case.people.bmi >= weight.obesity_bmi(case.people, case.cut_offs)


SAFETY = (
    Guidance(
        name="keep_taking_insulin",
        heading=_("Never stop your insulin"),
        text=_(
            "Nothing here is a reason to stop or cut down insulin. If you take it, only change "
            "it in the way your diabetes team has told you."
        ),
        source="Our reading: no check can show that insulin is safe to stop.",
        beside_urgent_advice=True,
        applies=lambda case: (
            case.type1
            | case.people.yes(inputs.INSULIN)
            | (case.diagnosed & case.is_for(Purpose.DIABETES_TYPE))
        ),
    ),
    Guidance(
        name="vomiting_alone",
        heading=_("If you are being sick or have stomach pain"),
        text=_(
            "This check cannot tell you the cause. Call %(urgent_number)s if it is bad, if it "
            "does not get better, or if you cannot keep drinks down."
        ),
        source="Our reading: with no sign of diabetes, this alone is not an emergency.",
        applies=lambda case: case.people.yes(inputs.VOMITING),
    ),
    Guidance(
        name="tiredness_alone",
        heading=_("If you stay tired"),
        text=_(
            "Feeling tired is common and has many causes. See a GP if it has gone on for weeks "
            "or gets in the way of your life."
        ),
        source="Our reading: tiredness alone does not raise the advice.",
        applies=lambda case: case.people.yes(inputs.TIREDNESS) & ~case.symptoms,
    ),
)

HABITS = (
    Guidance(
        name="stop_smoking",
        heading=_("Get help to stop smoking"),
        text=_(
            "Stopping smoking is one of the best things you can do for your health. A pharmacy "
            "or your GP surgery can tell you about free help."
        ),
        source="General health advice, in our words",
        applies=lambda case: (
            case.people.among(inputs.SMOKING, "current") | case.people.yes(inputs.SMOKES_DAILY)
        ),
    ),
    Guidance(
        name="overweight",
        heading=_("Losing a little weight could help"),
        text=_(
            "Your weight is above the healthy range for your height and background. Small "
            "changes that you can keep up work best."
        ),
        source="NICE NG246: overweight from BMI 25, or 23 in Asian and Black groups [C]",
        applies=lambda case: _may_lose_weight(case) & ~_in_obesity_range(case),
    ),
    Guidance(
        name="obesity",
        heading=_("You can get help with your weight"),
        text=_(
            "Your weight is well above the healthy range for your height and background. Losing "
            "even a little can help, and your GP surgery can tell you about support."
        ),
        source="NICE NG246: obesity from BMI 30, or 27.5 in Asian and Black groups [C]",
        applies=lambda case: _may_lose_weight(case) & _in_obesity_range(case),
    ),
    Guidance(
        name="underweight",
        heading=_("Your weight is low for your height"),
        text=_(
            "Do not try to lose weight. Talk to your GP surgery about it, above all if your "
            "weight has dropped."
        ),
        source="BMI under 18.5, the usual line. The advice is ours.",
        applies=lambda case: (
            (case.people.bmi < weight.UNDERWEIGHT_BMI) & ~case.child & ~case.pregnant
        ),
    ),
    Guidance(
        name="healthy_habits",
        heading=_("Healthy habits that help"),
        text=_(
            "Be active on most days, in a way that suits you. Eat plenty of vegetables and "
            "whole grains, and choose water over sugary drinks."
        ),
        source="NICE PH38: brief advice [U], in our words",
        applies=lambda case: (
            (case.screened | case.adult_type2)
            & ~case.low_glucose
            & ~case.losing_weight
            & ~case.people.yes(inputs.EATING_DISORDER)
            & ~(case.people.bmi < weight.UNDERWEIGHT_BMI)
        ),
    ),
)
