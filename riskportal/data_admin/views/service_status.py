"""Choosing which checks are offered, and recording who approved the advice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models import Approval, ClosedInstrument, SiteAdjustment
from questionnaires.reference import advice_file
from questionnaires.service_status import SERVICE_STATUS, policy_in_force, without_their_score
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin.access import admin_required
from riskportal.web.database.locks import advisory_lock
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted
from riskportal.web.stale_edits import EditForm
from scoring.apps import guideline_in_force
from scoring.fitted.adjustment import adjusted


@contextmanager
def one_admin_at_a_time() -> Iterator[None]:
    """With the models as the last admin left them, which this worker may not have heard yet."""
    with advisory_lock("service status"), adjusted(SiteAdjustment.objects.in_force()):
        yield


class OfferForm(EditForm):
    offered = forms.MultipleChoiceField(
        label="Checks that people can start",
        choices=[(check.slug, check.title) for check in SCORED_INSTRUMENTS],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Offer at least one check"},
    )


class ApprovalForm(PortalForm):
    name = forms.CharField(
        label="Clinician's name", max_length=100, error_messages={"required": "Enter their name"}
    )
    role = forms.CharField(
        label="Their role",
        help_text="Such as clinical safety officer.",
        max_length=100,
        error_messages={"required": "Enter their role"},
    )
    approved_on = forms.DateField(
        label="Date of approval",
        widget=forms.DateInput({"type": "date"}),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter the date of approval"),
    )

    covers = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *change: str) -> None:
        in_force = " ".join(map(str, (*policy_in_force(), *change)))
        self.is_stale = data is not None and data.get("covers", in_force) != in_force
        if data is not None:
            data = data.copy()
            data["covers"] = in_force
        super().__init__(data, initial={"covers": in_force})

    def clean(self) -> None:
        if self.is_stale:
            self.add_error(
                "approved_on",
                "The advice has changed since you opened this page. Record the approval again "
                "only if it covers the version that is now shown",
            )
        del self.cleaned_data["covers"]

    def clean_approved_on(self) -> date:
        day: date = self.cleaned_data["approved_on"]
        if day > timezone.localdate():
            raise forms.ValidationError("The date of approval cannot be in the future")
        return day


def changed(request: HttpRequest, message: str, page: str) -> HttpResponse:
    SERVICE_STATUS.get(max_age=0)
    messages.success(request, message)
    return redirect(page)


@form_page
@admin_required
@one_admin_at_a_time()
def checks(request: HttpRequest) -> HttpResponse:
    shut = set(ClosedInstrument.objects.values_list("slug", flat=True))
    offered = [check.slug for check in SCORED_INSTRUMENTS if check.slug not in shut]
    form = OfferForm(posted(request), initial={"offered": offered})
    if form.is_valid():
        with transaction.atomic():
            for check in SCORED_INSTRUMENTS:
                is_wanted = check.slug in form.cleaned_data["offered"]
                if is_wanted == (check.slug in offered):
                    continue
                if is_wanted:
                    ClosedInstrument.objects.filter(pk=check.slug).delete()
                else:
                    ClosedInstrument.objects.create(pk=check.slug)
                change = f"{'Started' if is_wanted else 'Stopped'} offering: {check.title}"
                record(Action.OFFER_CHECKS, actor=staff_user(request), about=change)
        return changed(request, "The checks on offer are saved.", "data_admin:checks")
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Checks")
    context = {"form": form, "without_their_score": without_their_score()}
    return render(request, "data_admin/checks.html", context)


@form_page
@admin_required
@one_admin_at_a_time()
def approval(request: HttpRequest) -> HttpResponse:
    policy = policy_in_force()._asdict()
    current = Approval.objects.filter(revoked_at=None, **policy)
    form = ApprovalForm(posted(request))
    if form.is_valid():
        if earlier := current.first():
            form.add_error(
                None,
                f"This version was already approved by {earlier.name}, so the approval by "
                f"{form.cleaned_data['name']} is not saved. Revoke the first to replace it",
            )
        else:
            with transaction.atomic():
                made = Approval.objects.create(**policy, **form.cleaned_data)
                by = staff_user(request)
                record(Action.APPROVE_POLICY, actor=by, subject=made.id, about=made.summary)
            return changed(request, "The approval is recorded.", "data_admin:approval")
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Approval")
    context = {
        "form": form,
        "policy": policy,
        "rules_file": advice_file(guideline_in_force().name),
        "current": current.first(),
        "approvals": Approval.objects.all(),
    }
    return render(request, "data_admin/approval.html", context)


@form_page
@admin_required
def revoke(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(Approval, id=key)
    if request.method == "POST":
        with transaction.atomic():
            if Approval.objects.filter(id=key, revoked_at=None).update(revoked_at=timezone.now()):
                by = staff_user(request)
                record(Action.REVOKE_APPROVAL, actor=by, subject=key, about=found.summary)
        return changed(request, "The approval is revoked.", "data_admin:approval")
    context = {"approval": found, "back": reverse("data_admin:approval")}
    return render(request, "data_admin/revoke.html", context)
