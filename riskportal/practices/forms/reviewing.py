"""What staff fill in."""

from datetime import date
from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils import timezone

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.service_status import SERVICE_STATUS
from riskportal.practices import triage
from riskportal.practices.models import Decision, Review, Role
from riskportal.practices.models.identities import search_key
from riskportal.results.reminders import recheck_date
from riskportal.web.layout import Checkboxes, Folded, Group, PortalForm, Radios
from scoring.advice import Level

LONGEST_NOTE = 2000


def _lines(label: str, help_text: str = "", rows: int = 2) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        required=False,
        max_length=LONGEST_NOTE,
        widget=forms.Textarea({"rows": rows}),
    )


class DecisionForm(PortalForm):
    action = forms.ChoiceField(
        choices=[each for each in Decision.Action.choices if each[0] != Decision.Action.NOT_OURS],
        error_messages={"required": "Choose a decision"},
    )
    matched = forms.BooleanField(label="Identity matches our record", required=False)
    recall_on = forms.DateField(
        label="Recall on", required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    message = _lines("Message to the patient", "They see it with their result.")
    note = _lines("Note for the practice")

    def __init__(self, review: Review, data: Any = None) -> None:
        recall = recheck_date(review.result) if review.level > Level.SELF_CARE else None
        initial = {
            "action": triage.routine_action(review.level),
            "recall_on": recall if recall and recall > timezone.localdate() else None,
        }
        super().__init__(data, initial=initial)
        if review.identity.matched_at:
            del self.fields["matched"]

    def layout(self) -> Layout:
        return Layout(
            Group(Radios("action"), legend="Decision", errors_of=["action"]),
            *([Checkboxes(["matched"])] if "matched" in self.fields else []),
            "recall_on",
            Folded("message", "note", summary="Add a message or note"),
        )

    def clean_recall_on(self) -> date | None:
        day: date | None = self.cleaned_data["recall_on"]
        if day and day <= timezone.localdate():
            raise forms.ValidationError("The recall date must be in the future")
        return day

    def decision(self) -> Decision:
        return Decision(
            **{n: self.cleaned_data[n] for n in ("action", "recall_on", "message", "note")}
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
        text: str = self.cleaned_data["text"]
        if not search_key(text):
            raise forms.ValidationError("Enter some letters or digits to search for")
        return text


class ReferralForm(PortalForm):
    recipient = _lines("To", "The service or person, and their address.")
    request = _lines("Reason for referral", rows=3)


class InvitationForm(PortalForm):
    check = forms.ChoiceField(
        label="Check",
        choices=lambda: {
            each.slug: each.title for each in SERVICE_STATUS.get().offered(SCORED_INSTRUMENTS)
        },
    )
