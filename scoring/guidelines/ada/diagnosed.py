"""Established type 2 diabetes: the A1C goal, and statins, which need no risk score."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.pathway import Purpose
from scoring.advice.rule import Concern, Guidance, Level, Rule
from scoring.guidelines.ada.cut_offs import STATIN_FROM_AGE, STATIN_TO_AGE
from scoring.guidelines.ada.sources import ADA
from scoring.guidelines.common import scores, wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def _of_statin_age(case: Case) -> Mask:
    age = np.floor(case.people[inputs.AGE])
    return (age >= STATIN_FROM_AGE) & (age <= STATIN_TO_AGE)


STATIN = Rule(
    name="statin_by_age",
    level=Level.SEE_GP,
    concern=Concern.CHOLESTEROL,
    action=_("Ask your doctor about a statin, if you do not take one"),
    deadline=wording.AT_NEXT_REVIEW,
    reason=_(
        "A statin is a pill that lowers cholesterol and protects your heart. It is advised for "
        "most people your age with diabetes, whatever their risk score."
    ),
    steps=(wording.KEEP_TAKING_MEDICINES,),
    source=f"{ADA} [C]. {wording.OUR_DEADLINE}",
    criterion=f"Type 2 diabetes, aged {STATIN_FROM_AGE} to {STATIN_TO_AGE}, and not known to take "
    "a cholesterol medicine: moderate-intensity statin, or high with another risk factor (LDL goal "
    "under 70 mg/dL)",
    note=f"statin advised at {STATIN_FROM_AGE} to {STATIN_TO_AGE}",
    finding=findings.of(inputs.TOTAL_CHOLESTEROL, inputs.HDL),
    recheck_months=12,
    purposes=(Purpose.HEART_RISK, Purpose.FILE),
    needs_all_answers=True,
    applies=lambda case: (
        case.adult_type2 & _of_statin_age(case) & ~case.people.yes(inputs.CHOLESTEROL_MEDICINE)
    ),
)

EUROPEAN_HEART_SCORE = Guidance(
    name="heart_score_is_european",
    heading=_("Our heart score was made for Europe"),
    text=_("It has not been adjusted for the US, so your doctor may get a different figure."),
    source="Our caution: SCORE2-Diabetes has no US calibration, and the ADA does not use it.",
    applies=scores.heart_scored,
)

STATIN_AT_OTHER_AGES = Guidance(
    name="statin_at_other_ages",
    heading=_("Ask if a statin would help you"),
    text=_(
        "A statin is a pill that lowers cholesterol. At your age, the choice depends on your "
        "health and your other risks."
    ),
    source=f"{ADA}: consider one at 20 to 39 with risk factors, and individualize over 75 [C]",
    applies=lambda case: (
        scores.heart_scored(case) & case.people.known(inputs.AGE) & ~_of_statin_age(case)
    ),
)

STATIN_IN_PREGNANCY = Guidance(
    name="statin_in_pregnancy",
    heading=_("Tell your doctor if you could get pregnant"),
    text=_("Statins are not usually taken in pregnancy."),
    source=f"{ADA} [U]. It goes to those whom we ask about pregnancy.",
    applies=lambda case: (
        case.adult_type2
        & case.is_for(Purpose.HEART_RISK)
        & ~case.people.among(inputs.SEX, "male")
        & ~(case.people[inputs.AGE] >= 60)
    ),
)

HBA1C_GOAL = Guidance(
    name="hba1c_target",
    heading=_("Know your A1C goal"),
    text=_(
        "The usual goal is under %(hba1c_target)s. It may be under %(hba1c_target_if_complex)s if "
        "you have other serious health problems. Ask your doctor what is right for you."
    ),
    source=f"{ADA} [C]",
    applies=lambda case: case.adult_type2 & case.people.known(inputs.HBA1C),
)
