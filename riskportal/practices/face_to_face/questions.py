"""What the one page asks, under which headings."""

from dataclasses import replace

from questionnaires.bank import about, blood, body, habits, history, signs
from questionnaires.conditions import given
from questionnaires.instruments.common import PAST_BLOOD_SUGAR, UNDIAGNOSED
from questionnaires.pages import Page, Screen
from questionnaires.questions import Question
from scoring import inputs
from scoring.apps import in_local_terms

# Each was taken just now from a finger, so nobody is asked when or how.
TESTS = (
    replace(blood.RANDOM_GLUCOSE, ask=in_local_terms("Finger-prick glucose"), hint="", dated=None),
    replace(blood.HBA1C, ask=in_local_terms("Finger-prick HbA1c"), hint="", dated=None),
)
_WAIST = replace(body.WAIST, picture="", hint="Halfway between the lowest rib and the hip bone.")
_PROGRAMME_LIMITS = blood.PROGRAMME_LIMITS.only_if(given(inputs.HBA1C))
FURTHER: tuple[Question, ...] = (
    history.GENERAL_HEALTH,
    history.MEDICINES_COUNT,
    history.CHOLESTEROL_MEDICINE,
    habits.SMOKING,
    habits.ACTIVE,
    about.EDUCATION,
)
"""These sharpen the figure. One that is left empty counts as not asked."""

SECTIONS: dict[str, tuple[Question, ...]] = {
    "Warning signs": (signs.EMERGENCY_SIGNS, signs.SYMPTOMS, signs.ONSET),
    "About them": (about.AGE, about.SEX, about.PREGNANT, about.ETHNICITY.only_if(about.ADULT)),
    "Their health": (
        about.DIABETES,
        signs.FEET,
        about.RECENT_TEST.only_if(UNDIAGNOSED),
        PAST_BLOOD_SUGAR,
        history.FAMILY,
        history.HIGH_BLOOD_PRESSURE,
    ),
    "Today's measurements": (
        body.HEIGHT_AND_WEIGHT,
        _WAIST,
        *TESTS,
        blood.HBA1C_CAVEATS,
        _PROGRAMME_LIMITS,
    ),
    "If there is time": FURTHER,
}
FOLDED: dict[Question, str] = {
    signs.ONSET: "If they are thirsty or pee more: when it began",
    signs.FEET: "If they have diabetes: their feet",
    blood.HBA1C_CAVEATS: in_local_terms("Needed with an HbA1c: what could make it wrong"),
    _PROGRAMME_LIMITS: in_local_terms(
        "Needed with an HbA1c: eating disorder or weight loss operation"
    ),
    **{question: str(question.label) for question in FURTHER},
}
"""Those that start closed, and the words that open each."""

_HBA1C_TYPED = " ".join(inputs.HBA1C.columns)
OPENED_BY: dict[Question, str] = {
    signs.ONSET: "thirst frequent_urination",
    signs.FEET: "diabetes=type2 diabetes=type1 diabetes=unsure",
    blood.HBA1C_CAVEATS: _HBA1C_TYPED,
    _PROGRAMME_LIMITS: _HBA1C_TYPED,
}
"""The fields that open each in the browser. Its own `when` decides whether it must be answered."""

SCREEN = Screen(
    Page(optional=(_WAIST, *TESTS)),
    tuple(question for section in SECTIONS.values() for question in section),
    earlier={},
)
