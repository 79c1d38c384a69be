"""Ancestry, grouped as CANRISK and AUSDRISK score it."""

from django.utils.translation import gettext_lazy as _

from questionnaires.questions import Option, PickOne, YesNo
from scoring import inputs

_CANRISK_GROUPS = {
    "white": Option(_("White")),
    "south_asian": Option(_("South Asian"), _("Such as Indian or Pakistani")),
    "east_asian": Option(_("East Asian"), _("Such as Chinese, Korean or Filipino")),
    "black": Option(_("Black")),
    "aboriginal": Option(_("First Nations, Inuit or Métis")),
    "other": Option(_("Any other group"), _("Such as Latin American, Arab or West Asian")),
}

MOTHER_ETHNICITY = PickOne(
    inputs.MOTHER_ETHNICITY,
    ask=_("What is your birth mother's ethnic group?"),
    label=_("Mother's ethnic group"),
    options=_CANRISK_GROUPS,
)

FATHER_ETHNICITY = PickOne(
    inputs.FATHER_ETHNICITY,
    ask=_("What is your birth father's ethnic group?"),
    label=_("Father's ethnic group"),
    options=_CANRISK_GROUPS,
)

INDIGENOUS_DESCENT = YesNo(
    inputs.INDIGENOUS_DESCENT,
    ask=_("Do you have Aboriginal, Torres Strait, Pacific Island or Māori roots?"),
    label=_("Aboriginal, Islander or Māori roots"),
)

ASIAN_OR_ABORIGINAL_DESCENT = YesNo(
    inputs.ASIAN_OR_ABORIGINAL_DESCENT,
    ask=_("Do you have Asian, Aboriginal or Torres Strait roots?"),
    label=_("Asian, Aboriginal or Torres Strait roots"),
    hint=_("This score uses lower waist sizes for these groups."),
)

HIGHER_RISK_BIRTHPLACE = PickOne(
    inputs.HIGHER_RISK_BIRTHPLACE,
    ask=_("Where were you born?"),
    label=_("Place of birth"),
    options={
        "yes": Option(
            _("Asia, the Middle East, North Africa or Southern Europe"),
            _("Asia includes India, Pakistan and Bangladesh"),
        ),
        "no": _("Somewhere else"),
    },
)
