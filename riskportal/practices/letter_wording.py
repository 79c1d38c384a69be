"""What a practice's letter tells the patient, for each decision."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from riskportal.practices.models import Decision

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


@dataclass(frozen=True)
class DecisionWording:
    heading: "Text"
    text: "Text"


WORDING: dict[str, DecisionWording] = {
    Decision.Action.NO_ACTION: DecisionWording(
        _("We have reviewed your result"),
        _("We do not need to see you or arrange a test because of it."),
    ),
    Decision.Action.BLOOD_TEST: DecisionWording(
        _("We would like you to have a blood test"),
        _("If you do not have a date for it yet, please call us to book."),
    ),
    Decision.Action.APPOINTMENT: DecisionWording(
        _("We would like to see you"),
        _("We want to talk about your result. If you have no appointment yet, please call us."),
    ),
    Decision.Action.PREVENTION: DecisionWording(
        _("We are referring you to the diabetes prevention programme"),
        _(
            "It helps you to eat well and be active, which can lower your risk of type 2 "
            "diabetes. If you do not hear from the programme, please tell us."
        ),
    ),
    Decision.Action.SPECIALIST: DecisionWording(
        _("We are referring you to a specialist"),
        _("If you do not hear from their team, please tell us."),
    ),
    Decision.Action.CONTACTED: DecisionWording(
        _("We have been in touch about your result"),
        _("Please follow the advice that we gave you then."),
    ),
}
