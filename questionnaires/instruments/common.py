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
    # A wound that is slow to heal can be an emergency too, if it is on their foot.
    about.DIABETES.only_if(answered(inputs.SLOW_HEALING, "yes")),
    signs.FEET,
)
IN_SCOPE = about.ADULT & unless(inputs.PREGNANT, "yes")
ELIGIBILITY = (
    about.AGE,
    about.SEX,
    about.PREGNANT,
    about.DIABETES.only_if(IN_SCOPE),
    signs.FEET.only_if(IN_SCOPE & signs.FEET.when),
)
SCREENING_ELIGIBILITY = (
    *ELIGIBILITY,
    about.RECENT_TEST.only_if(IN_SCOPE & answered(inputs.DIABETES, "none")),
)
CLOSING = (about.RESEARCH_CONSENT,)
