"""The instruments. Each is a list of questions from the bank: none has a view or template."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, ancestry, blood, body, diagnosis, habits, history, signs
from questionnaires.conditions import answered, at_least, unless
from questionnaires.instrument import Instrument
from questionnaires.questions import Question
from scoring import inputs
from scoring.people import Record

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

SIGNS = (
    signs.EMERGENCY_SIGNS,
    # Vomiting is an emergency in someone with diabetes, so that cannot wait for later pages.
    about.DIABETES.only_if(answered(inputs.VOMITING, "yes")),
    signs.SYMPTOMS,
    signs.ONSET,
)
_IN_SCOPE = about.ADULT & unless(inputs.PREGNANT, "yes")
ELIGIBILITY = (about.AGE, about.SEX, about.PREGNANT, about.DIABETES.only_if(_IN_SCOPE))
SCREENING_ELIGIBILITY = (
    *ELIGIBILITY,
    about.RECENT_TEST.only_if(_IN_SCOPE & answered(inputs.DIABETES, "none")),
)
CLOSING = (about.RESEARCH_CONSENT,)

_RISK_QUESTIONS = (
    history.RAISED_GLUCOSE,
    about.ETHNICITY,
    history.FAMILY,
    body.WAIST,
    history.HIGH_BLOOD_PRESSURE,
    history.CHOLESTEROL_MEDICINE,
    history.HEART_DISEASE,
    history.GENERAL_HEALTH,
    history.MEDICINES_COUNT,
    habits.SMOKING,
    habits.ACTIVE,
    about.EDUCATION,
    body.WEIGHT_AT_25,
    body.HEAVIEST_WEIGHT,
    body.PULSE,
)

DIABETES_RISK = Instrument(
    slug="diabetes-risk",
    title=_("Check your risk of type 2 diabetes"),
    summary=_("Find out if you need a blood test. We only ask what we need to know."),
    bring=_("You need your height and weight. A tape measure helps, but you can do without."),
    signs=SIGNS,
    eligibility=SCREENING_ELIGIBILITY,
    questions=(body.HEIGHT_AND_WEIGHT,),
    pool=_RISK_QUESTIONS,
    closing=CLOSING,
)


def _point_score(slug: str, title: "Text", credit: "Text", *items: Question) -> Instrument:
    """A published score's own items, then what our model and the safety rules also need."""
    unscored = (history.RAISED_GLUCOSE, about.ETHNICITY)
    return Instrument(
        slug=slug,
        title=title,
        summary=_("Get your points on this score, next to our own estimate of your risk."),
        credit=credit,
        bring=DIABETES_RISK.bring,
        signs=SIGNS,
        eligibility=SCREENING_ELIGIBILITY,
        questions=tuple(dict.fromkeys((body.HEIGHT_AND_WEIGHT, *items, *unscored))),
        closing=CLOSING,
    )


POINT_SCORES = (
    _point_score(
        "ada",
        _("ADA risk test"),
        _("From the American Diabetes Association, based on work by Bang and others (2009)."),
        history.RAISED_GLUCOSE,
        history.FAMILY,
        history.HIGH_BLOOD_PRESSURE,
        habits.ACTIVE,
    ),
    _point_score(
        "canrisk",
        _("CANRISK"),
        _("From the Public Health Agency of Canada: Robinson and others (2011)."),
        body.WAIST,
        habits.ACTIVE_DAILY,
        habits.VEGETABLES_DAILY,
        history.HIGH_BLOOD_PRESSURE,
        history.RAISED_GLUCOSE,
        history.LARGE_BABY,
        history.FAMILY,
        ancestry.MOTHER_ETHNICITY,
        ancestry.FATHER_ETHNICITY,
        about.EDUCATION,
    ),
    _point_score(
        "leicester",
        _("Leicester risk score"),
        _("From the University of Leicester and Diabetes UK: Gray and others (2010)."),
        body.WAIST,
        about.ETHNICITY,
        history.FAMILY,
        history.HIGH_BLOOD_PRESSURE,
    ),
    _point_score(
        "ausdrisk",
        _("AUSDRISK"),
        _("From the Baker Institute, for Australia's governments: Chen and others (2010)."),
        body.WAIST,
        ancestry.INDIGENOUS_DESCENT,
        ancestry.ASIAN_OR_ABORIGINAL_DESCENT,
        ancestry.HIGHER_RISK_BIRTHPLACE,
        history.FAMILY,
        history.RAISED_GLUCOSE,
        history.BP_MEDICINE,
        habits.SMOKING,
        habits.SMOKES_DAILY,
        habits.VEGETABLES_DAILY,
        habits.ACTIVE_WEEKLY,
    ),
    _point_score(
        "findrisc",
        _("FINDRISC"),
        _("From Finland: Lindström and Tuomilehto (2003)."),
        body.WAIST,
        habits.ACTIVE_DAILY,
        habits.VEGETABLES_DAILY,
        history.BP_MEDICINE_EVER,
        history.RAISED_GLUCOSE,
        history.FAMILY,
    ),
)

