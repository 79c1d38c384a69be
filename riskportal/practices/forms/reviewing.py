"""What staff fill in."""

from datetime import date, timedelta
from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils import timezone
from django.utils.formats import date_format

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.service_status import SERVICE_STATUS
from riskportal.practices.drafts import tidy
from riskportal.practices.models import Decision, Patient, Review, Role
from riskportal.practices.search import search_key
from riskportal.practices.typed_dates import as_typed, date_input_formats, date_parts
from riskportal.results.reminders import recheck_date
from riskportal.web.layout import Checkboxes, Group, PortalForm, Radios
from riskportal.web.stale_edits import EditForm
from scoring.advice import Level
from scoring.typed import ascii_digits

LONGEST_NOTE = 2000
LONGEST_RECALL = timedelta(days=3653)


class LinesField(forms.CharField):
    def __init__(self, label: str, help_text: str = "", rows: int = 2) -> None:
        widget = forms.Textarea({"rows": rows, "data-kept": "", "autocomplete": "off"})
        super().__init__(
            label=label, help_text=help_text, required=False, max_length=LONGEST_NOTE, widget=widget
        )

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """With `maxlength`, a browser would silently cut pasted text short."""
        return {}


class DecisionForm(PortalForm):
    action = forms.ChoiceField(
        choices=[each for each in Decision.Action.choices if each[0] not in Decision.DISOWNING],
        error_messages={"required": "Choose a decision"},
    )
    matched = forms.BooleanField(label="Identity matches our record", required=False)

    def __init__(self, review: Review, data: Any = None, chosen: str | None = None) -> None:
        super().__init__(data, initial={"action": chosen or review.suggestion or None})
        if review.identity.matched_at:
            del self.fields["matched"]

    def layout(self) -> Layout:
        return Layout(
            Group(Radios("action"), legend="Decision", errors_of=["action"]),
            *([Checkboxes(["matched"])] if "matched" in self.fields else []),
        )


class NoteForm(PortalForm):
    note = LinesField("Note for the practice")


class MessageForm(PortalForm):
    message = LinesField("Message to the patient", "They see it with their result.")

    def __init__(self, review: Review, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        if not review.sent_result.submission.has_a_code:
            self.fields["message"].help_text = (
                "They will not see it online, as they can no longer open this result. "
                "Send them the patient letter, or phone."
            )


_DATE_ORDER = "/".join(date_parts())


class DayField(forms.DateField):
    """A text box, since a date picker sends 31 February as no date at all."""

    widget = forms.TextInput({"autocomplete": "off", "placeholder": _DATE_ORDER})

    def to_python(self, value: Any) -> date | None:
        return super().to_python(ascii_digits(value) if isinstance(value, str) else value)

    def prepare_value(self, value: Any) -> Any:
        return as_typed(value) if isinstance(value, date) else value


class RecallForm(EditForm):
    """Starts with the recall that stands or, failing that, the one that an open result suggests."""

    recall_on = DayField(
        label="Recall on",
        required=False,
        input_formats=date_input_formats(),
        error_messages={"invalid": f"The recall date must be a real date, as {_DATE_ORDER}"},
    )

    def __init__(self, patient: Patient, review: Review | None, data: Any = None) -> None:
        standing, suggested = patient.recall_on, _suggested_recall(review)
        # Filing deals with a recall that is due. A note does not, so its day stays in the box.
        if review is None or review.closed_at:
            standing = patient.recalls.standing().values_list("due_on", flat=True).first()
        super().__init__(data, initial={"recall_on": standing or suggested})
        if standing and suggested and suggested < standing:
            hint = f"This result suggests an earlier day: {as_typed(suggested)}."
            self.fields["recall_on"].help_text = hint

    def clean_recall_on(self) -> date | None:
        day: date | None = self.cleaned_data["recall_on"]
        if (
            day
            and day != self.initial["recall_on"]
            and not timedelta() < day - timezone.localdate() <= LONGEST_RECALL
        ):
            raise forms.ValidationError("The recall date must be in the future, within 10 years")
        return day


def _suggested_recall(review: Review | None) -> date | None:
    if review is None or review.closed_at or review.level == Level.SELF_CARE:
        return None
    if review.outranks_its_result:
        return None
    day = recheck_date(review.result)
    return day if day and day > timezone.localdate() else None


class SampleDateForm(PortalForm):
    sample_date = forms.DateField(
        label="Date of the sample",
        help_text="For every result below that has no date of its own.",
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )


class AgeQueryForm(PortalForm):
    """Stands between a corrected age and the record, where it contradicts the date of birth."""

    age_is_right = forms.BooleanField(label="The age is right, and the date of birth is wrong")

    def __init__(self, data: Any, born: date, age: int) -> None:
        super().__init__(data)
        self.fields["age_is_right"].error_messages["required"] = (
            f"Their date of birth, {date_format(born)}, makes them {age}. "
            "Change the age, or confirm it"
        )


class AssignmentForm(PortalForm):
    def __init__(self, review: Review, data: Any = None) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ModelChoiceField(
            review.practice.memberships.filter(role=Role.CLINICIAN).select_related("user"),
            label="Assigned to",
            required=False,
            empty_label="Nobody",
            initial=review.assigned_to_id,
        )


class SearchForm(PortalForm):
    text = forms.CharField(max_length=100, error_messages={"required": "Enter what to search for"})

    def clean_text(self) -> str:
        text = ascii_digits(self.cleaned_data["text"])
        if not search_key(text):
            raise forms.ValidationError("Enter some letters or digits to search for")
        return text


class ReferralForm(PortalForm):
    recipient = LinesField("To", "The service or person, and their address.")
    request = LinesField("Reason for referral", rows=3)


class InvitationForm(PortalForm):
    check = forms.ChoiceField(
        label="Check",
        choices=lambda: {
            each.slug: each.title for each in SERVICE_STATUS.get().offered(SCORED_INSTRUMENTS)
        },
    )
