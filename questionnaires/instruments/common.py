"""The pages that several instruments share."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank import about, body, history, signs
from questionnaires.conditions import answered, unless
from questionnaires.pages import Page, Part
from questionnaires.questions import Question
from scoring import inputs

SIGNS = (
    # An emergency sign ends the check even if the second list is left empty.
    Page(signs.EMERGENCY_SIGNS, signs.SYMPTOMS, title=_("How you feel")),
    # Vomiting is an emergency in someone with diabetes, so that cannot wait for later pages.
    about.DIABETES.only_if(answered(inputs.VOMITING, "yes")),
    signs.ONSET,
    # A wound that is slow to heal can be an emergency too, if it is on their foot.
    about.DIABETES.only_if(answered(inputs.SLOW_HEALING, "yes")),
    signs.FEET,
)
IN_SCOPE = about.ADULT & unless(inputs.PREGNANT, "yes")
UNDIAGNOSED = IN_SCOPE & unless(inputs.DIABETES, "type1", "type2", "unsure")
PAST_BLOOD_SUGAR = history.RAISED_GLUCOSE.only_if(UNDIAGNOSED)


def eligibility(*history_of_diabetes: Question) -> Part:
    return (
        Page(about.AGE, about.SEX, about.ETHNICITY.only_if(about.ADULT), title=_("About you")),
        Page(
            about.PREGNANT,
            about.DIABETES,
            *history_of_diabetes,
            title=_("Your health so far"),
        ),
        signs.FEET,
    )


SCREENING_ELIGIBILITY = eligibility(about.RECENT_TEST.only_if(UNDIAGNOSED), PAST_BLOOD_SUGAR)
# With age, sex and ethnic group, these two pages complete the Leicester score.
BODY_SIZE = Page(body.HEIGHT_AND_WEIGHT, optional=(body.WAIST,), title=_("Your body"))
FAMILY_AND_PRESSURE = Page(
    history.FAMILY, history.HIGH_BLOOD_PRESSURE, title=_("Family and blood pressure")
)
AFTER_RESULT = (about.RESEARCH_CONSENT,)