BLOOD_RESULTS = Instrument(
    slug="blood-results",
    title=_("Understand your blood results"),
    summary=_("See what your blood sugar result means, and what to do next."),
    bring=_("You need an HbA1c or fasting glucose result. Cholesterol and blood pressure help."),
    signs=SIGNS,
    eligibility=ELIGIBILITY,
    questions=(
        blood.HBA1C,
        blood.HBA1C_CAVEATS,
        blood.FASTING_GLUCOSE,
        blood.RESULTS_IN_PAST_YEAR,
        history.RAISED_GLUCOSE,
        blood.TOTAL_CHOLESTEROL,
        blood.HDL,
        blood.TRIGLYCERIDES,
        body.BLOOD_PRESSURE,
        history.BP_MEDICINE,
        body.HEIGHT_AND_WEIGHT,
        body.WAIST,
        about.ETHNICITY,
        history.FAMILY,
        history.HEART_DISEASE,
        history.STROKE,
        blood.PROGRAMME_LIMITS,
    ),
    closing=CLOSING,
)

DIABETES_TYPE = Instrument(
    slug="diabetes-type",
    title=_("Check for signs of type 1 diabetes"),
    summary=_("For adults told in the past year that they have diabetes."),
    bring=_("It helps to know your weight and test results from when it was found."),
    signs=SIGNS,
    eligibility=(
        *ELIGIBILITY,
        diagnosis.NEWLY_DIAGNOSED.only_if(_IN_SCOPE & diagnosis.NEWLY_DIAGNOSED.when),
    ),
    questions=(
        diagnosis.INSULIN,
        diagnosis.INSULIN_NOT_WORKING,
        diagnosis.KETONES,
        diagnosis.SIGNS_AT_DIAGNOSIS,
        diagnosis.AGE_AT_DIAGNOSIS,
        body.HEIGHT_AND_WEIGHT,
        diagnosis.WEIGHT_AT_DIAGNOSIS,
        diagnosis.HBA1C_AT_DIAGNOSIS,
        diagnosis.GAD_ANTIBODIES,
        diagnosis.IA2_ANTIBODIES,
        diagnosis.AUTOIMMUNE_DISEASE,
        about.ETHNICITY,
    ),
    closing=CLOSING,
)

HEART_RISK = Instrument(
    slug="heart-risk",
    title=_("Check your heart risk"),
    summary=_("For people with type 2 diabetes. See your chance of a heart attack or stroke."),
    bring=_("You need your HbA1c, cholesterol and blood pressure. A kidney test result helps."),
    signs=SIGNS,
    eligibility=ELIGIBILITY,
    questions=(
        history.HEART_DISEASE,
        history.STROKE,
        history.HEART_CONDITIONS,
        blood.EGFR,
        blood.CREATININE,
        diagnosis.AGE_AT_DIAGNOSIS,
        habits.SMOKING,
        body.BLOOD_PRESSURE,
        # Treatment changes what a high reading means, and from 80 where high begins.
        history.BP_MEDICINE.only_if(at_least(inputs.SBP, 140) | at_least(inputs.DBP, 90)),
        blood.HBA1C,
        blood.TOTAL_CHOLESTEROL,
        blood.HDL,
        about.ETHNICITY,
    ),
    closing=CLOSING,
)


def _right_instrument(record: Record) -> str:
    if record["diabetes"] == "none":
        return (BLOOD_RESULTS if record["has_blood_results"] == "yes" else DIABETES_RISK).slug
    return (DIABETES_TYPE if record["newly_diagnosed"] == "yes" else HEART_RISK).slug


FINDER = Instrument(
    slug="find",
    title=_("Find the right check"),
    summary=_("Answer two questions, and we will take you to the right check."),
    questions=(
        about.DIABETES,
        about.HAS_BLOOD_RESULTS.only_if(answered(inputs.DIABETES, "none")),
        diagnosis.NEWLY_DIAGNOSED,
    ),
    leads_to=_right_instrument,
)

MAIN_INSTRUMENTS = (DIABETES_RISK, BLOOD_RESULTS, DIABETES_TYPE, HEART_RISK)
SCORED_INSTRUMENTS = (*MAIN_INSTRUMENTS, *POINT_SCORES)
INSTRUMENTS = {instrument.slug: instrument for instrument in (*SCORED_INSTRUMENTS, FINDER)}
