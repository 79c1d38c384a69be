"""After a diagnosis: whether the type is in doubt, and whether treatment is working."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import Purpose
from scoring.advice.rule import Concern, Level, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Floats, Mask
from scoring.text import gettext_noop as _

_KEEP_INSULIN = _("If you take insulin, keep taking it.")


def _type_in_question(case: Case) -> Mask:
    return case.newly_diagnosed & ~case.type1


def _features(case: Case) -> Floats:
    # Age and build alone are too common to act on where the ages merely imply a new diagnosis.
    return np.where(case.people.yes(inputs.NEWLY_DIAGNOSED), case.type1_features, 0)


def _well_and_mild(case: Case) -> Mask:
    """No symptom, and an HbA1c that is known to be only a little high."""
    people, line = case.people, case.cut_offs.hba1c_to_review
    then = line.on(inputs.HBA1C_AT_DIAGNOSIS)
    high = line.reached(people) | then.reached(people)
    high |= case.glucose_reaches(case.cut_offs.very_high_glucose)
    return (line.under(people) | then.under(people)) & ~high & ~case.symptoms


def _signs_of_type1(case: Case) -> Mask:
    people = case.people
    signs = (
        people.yes(inputs.KETONES_AT_DIAGNOSIS, inputs.WEIGHT_LOSS_AT_DIAGNOSIS)
        | case.losing_weight
        | people.among(inputs.GAD_ANTIBODIES, "positive")
        | people.among(inputs.IA2_ANTIBODIES, "positive")
    )
    unprotected = (_features(case) >= 2) & ~people.yes(inputs.INSULIN) & ~_well_and_mild(case)
    return _type_in_question(case) & (signs | unprotected)


SAME_DAY = (
    Rule(
        name="type1_without_insulin",
        level=Level.SAME_DAY,
        concern=Concern.DIABETES_TYPE,
        action=wording.CALL_TEAM_TODAY,
        deadline=wording.TODAY,
        reason=_(
            "You were told you have type 1 diabetes, but you are not taking insulin. Without "
            "it, people with type 1 can get very ill fast."
        ),
        steps=(_("If you have run out of insulin, tell them straight away."), wording.IF_VERY_ILL),
        source="Our reading",
        criterion="Known type 1 diabetes, and not taking insulin",
        note="type 1 without insulin",
        waits_for_last_question=True,
        applies=lambda case: case.type1 & case.people.no(inputs.INSULIN),
    ),
    Rule(
        name="signs_of_type1",
        level=Level.SAME_DAY,
        concern=Concern.DIABETES_TYPE,
        action=wording.CALL_TEAM_TODAY,
        deadline=wording.TODAY,
        reason=_(
            "Some of your answers are often seen in type 1 diabetes, which needs insulin. We "
            "cannot tell which type you have, so a doctor should look at this today."
        ),
        steps=(
            _("Ask if it could be type 1, and for a test of blood sugar and ketones today."),
            _KEEP_INSULIN,
            wording.IF_VERY_ILL,
        ),
        source="Features: NICE NG17 [C]. Same-day contact: UK expert and primary care guidance "
        "[C]. How the features combine is our reading.",
        criterion="Diagnosed in the past year, not as type 1, with ketosis, weight loss or a "
        f"positive antibody; or not on insulin, with two of {wording.TYPE1_FEATURES}, "
        "unless well with HbA1c under %(hba1c_to_review)s",
        note="signs of type 1",
        finding=findings.together(
            findings.of(inputs.KETONES_AT_DIAGNOSIS, inputs.WEIGHT_LOSS_AT_DIAGNOSIS),
            findings.type1_features,
            findings.sugar_and_symptoms,
        ),
        waits_for_last_question=True,
        applies=_signs_of_type1,
    ),
)

VERY_HIGH_HBA1C = Rule(
    name="very_high_hba1c_in_diabetes",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Talk to your GP or diabetes team"),
    deadline=wording.WITHIN_A_WEEK,
    reason=_("Your HbA1c is very high. Your treatment may need to change soon."),
    steps=(wording.KEEP_TAKING_MEDICINES, wording.IF_SYMPTOMS_START),
    source=f"Our reading: {wording.HEALTH_CHECK}'s same-day line is for screening results [S]. "
    f"{wording.OUR_DEADLINE}",
    criterion="Known diabetes, and HbA1c %(very_high_hba1c)s or more without symptoms",
    note="HbA1c %(very_high_hba1c_number)s or more in known diabetes",
    finding=findings.of(inputs.HBA1C),
    applies=lambda case: case.diagnosed & case.very_high_hba1c,
)

TYPE_IN_DOUBT = Rule(
    name="type_in_doubt",
    level=Level.SEE_GP,
    concern=Concern.DIABETES_TYPE,
    action=_("Ask your diabetes team which type you have"),
    deadline=wording.WITHIN_A_WEEK,
    reason=_(
        "The right treatment depends on your type, and it can be hard to tell at first. Your "
        "team can do blood tests to help find out."
    ),
    steps=(_KEEP_INSULIN, wording.IF_SYMPTOMS_START),
    source=f"Our reading of NICE NG17 [C]. {wording.OUR_DEADLINE}",
    criterion=f"Diagnosed in the past year, and unsure of the type; or with two of "
    f"{wording.TYPE1_FEATURES}",
    note="type of diabetes in doubt",
    finding=findings.together(findings.type1_features, findings.blood_sugar),
    purposes=(Purpose.DIABETES_TYPE, Purpose.FILE),
    needs_all_answers=True,
    applies=lambda case: (
        (case.diagnosed & case.unsure) | (_type_in_question(case) & (_features(case) >= 2))
    ),
)

ABOVE_TARGET = Rule(
    name="hba1c_above_target",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Ask your GP surgery to review your diabetes treatment"),
    deadline=wording.WITHIN_A_MONTH,
    reason=_(
        "Your HbA1c is at a level where more treatment is often offered. Your own target may "
        "be different, so ask what is right for you."
    ),
    steps=(wording.KEEP_TAKING_MEDICINES,),
    source=f"NICE NG28 [C]. {wording.OUR_DEADLINE}",
    criterion="Type 2 diabetes, and HbA1c %(hba1c_to_review)s or more: step up treatment, unless "
    "the target is relaxed",
    note="HbA1c %(hba1c_to_review_number)s or more: review treatment",
    finding=findings.of(inputs.HBA1C),
    applies=lambda case: case.adult_type2 & case.cut_offs.hba1c_to_review.reached(case.people),
)

TYPE_REVIEWS = (
    Rule(
        name="new_type1",
        level=Level.SEE_GP,
        concern=Concern.DIABETES_TYPE,
        action=_("Keep taking your insulin, and stay in touch with your team"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "You were told you have type 1 diabetes, and this check cannot change that. If you "
            "have doubts, your diabetes team can talk them through."
        ),
        steps=(_("Ask your team what to do on days when you are ill."), wording.IF_VERY_ILL),
        source=f"Our reading of NICE NG17 [C]. {wording.OUR_DEADLINE}",
        criterion="Diagnosed with type 1 diabetes in the past year",
        note="new type 1",
        purposes=(Purpose.DIABETES_TYPE,),
        needs_all_answers=True,
        applies=lambda case: case.type1,
    ),
    Rule(
        name="type_to_review",
        level=Level.SEE_GP,
        concern=Concern.DIABETES_TYPE,
        action=_("Talk about your type at your next diabetes review"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "Your answers show no clear signs of type 1 diabetes. But it can start at any age "
            "or weight, so only your diabetes team can be sure."
        ),
        steps=(
            _("Ask sooner if your treatment does not seem to be working."),
            wording.KEEP_TAKING_MEDICINES,
            wording.IF_SYMPTOMS_START,
        ),
        source=f"NICE NG17: age or BMI alone must not rule type 1 in or out [C]. "
        f"{wording.OUR_DEADLINE}",
        criterion=f"No sign of type 1 reported, and at most one of {wording.TYPE1_FEATURES}",
        note="no clear signs of type 1",
        next_purpose=Purpose.HEART_RISK,
        purposes=(Purpose.DIABETES_TYPE,),
        needs_all_answers=True,
        applies=lambda case: ~case.type1,
    ),
)
