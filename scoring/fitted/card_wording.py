"""The words of each model's card, for the public."""

from dataclasses import dataclass

from scoring.text import gettext_noop as _


@dataclass(frozen=True)
class Wording:
    population: str
    outcome: str
    data: str
    accuracy: str
    """How to read the card's figures."""
    limits: tuple[str, ...]


CREDIT = _(
    "The data come from the National Health and Nutrition Examination Survey (NHANES), run by "
    "the US National Center for Health Statistics."
)

_SCREENED = _("Adults who are not pregnant and have never been told they have diabetes.")
_TESTED_ADULTS = _(
    "Adults in the United States who answered a health survey and had a blood test, from 1999 "
    "to 2016."
)
_ACCURACY = _(
    "We built the model on the earlier years, then tested it on people from later years. The "
    "score for accuracy is called the AUC. A score of 0.5 is no better than tossing a coin, "
    "and 1 is perfect."
)
_US_DATA = _(
    "It is based on people in the US. It did less well in India, and we have not tested it on "
    "people in the UK."
)
_ASIAN_GROUPS = _(
    "The survey puts all Asian people in one group. If you are South Asian, your risk may be "
    "higher than we show, even if you are slim."
)
_NO_CAUSE = _("It describes people who gave answers like yours. It does not show what causes what.")
_SCREENING_LIMITS = (
    _("It cannot tell you if you have diabetes. Only a blood test can."),
    _US_DATA,
    _ASIAN_GROUPS,
    _("It predicts one blood test, called HbA1c. Other tests find some people that HbA1c misses."),
    _(
        "Other test results make it sharper. These are cholesterol, liver tests, white blood "
        "cells, blood pressure and blood sugar. A result over a year old never lowers your figure."
    ),
    _("Nobody in it was under 20. Anyone over 80 is treated as 80."),
    _("Survey staff measured height, weight and waist. Your own figures may be less exact."),
    _(
        "People who take prescribed medicines get a slightly lower figure. This may be because "
        "a doctor has tested them before."
    ),
    _NO_CAUSE,
)

WORDING = {
    "undiagnosed_diabetes": Wording(
        population=_SCREENED,
        outcome=_(
            "The chance that an HbA1c blood test today would be in the diabetes range. That is "
            "48 mmol/mol (6.5 per cent) or more."
        ),
        data=_TESTED_ADULTS,
        accuracy=_ACCURACY,
        limits=_SCREENING_LIMITS,
    ),
    "raised_blood_sugar": Wording(
        population=_SCREENED,
        outcome=_(
            "The chance that an HbA1c blood test today would be raised. That is 42 mmol/mol "
            "(6.0 per cent) or more, so it includes diabetes."
        ),
        data=_TESTED_ADULTS,
        accuracy=_ACCURACY,
        limits=_SCREENING_LIMITS,
    ),
    "diabetes_10y": Wording(
        population=_("Adults aged 26 to 69 who have never had diabetes or raised blood sugar."),
        outcome=_("The chance of being told you have diabetes in the next 10 years."),
        data=_(
            "Adults in the United States who answered a health survey from 2007 to 2016. They "
            "looked back 10 years at their weight and health."
        ),
        accuracy=_ACCURACY,
        limits=(
            _("It is a rough guide. We do not use it to decide your advice."),
            _("It relies on what people remembered, and leaves out those who had died."),
            _("It counts only diabetes that a doctor found."),
            _(
                "Some people in the survey may have had raised blood sugar at the start. Some "
                "learned of diabetes in their family later. Both can make it look more "
                "accurate or show a higher risk."
            ),
            _US_DATA,
            _ASIAN_GROUPS,
            _NO_CAUSE,
        ),
    ),
}
