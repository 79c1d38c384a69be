"""The pages that open and close every instrument."""

from questionnaires.bank import about, signs
from questionnaires.conditions import answered, unless
from scoring import inputs

SIGNS = (
    signs.EMERGENCY_SIGNS,
    # Vomiting is an emergency in someone with diabetes, so that cannot wait for later pages.
    about.DIABETES.only_if(answered(inputs.VOMITING, "yes")),
    signs.SYMPTOMS,
    signs.ONSET,
)
IN_SCOPE = about.ADULT & unless(inputs.PREGNANT, "yes")
ELIGIBILITY = (about.AGE, about.SEX, about.PREGNANT, about.DIABETES.only_if(IN_SCOPE))
SCREENING_ELIGIBILITY = (
    *ELIGIBILITY,
    about.RECENT_TEST.only_if(IN_SCOPE & answered(inputs.DIABETES, "none")),
)
CLOSING = (about.RESEARCH_CONSENT,)
