"""Who can join the NHS Diabetes Prevention Programme. A risk score alone qualifies nobody."""

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.rule import Guidance
from scoring.guidelines.common import weight
from scoring.guidelines.nice.cut_offs import PRIORITY_GLUCOSE, PRIORITY_HBA1C
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_SOURCE = "NHS Diabetes Prevention Programme"
_MAY_JOIN = _("You may be able to join a free prevention programme")


def _qualifies(case: Case) -> Mask:
    by_result = case.in_high_risk_band | (case.tested & case.remembered_raised)
    return case.screened & ~case.new_diabetes_range & (by_result | case.after_gestational)


def _excluded(case: Case) -> Mask:
    return case.people.yes(inputs.EATING_DISORDER, inputs.RECENT_BARIATRIC_SURGERY)


def _needs_gp_first(case: Case) -> Mask:
    """The programme aims at weight loss, so our bans on suggesting that apply to it too."""
    return weight.weight_loss_could_harm(case.people) & ~_excluded(case)


def _can_join(case: Case) -> Mask:
    return _qualifies(case) & ~_excluded(case) & ~_needs_gp_first(case)


def _has_priority(case: Case) -> Mask:
    people = case.people
    high = PRIORITY_HBA1C.reached(people) | PRIORITY_GLUCOSE.reached(people)
    return _can_join(case) & case.in_high_risk_band & high


GUIDANCE = (
    Guidance(
        name="programme_by_result",
        heading=_MAY_JOIN,
        text=_(
            "In England, the NHS Diabetes Prevention Programme helps people with a result like "
            "yours to eat well and be active. Ask your GP surgery to refer you."
        ),
        source=f"{_SOURCE}: a result in the high-risk band in the past 12 months [C]",
        allows_referral=True,
        applies=lambda case: _can_join(case) & ~case.after_gestational,
    ),
    Guidance(
        name="programme_after_gestational",
        heading=_MAY_JOIN,
        text=_(
            "In England, the NHS Diabetes Prevention Programme is open to people who had diabetes "
            "in pregnancy. You can sign up yourself, and you do not need a blood test to join."
        ),
        source=f"{_SOURCE} [C; S for self-referral]",
        allows_referral=True,
        applies=lambda case: _can_join(case) & case.after_gestational,
    ),
    Guidance(
        name="programme_priority",
        heading=_("You should be among the first to get a place"),
        text=_("If places are short, people with a result like yours come first."),
        source=f"NICE PH38: HbA1c from {PRIORITY_HBA1C} [S], or fasting glucose from "
        f"{PRIORITY_GLUCOSE} [C]",
        applies=_has_priority,
    ),
    Guidance(
        name="programme_after_birth",
        heading=_("You can get free support after the birth"),
        text=_(
            "In England, the NHS Diabetes Prevention Programme is open to people who had diabetes "
            "in pregnancy. You can sign up now and start after your baby is born."
        ),
        source=f"{_SOURCE} [S]",
        applies=lambda case: case.pregnant & case.after_gestational & ~case.diagnosed & ~case.child,
    ),
    Guidance(
        name="programme_ask_gp_first",
        heading=_("Ask your GP if a prevention programme would suit you"),
        text=_(
            "The NHS Diabetes Prevention Programme often aims at losing weight, which may not be "
            "good for you. Your GP can help you decide."
        ),
        source=f"{_SOURCE}: over 80, the referrer weighs the risk of weight loss [U]. We extend "
        "this to underweight and unplanned weight loss.",
        applies=lambda case: _qualifies(case) & _needs_gp_first(case),
    ),
    Guidance(
        name="programme_not_suitable",
        heading=_("Ask your GP for support that suits you"),
        text=_(
            "The NHS Diabetes Prevention Programme is not for people with an eating disorder, or "
            "who had weight-loss surgery in the past 2 years. Your GP can offer other help."
        ),
        source=f"{_SOURCE} [C for eating disorders, S for surgery]",
        applies=lambda case: _qualifies(case) & _excluded(case),
    ),
)
