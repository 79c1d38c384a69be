"""Who needs a blood test whatever our model says, and when they need the next one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

import numpy as np

from scoring import inputs, recency
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import WITH_SCORES
from scoring.advice.rule import Concern, Deadline, Guidance, Level, Rule
from scoring.guidelines.ada.cut_offs import (
    CUT_OFFS,
    EVERYONE_FROM_AGE,
    NORMAL_RESULT_LASTS,
    SEVERE_OBESITY_BMI,
)
from scoring.guidelines.ada.sources import ADA
from scoring.guidelines.common import weight, wording
from scoring.guidelines.common.floor import blood_test_rule
from scoring.guidelines.common.screening import model_says_test, score_says_test
from scoring.kinds import Floats, Input, Mask
from scoring.text import gettext_noop as _

# "Other" holds Native American and Pacific Islander people.
_HIGHER_RISK_GROUPS = (*inputs.BLACK_GROUPS, *inputs.ASIAN_GROUPS, "hispanic", "other")
_EVERY_3_YEARS = "no normal result dated in the past 3 years"


def overweight(case: Case) -> Mask:
    return case.people.bmi >= weight.overweight_bmi(case.people, case.cut_offs)


def _risk_factors(case: Case) -> Mapping[str, Mask]:
    people, lines = case.people, CUT_OFFS
    high_reading = lines.high_systolic.reached(people) | lines.high_diastolic.reached(people)
    return {
        "close relative with diabetes": people.yes(inputs.FAMILY_DIABETES, inputs.CHILD_DIABETES),
        "ancestry": people.among(inputs.ETHNICITY, *_HIGHER_RISK_GROUPS),
        "cardiovascular disease": people.yes(
            inputs.HEART_DISEASE, inputs.STROKE, inputs.ARTERY_DISEASE
        ),
        "blood pressure": high_reading | people.yes(inputs.HIGH_BLOOD_PRESSURE, inputs.BP_MEDICINE),
        "low HDL": lines.risk_factor_hdl.under(people),
        "high triglycerides": lines.risk_factor_triglycerides.exceeded(people),
        "inactivity": people.no(inputs.ACTIVE),
        "severe obesity": people.bmi >= SEVERE_OBESITY_BMI,
    }


def _overweight_with_a_risk_factor(case: Case) -> Mask:
    return overweight(case) & reduce(np.logical_or, _risk_factors(case).values())


def _factors_found(case: Case, row: int) -> str:
    found = (name for name, holds in _risk_factors(case).items() if holds[row])
    return f"{findings.bmi(case, row)}, with {', '.join(found)}"


def _normal_on(case: Case) -> Floats:
    """The day of the newest normal result from the past 3 years, or NaN."""
    people = case.people
    doubted = case.measured_raised | case.low_glucose
    hba1c, glucose = (
        np.where(
            recency.recent(people, test, NORMAL_RESULT_LASTS) & ~doubted & ~unreliable,
            people[inputs.DATE_OF[test]],
            np.nan,
        )
        for test, unreliable in (
            (inputs.HBA1C, case.hba1c_unreliable),
            (inputs.FASTING_GLUCOSE, case.nobody),
        )
    )
    newest: Floats = np.fmax(hba1c, glucose)
    return newest


def normal_in_past_3_years(case: Case) -> Mask:
    return ~np.isnan(_normal_on(case))


_ROUTINE = (
    blood_test_rule(
        "test_from_35",
        reason=_("From age 35, everyone should have a blood sugar test at least every 3 years."),
        source=f"{ADA} [C].",
        criterion=f"Aged {EVERYONE_FROM_AGE} or over, {_EVERY_3_YEARS}",
        note=f"routine test from age {EVERYONE_FROM_AGE}",
        applies=lambda case: (
            (case.people[inputs.AGE] >= EVERYONE_FROM_AGE) & ~normal_in_past_3_years(case)
        ),
    ),
    blood_test_rule(
        "overweight_with_risk_factor",
        reason=_(
            "Your weight and at least one other answer raise your risk, so a test is wise. It "
            "does not mean that you have diabetes: only a blood test can tell."
        ),
        source=f"{ADA} [C; S for Pacific Islanders]. Counting every other or mixed ancestry, and "
        f"BMI {SEVERE_OBESITY_BMI} as severe obesity, is our reading.",
        criterion="BMI 25 or more (23 if Asian) with one of: a parent, sibling or child with "
        "diabetes; any ancestry but white; cardiovascular disease; pressure from %(high_pressure)s "
        "mmHg, diagnosed or treated; HDL under %(risk_factor_hdl)s; triglycerides over "
        f"%(risk_factor_triglycerides)s; inactivity; BMI {SEVERE_OBESITY_BMI} or more. With "
        f"{_EVERY_3_YEARS}",
        note="overweight with a risk factor",
        finding=_factors_found,
        applies=lambda case: _overweight_with_a_risk_factor(case) & ~normal_in_past_3_years(case),
    ),
)

# The public are asked only about the past year.
_IF_TESTED = _("If you had a normal test in the past 3 years, ask when your next one is due.")
ROUTINE_TESTS = tuple(replace(rule, steps=(_IF_TESTED, *rule.steps)) for rule in _ROUTINE)

OLDER_NORMAL_RESULT = Rule(
    name="normal_result_in_past_3_years",
    level=Level.SELF_CARE,
    concern=Concern.BLOOD_SUGAR,
    action=_("Keep up healthy habits, and check again 3 years after your test"),
    deadline=Deadline(_("3 years after your last test")),
    reason=_(
        "Your last blood sugar test was normal, and your answers do not point to a need for a new "
        "one yet."
    ),
    steps=(_("Check again sooner if your health changes."), wording.IF_SYMPTOMS_START),
    source=f"{ADA}: repeat a normal test within 3 years [C]. That a high modelled risk brings it "
    "forward is our reading.",
    criterion="A normal result dated 1 to 3 years ago, and no other reason to test",
    note="normal result in the past 3 years",
    finding=findings.blood_sugar,
    recheck_months=36,
    tested_on=_normal_on,
    purposes=WITH_SCORES,
    needs_all_answers=True,
    applies=lambda case: case.untested & normal_in_past_3_years(case),
)


def _none_due_yet(case: Case) -> Mask:
    young = case.people[inputs.AGE] < EVERYONE_FROM_AGE
    yearly = case.people.yes(inputs.GESTATIONAL_DIABETES, inputs.HIGH_GLUCOSE_EVER)
    due = yearly | _overweight_with_a_risk_factor(case) | model_says_test(case)
    due |= score_says_test(case)
    return case.untested & case.is_for(*WITH_SCORES) & young & ~due


OTHER_REASONS = Guidance(
    name="other_reasons_to_test",
    heading=_("Other reasons to ask for a test"),
    text=_(
        "Everyone should have a test from age 35. Ask your doctor about one now if you have heart "
        "disease, polycystic ovary syndrome (PCOS), fatty liver, or dark, thick skin on your neck. "
        "Ask too if you have HIV or gum disease, take steroids, or have had pancreatitis."
    ),
    source=f"{ADA}: risk factors, and conditions to watch, that we may not have asked about [C, S]",
    applies=_none_due_yet,
)


def worth_asking(case: Case) -> Mask:
    unanswered = (~case.people.known(item) for item in WORST_ANSWERS)
    if_asian = ~case.people.known(inputs.ETHNICITY) & (
        case.people.bmi >= weight.LOWER_OVERWEIGHT_BMI
    )
    could_be_overweight = overweight(case) | if_asian
    return could_be_overweight & reduce(np.logical_or, unanswered) & ~normal_in_past_3_years(case)


WORST_ANSWERS: dict[Input, float] = {
    inputs.ETHNICITY: inputs.ETHNICITY.position("asian"),
    inputs.FAMILY_DIABETES: 1,
    inputs.HIGH_BLOOD_PRESSURE: 1,
    inputs.ACTIVE: 0,
}
