"""Choosing which checks are offered, and recording who approved the advice."""

from datetime import date
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone

from questionnaires.catalogue import CHECKS
from questionnaires.standing import STANDING, policy_in_force
from questionnaires.standing_records import Approval, ClosedCheck
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.layout import PortalForm
from riskportal.pages import form_page, posted
from riskportal.programme.access import admin_required


class OfferForm(PortalForm):
    offered = forms.MultipleChoiceField(
        label="Checks that people can start",
        choices=[(check.slug, check.title) for check in CHECKS],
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

    def clean_approved_on(self) -> date:
        day: date = self.cleaned_data["approved_on"]
        if day > timezone.localdate():
            raise forms.ValidationError("The date of approval cannot be in the future")
        return day


def _changed(request: HttpRequest, message: str, page: str) -> HttpResponse:
    STANDING.get(within=0)
    messages.success(request, message)
    return redirect(page)


@form_page
@admin_required
def checks(request: HttpRequest) -> HttpResponse:
    offered = [check.slug for check in STANDING.get(within=0).offered(CHECKS)]
    form = OfferForm(posted(request), initial={"offered": offered})
    if form.is_valid():
        closed = [ClosedCheck(c.slug) for c in CHECKS if c.slug not in form.cleaned_data["offered"]]
        with transaction.atomic():
            ClosedCheck.objects.all().delete()
            ClosedCheck.objects.bulk_create(closed, ignore_conflicts=True)
            record(Action.OFFER_CHECKS, actor=staff_user(request))
        return _changed(request, "The checks on offer are saved.", "programme:checks")
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request))
    return render(request, "programme/checks.html", {"form": form})


@form_page
@admin_required
def approval(request: HttpRequest) -> HttpResponse:
    policy = policy_in_force()._asdict()
    current = Approval.objects.filter(revoked_at=None, **policy)
    form = ApprovalForm(posted(request))
    if form.is_valid():
        with transaction.atomic():
            if not current.exists():
                made = Approval.objects.create(**policy, **form.cleaned_data)
                record(Action.APPROVE_POLICY, actor=staff_user(request), subject=made.id)
        return _changed(request, "The approval is recorded.", "programme:approval")
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request))
    context = {
        "form": form,
        "policy": policy,
        "current": current.first(),
        "approvals": Approval.objects.all(),
    }
    return render(request, "programme/approval.html", context)


@form_page
@admin_required
def revoke(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(Approval, id=key)
    if request.method == "POST":
        with transaction.atomic():
            if Approval.objects.filter(id=key, revoked_at=None).update(revoked_at=timezone.now()):
                record(Action.REVOKE_APPROVAL, actor=staff_user(request), subject=key)
        return _changed(request, "The approval is revoked.", "programme:approval")
    context = {"approval": found, "back": reverse("programme:approval")}
    return render(request, "programme/revoke.html", context)
