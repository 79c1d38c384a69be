"""Download, withdraw and erase: what a practice does when its patient asks."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from questionnaires.models import Submission
from riskportal.audit.log import Action
from riskportal.data_admin.rights.copies import copy_of_record
from riskportal.data_admin.rights.erasure import (
    erase_campaign,
    erase_patient,
    withdraw_from_research,
)
from riskportal.practices import joining
from riskportal.practices.access import member_required
from riskportal.practices.changes import ChangedMeanwhileError, audit
from riskportal.practices.models import Membership, Patient, Role
from riskportal.practices.patients import look_alikes
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page


def _covered(patient: Patient) -> str:
    """The page sends this back, so that nothing is erased which it did not count."""
    return " ".join(sorted(map(str, patient.reviews.values_list("id", flat=True))))


def _why_not_erase(request: HttpRequest, patient: Patient) -> str:
    if patient.reviews.open().exists():
        return "A clinician must file their results first."
    if request.POST.get("covers", _covered(patient)) != _covered(patient):
        return "Their record changed after you opened this page. Check it again."
    if {str(each.id) for each in look_alikes(patient)} - {*request.POST.getlist("different")}:
        return "First join each look-alike, or tick that they are someone else."
    return ""


@transaction.atomic
def _erase(request: HttpRequest, member: Membership, key: UUID) -> HttpResponse:
    patient = member.practice.patients.locked().filter(id=key).first()
    if patient is None:
        messages.warning(request, "Someone has just erased this record, or joined it to another.")
    elif reason := _why_not_erase(request, patient):
        messages.warning(request, f"Nothing was erased. {reason}")
        return redirect(request.path)
    else:
        for erased in erase_patient(patient) or [key]:
            audit(Action.ERASE, member, erased)
        messages.success(request, "Erased the patient's details and results.")
    return redirect(member.practice)


def _join(request: HttpRequest, member: Membership, patient: Patient) -> HttpResponse:
    try:
        kept = joining.join(patient.id, UUID(request.POST["same"]), member)
    except (ValueError, ChangedMeanwhileError, joining.DifferentNumbersError):
        messages.warning(request, "Those records can no longer be joined.")
        return redirect(request.path)
    messages.success(request, "Joined the two records.")
    return redirect(kept.url("rights:patients_data"))


@form_page
@member_required()
def patients_data(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    """`key` is the patient's, or that of any of their reviews."""
    practice, wish = membership.practice, request.POST.get("wish")
    if wish == "erase" and practice.erased_reviews.filter(id=key).exists():
        messages.info(request, "That patient had been erased already.")
        return redirect(practice)
    review = practice.reviews.filter(id=key).first()
    patient = get_object_or_404(practice.patients, id=review.patient_id if review else key)

    if "same" in request.POST:
        return _join(request, membership, patient)
    if wish == "erase":
        return _erase(request, membership, patient.id)
    if wish == "download":
        audit(Action.DOWNLOAD_PERSONAL_DATA, membership, key)
        return download(copy_of_record(patient), "application/json", "patient-data.json")
    if wish == "withdraw":
        held = Submission.objects.filter(kept_for__in=patient.reviews.values("id"))
        withdraw_from_research(set(held.values_list("person", flat=True)))
        audit(Action.WITHDRAW_FROM_RESEARCH, membership, key)
        messages.success(request, "Their answers will not be used for research.")
        return redirect(request.path)

    audit(Action.VIEW_PATIENT, membership, key)
    context = {
        "membership": membership,
        "patient": patient,
        "count": patient.reviews.count(),
        "covers": _covered(patient),
        "unfiled": patient.reviews.open().exists(),
        "look_alikes": look_alikes(patient),
        "back": (review or patient).get_absolute_url(),
    }
    return render(request, "rights/patients_data.html", context)


@form_page
@member_required(Role.MANAGER)
def delete_campaign(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    campaign = get_object_or_404(membership.practice.campaigns, id=key)
    if request.method == "POST":
        audit(Action.DELETE_CAMPAIGN, membership, key)
        erase_campaign(campaign)
        messages.success(request, f"Deleted {campaign}.")
        return redirect(membership.practice.url("practices:campaigns:index"))
    context = {"membership": membership, "campaign": campaign, "back": campaign.get_absolute_url()}
    return render(request, "rights/delete_campaign.html", context)
