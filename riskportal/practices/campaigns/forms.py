"""What staff and invited patients fill in."""

from crispy_forms.layout import Layout
from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from riskportal.practices.campaigns.actions import MOST_INVITED_AT_ONCE
from riskportal.practices.forms.sending import OLDEST, DigitsField, read_date_of_birth
from riskportal.practices.lists.forms import ListForm
from riskportal.practices.typed_dates import date_boxes
from riskportal.web.layout import Group, PortalForm


class UploadForm(ListForm):
    every_model = None  # type: ignore[assignment]


class ResultsForm(UploadForm):
    def __init__(self, *sent: object) -> None:
        super().__init__(*sent)  # type: ignore[arg-type]
        self.fields["file"].label = "Your file of results"


class NewCampaignForm(UploadForm):
    name = forms.CharField(
        label="Name of the campaign",
        help_text="Such as Spring 2027. Patients do not see it.",
        max_length=80,
        error_messages={"required": "Enter a name for the campaign"},
    )
    field_order = ("name",)


class InviteForm(PortalForm):
    number = forms.IntegerField(
        label="How many",
        min_value=1,
        max_value=MOST_INVITED_AT_ONCE,
        widget=forms.TextInput({"inputmode": "numeric"}),
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"),
            f"Enter a whole number from 1 to {MOST_INVITED_AT_ONCE:,}",
        ),
    )
    counted_in = forms.ChoiceField(
        label="Counted in",
        choices={"patients": "Patients to invite", "tests": "Blood tests that you can afford"},
    )
    invited = forms.IntegerField(widget=forms.HiddenInput)


class DateOfBirthForm(PortalForm):
    day = DigitsField(label=_("Day"), max_length=4, required=False)
    month = DigitsField(label=_("Month"), max_length=12, required=False)
    year = DigitsField(label=_("Year"), max_length=6, required=False)

    def layout(self) -> Layout:
        hint = _("For example, 15 3 1964. If you are helping someone, give theirs.")
        return Layout(Group(date_boxes(), legend=_("What is your date of birth?"), hint=hint))

    def clean(self) -> None:
        try:
            self.born = read_date_of_birth(self.cleaned_data)
        except forms.ValidationError as error:
            self.add_error("day", error)
            return
        if not 0 <= timezone.localdate().year - self.born.year <= OLDEST:
            self.add_error("year", _("Enter a date in the past, with 4 digits for the year"))
