"""Who can join the CDC's National Diabetes Prevention Program, and Medicare's."""

import numpy as np

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.rule import Guidance
from scoring.guidelines.ada.cut_offs import CUT_OFFS
from scoring.guidelines.ada.screening import overweight
from scoring.guidelines.common import weight
from scoring.kinds import Mask
from scoring.published.ada import ADA
from scoring.text import gettext_noop as _

_SOURCE = "CDC National Diabetes Prevention Program: BMI from 25 (23 if Asian)"
_MAY_JOIN = _("You may be able to join a prevention program")
_WITH_PREDIABETES = _(
    "The National Diabetes Prevention Program helps people with prediabetes and extra weight to "
    "eat well and be active. Ask your doctor's office if you can join."
)


def _in_scope(case: Case) -> Mask:
    return case.screened & ~case.new_diabetes_range


def _by_result(case: Case) -> Mask:
    return case.in_high_risk_band | (case.tested & case.remembered_raised)


def _by_risk_test(case: Case) -> Mask:
    return case.cautious(ADA).low >= ADA.bands[-1].lowest


def suits(case: Case) -> Mask:
    """They are heavy enough to join, and losing weight would not harm them."""
    return _in_scope(case) & overweight(case) & ~weight.programme_could_harm(case.people)


def _weight_unknown(case: Case) -> Mask:
    unknown = np.isnan(case.people.bmi) & ~weight.programme_could_harm(case.people)
    return _in_scope(case) & unknown & _by_result(case)


def _needs_a_doctor_first(case: Case) -> Mask:
    qualifies = overweight(case) & (_by_result(case) | case.after_gestational | _by_risk_test(case))
    return _in_scope(case) & qualifies & weight.programme_could_harm(case.people)


def _medicare_covers(case: Case) -> Mask:
    people = case.people
    hba1c, glucose = (
        case.recent(test) & ~case.point_of_care(test)
        for test in (inputs.HBA1C, inputs.FASTING_GLUCOSE)
    )
    hba1c &= case.raised_hba1c & ~case.hba1c_unreliable
    glucose &= CUT_OFFS.medicare_glucose.reached(people)
    kidney_failure = people.yes(inputs.ADVANCED_KIDNEY_DISEASE) | (
        case.egfr < CUT_OFFS.kidney_failure_egfr.limit
    )
    return suits(case) & (hba1c | glucose) & ~kidney_failure


GUIDANCE = (
    Guidance(
        name="programme_by_result",
        heading=_MAY_JOIN,
        text=_WITH_PREDIABETES,
        source=f"{_SOURCE}, and a prediabetes result in the past year [C]",
        allows_referral=True,
        applies=lambda case: suits(case) & _by_result(case),
    ),
    Guidance(
        name="programme_if_overweight",
        heading=_MAY_JOIN,
        text=_WITH_PREDIABETES,
        source=f"{_SOURCE} [C]. With no BMI we mention it, and list nobody for referral.",
        applies=_weight_unknown,
    ),
    Guidance(
        name="programme_after_gestational",
        heading=_MAY_JOIN,
        text=_(
            "The National Diabetes Prevention Program is open to people like you who had diabetes "
            "in pregnancy. You do not need a blood test to join."
        ),
        source=f"{_SOURCE}, and past gestational diabetes [C]",
        allows_referral=True,
        applies=lambda case: suits(case) & case.after_gestational & ~_by_result(case),
    ),
    Guidance(
        name="programme_by_risk_test",
        heading=_MAY_JOIN,
        text=_(
            "The National Diabetes Prevention Program helps people with answers like yours to eat "
            "well and be active. It does not take the place of a blood test."
        ),
        source=f"{_SOURCE}, and {ADA.test_from} or more on the CDC's risk test [C]. Listing them "
        "for referral only after a blood test is our reading.",
        applies=lambda case: (
            suits(case) & _by_risk_test(case) & ~_by_result(case) & ~case.after_gestational
        ),
    ),
    Guidance(
        name="programme_medicare",
        heading=_("If you have Medicare"),
        text=_("Medicare may pay for a prevention program for people with a result like yours."),
        source="Medicare Diabetes Prevention Program: the same BMI, a prediabetes A1C or fasting "
        f"glucose from {CUT_OFFS.medicare_glucose.stated(CUT_OFFS.stated_in)} in the past year, "
        "and no end-stage kidney disease [C]",
        applies=_medicare_covers,
    ),
    Guidance(
        name="programme_ask_doctor_first",
        heading=_("Ask your doctor for support that suits you"),
        text=_(
            "Prevention programs aim at losing weight, which may not be good for you. Your doctor "
            "can help you decide."
        ),
        source="Our reading: over 80, or with unplanned weight loss, an eating disorder or recent "
        "weight-loss surgery.",
        applies=_needs_a_doctor_first,
    ),
)
