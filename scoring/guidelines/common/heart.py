"""Heart risk in type 2 diabetes. No figure of ours is ever set against NICE's line for QRISK3."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import Purpose
from scoring.advice.rule import (
    Concern,
    Deadline,
    Level,
    Predicate,
    Rule,
    any_applies,
)
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.model import excluded
from scoring.published.cardiovascular import EXISTING_DISEASE
from scoring.published.egfr import egfr
from scoring.published.score2_diabetes import SCORE2_DIABETES
from scoring.published.ukpds_recalibrated import UKPDS_CHD_RECALIBRATED
from scoring.text import gettext_noop as _

_PURPOSES = (Purpose.HEART_RISK, Purpose.FILE)
_ESC = "ESC 2023 categories for SCORE2-Diabetes [S], which are not NICE's treatment threshold."
_HIGH_FROM = 0.10
_HIGH = f"{100 * _HIGH_FROM:g}%%"
_ASK_ABOUT_TREATMENT = _("Ask about your blood pressure, and if a statin would help.")
_IF_HEART_ATTACK = _(
    "Call %(emergency_number)s for chest pain, a drooping face, a weak arm or slurred speech."
)
_FULL_CHECK = _("Ask your GP surgery for a full heart check")


def _already_high(
    name: str, note: str, reason: str, source: str, criterion: str, applies: Predicate
) -> Rule:
    return Rule(
        name=name,
        level=Level.SEE_GP,
        concern=Concern.HEART,
        action=_("Ask your GP surgery how to protect your heart"),
        deadline=Deadline(
            _("Within a month, unless you have had a review this year"), wording.MONTH
        ),
        reason=reason,
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES, _IF_HEART_ATTACK),
        source=f"{source} {wording.OUR_DEADLINE}",
        criterion=f"Type 2 diabetes with {criterion}: high risk without a score",
        note=f"already high heart risk: {note}",
        finding=findings.of(
            inputs.HEART_DISEASE,
            inputs.STROKE,
            inputs.ARTERY_DISEASE,
            inputs.ALBUMINURIA,
            inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA,
            inputs.EGFR,
        ),
        purposes=_PURPOSES,
        is_exit=True,
        applies=lambda case: case.adult_type2 & applies(case),
    )


ALREADY_HIGH = (
    _already_high(
        "existing_cardiovascular_disease",
        "cardiovascular disease",
        _(
            "You have had a problem with your heart or blood vessels, so your risk is high and "
            "no score is needed. Treatment can do a lot to lower it."
        ),
        "NICE NG238 [C]; ESC 2023 [C].",
        "heart disease, stroke or peripheral artery disease",
        lambda case: EXISTING_DISEASE.applies(case.people),
    ),
    _already_high(
        "kidney_signs",
        "eGFR under %(reduced_egfr_number)s or albuminuria",
        _(
            "Your kidney tests mean that your heart risk is likely to be high, so no score is "
            "needed. Treatment can help protect both your heart and your kidneys."
        ),
        "NICE NG238 [S].",
        "eGFR under %(reduced_egfr)s or albuminuria",
        lambda case: (
            (case.egfr < case.cut_offs.reduced_egfr.limit) | case.people.yes(inputs.ALBUMINURIA)
        ),
    ),
    _already_high(
        "familial_hypercholesterolaemia",
        "familial hypercholesterolaemia",
        _(
            "The kind of high cholesterol that runs in families puts your heart at high risk, so "
            "no score is needed. Treatment can do a lot to lower it."
        ),
        "NICE NG238 [S].",
        "familial hypercholesterolaemia",
        lambda case: case.people.yes(inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA),
    ),
)


def already_high_risk(case: Case) -> Mask:
    return any_applies(ALREADY_HIGH, case)


def _no_model_fits(case: Case) -> Mask:
    models = (SCORE2_DIABETES, UKPDS_CHD_RECALIBRATED)
    score2, ukpds = (excluded(case.people, model.exclusions) for model in models)
    return case.adult_type2 & score2 & ukpds


def _unscored(case: Case) -> Mask:
    in_scope = case.adult_type2 | case.is_for(Purpose.HEART_RISK)
    return in_scope & np.isnan(case.cautious(SCORE2_DIABETES).value)


def _results_missing(case: Case) -> Mask:
    people = case.people
    needed = (inputs.SBP, inputs.TOTAL_CHOLESTEROL, inputs.HDL, inputs.HBA1C)
    total = sum((people[item] for item in needed), egfr(people))
    return _unscored(case) & np.isnan(total)


def _scored_high(case: Case) -> Mask:
    return case.cautious(SCORE2_DIABETES).value >= _HIGH_FROM


def _scored_lower(case: Case) -> Mask:
    return case.cautious(SCORE2_DIABETES).value < _HIGH_FROM


OUTSIDE_THE_MODELS = Rule(
    name="outside_heart_models",
    level=Level.SEE_GP,
    concern=Concern.HEART,
    action=_FULL_CHECK,
    deadline=wording.AT_NEXT_REVIEW,
    reason=_(
        "Our heart scores were not made for people of your age, or who got diabetes at the age "
        "you did. A figure could mislead you, and your GP can judge your risk better."
    ),
    steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
    source=f"NICE NG238: QRISK3 covers ages 25 to 84 [C]. {wording.OUR_DEADLINE}",
    criterion="Type 2 diabetes, outside both SCORE2-Diabetes (aged 40 to 69) and recalibrated "
    "UKPDS (diagnosed at 35 to 84)",
    note="outside the heart models' ages",
    purposes=_PURPOSES,
    is_exit=True,
    applies=_no_model_fits,
)

TO_DISCUSS = (
    Rule(
        name="high_heart_risk",
        level=Level.SEE_GP,
        concern=Concern.HEART,
        action=_("Talk to your GP surgery about lowering your heart risk"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your answers put you at high risk of a heart attack or stroke in the next 10 years. "
            "There is a lot that you and your GP can do to lower it."
        ),
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES, _IF_HEART_ATTACK),
        source=f"{_ESC} {wording.OUR_DEADLINE}",
        criterion=f"SCORE2-Diabetes {_HIGH} or more (ESC high or very high): assess with QRISK3",
        note="SCORE2-Diabetes high (ESC)",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        applies=_scored_high,
    ),
    Rule(
        name="heart_model_withdrawn",
        level=Level.SEE_GP,
        concern=Concern.HEART,
        action=_FULL_CHECK,
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We have taken our main heart score out of use, so we cannot say if your risk is high "
            "or low. This is nothing to do with your answers."
        ),
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
        source=f"Our reading: an unknown risk is not a low one. {wording.OUR_DEADLINE}",
        criterion="Type 2 diabetes, and SCORE2-Diabetes has been withdrawn: assess with QRISK3",
        note="known diabetes: heart model withdrawn",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        for_want_of_data=True,
        applies=lambda case: _unscored(case) & case.estimate(SCORE2_DIABETES).is_withdrawn,
    ),
    Rule(
        name="heart_results_missing",
        level=Level.SEE_GP,
        concern=Concern.HEART,
        action=_("Ask your GP surgery for your missing results"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "We need your blood pressure, cholesterol, HbA1c and kidney test to judge your heart "
            "risk well. At least one is missing, so we cannot say that your risk is low."
        ),
        steps=(_("If you have not had these tests in the past year, ask for them."),),
        source=f"Our reading: an unknown risk is not a low one. {wording.OUR_DEADLINE}",
        criterion="Type 2 diabetes, with systolic pressure, total or HDL cholesterol, HbA1c or "
        "eGFR unknown",
        note="known diabetes: results missing for heart risk",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        for_want_of_data=True,
        applies=_results_missing,
    ),
    Rule(
        name="heart_risk_uncertain",
        level=Level.SEE_GP,
        concern=Concern.HEART,
        action=_FULL_CHECK,
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Our main heart score does not fit your age, or needs an answer that we do not have. "
            "Your GP can judge your risk better than we can."
        ),
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
        source=f"NICE NG238: QRISK3 in type 2 diabetes [S]. Recalibrated UKPDS is approximate and "
        f"has no bands, so it never reassures. {wording.OUR_DEADLINE}",
        criterion="Type 2 diabetes, and SCORE2-Diabetes gives no figure: assess with QRISK3",
        note="known diabetes: no SCORE2-Diabetes figure",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        applies=_unscored,
    ),
)

_YEARLY_CHECKS = (
    inputs.HBA1C,
    inputs.TOTAL_CHOLESTEROL,
    inputs.EGFR,
    inputs.CREATININE,
    inputs.SBP,
)


def _results_out_of_date(case: Case) -> Mask:
    old: Mask = np.logical_or.reduce([case.old(item) for item in _YEARLY_CHECKS])
    return _scored_lower(case) & (old | ~case.recent(inputs.HBA1C))


TESTS_DUE = Rule(
    name="diabetes_checks_due",
    level=Level.BLOOD_TEST,
    concern=Concern.HEART,
    action=_("Ask your GP surgery if your diabetes checks are due"),
    deadline=wording.WITHIN_A_MONTH,
    reason=_(
        "Your score is not high, but it rests on a result that is over a year old or has no date. "
        "New tests will show where you are now."
    ),
    steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
    source=f"NICE NG28: HbA1c every 6 months [C]. The year is our reading. {wording.OUR_DEADLINE}",
    criterion=f"SCORE2-Diabetes under {_HIGH}, with an undated HbA1c or any result over a year old",
    note="known diabetes: results old or undated",
    finding=findings.of(*_YEARLY_CHECKS),
    recheck_months=12,
    purposes=_PURPOSES,
    needs_all_answers=True,
    applies=_results_out_of_date,
)

TO_KEEP_UP = (
    Rule(
        name="urine_test_missing",
        level=Level.SELF_CARE,
        concern=Concern.HEART,
        action=_("Ask about a urine test at your next diabetes review"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "Your score is not high, but it leaves out one test. Protein in your urine would "
            "mean that your heart risk is higher than it looks."
        ),
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
        source=f"NICE NG238: albuminuria means high risk [S]. {wording.OUR_DEADLINE}",
        criterion=f"SCORE2-Diabetes under {_HIGH}, and albuminuria unknown",
        note="SCORE2-Diabetes low or moderate (ESC), albuminuria unknown",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        applies=lambda case: _scored_lower(case) & ~case.people.known(inputs.ALBUMINURIA),
    ),
    Rule(
        name="lower_heart_risk",
        level=Level.SELF_CARE,
        concern=Concern.HEART,
        action=_("Go over your heart risk at your next diabetes review"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "Your score is not in the high range. Diabetes still adds to your risk, so it is "
            "worth checking each year."
        ),
        steps=(_ASK_ABOUT_TREATMENT, wording.KEEP_TAKING_MEDICINES),
        source=f"{_ESC} {wording.OUR_DEADLINE}",
        criterion=f"SCORE2-Diabetes under {_HIGH} (ESC low or moderate)",
        note="SCORE2-Diabetes low or moderate (ESC)",
        recheck_months=12,
        purposes=_PURPOSES,
        needs_all_answers=True,
        applies=_scored_lower,
    ),
)
