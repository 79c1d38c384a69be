"""One page of the log, newest first. Paging by key keeps the oldest page as quick as the first."""

from typing import Any
from uuid import UUID

from crispy_forms.layout import Layout
from django import forms
from django.contrib.auth import get_user_model
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import QueryDict

from riskportal.audit.actions import Action
from riskportal.audit.models import FOR_ADMINS, Entry
from riskportal.web.layout import PortalForm

PAGE_SIZE = 50
LOOKUPS = {"person": "actor", "action": "action", "record": "subject", "before": "id__lt"}


class Filters(PortalForm):
    person = forms.ModelChoiceField(
        get_user_model().objects.none(), required=False, empty_label="Anyone"
    )
    action = forms.ChoiceField(
        choices=[("", "Anything"), *sorted(Action.choices, key=lambda choice: choice[1])],
        required=False,
    )
    record = forms.UUIDField(
        label="Record id",
        required=False,
        error_messages={"invalid": "Enter the whole id, as it is in the record's address"},
    )
    before = forms.IntegerField(required=False, min_value=1, widget=forms.HiddenInput)

    def __init__(self, query: QueryDict, entries: QuerySet[Entry]) -> None:
        super().__init__(query)
        acted = Exists(entries.filter(actor=OuterRef("pk")))
        people = get_user_model().objects.filter(acted).order_by("name")
        self.fields["person"].queryset = people  # type: ignore[attr-defined]

    def layout(self) -> Layout:
        # A new search starts from the newest entry, so the page's key is left out.
        return Layout("person", "action", "record")


def read_page(practice_id: UUID | None, query: QueryDict) -> dict[str, Any]:
    """The context for administration/audit_log.html: one practice's entries, or the admins'."""
    entries = Entry.objects.filter(Q(practice_id=practice_id) if practice_id else FOR_ADMINS)
    form = Filters(query, entries)
    if not form.is_valid():
        return {"form": form}
    wanted = {LOOKUPS[name]: value for name, value in form.cleaned_data.items() if value}
    found = list(entries.filter(**wanted).select_related("actor").order_by("-id")[: PAGE_SIZE + 1])
    shown = found[:PAGE_SIZE]
    staff = get_user_model().objects.in_bulk({entry.subject for entry in shown})
    return {
        "form": form,
        "rows": [(entry, staff.get(entry.subject)) for entry in shown],
        "older_than": shown[-1].id if len(found) > PAGE_SIZE else None,
    }
