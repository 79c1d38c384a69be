"""A patient's own address, and saving a note or a recall without filing anything."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import F
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from riskportal.practices import changes, drafts, patients, recalls
from riskportal.practices.access import member_required, patient_of, review_of
from riskportal.practices.drafts import keeps_typing
from riskportal.practices.forms.reviewing import NoteForm, RecallForm
from riskportal.practices.models import Membership, Patient, Review
from riskportal.practices.views.screen import show_patient, show_review
from riskportal.web.shortcuts import form_page


def _save(
    request: HttpRequest, member: Membership, patient: Patient, review: Review | None
) -> dict[str, BaseForm]:
    """The patient must be locked. Returns the forms if they were refused."""
    note, recall = NoteForm(request.POST), RecallForm(patient, None, request.POST)
    sets_recall = member.is_clinician and "sets_recall" in request.POST
    forms: dict[str, BaseForm] = {"note": note, "recall": recall} if sets_recall else {"note": note}
    if any(form.errors for form in forms.values()):
        return forms
    saved, used = [], list(drafts.RECALL if sets_recall else ())
    if text := note.cleaned_data["note"]:
        changes.add_note(patient, review, member, text)
        saved.append("Saved the note.")
        used.append("note")
    if sets_recall and recall.changed_data:
        day = recall.cleaned_data["recall_on"]
        recalls.set_recall(patient, day, member, review)
        # Their coded summaries give the recall, so practices' systems must fetch them again.
        filed = patient.reviews.exclude(closed_at=None)
        filed.update(version=F("version") + 1, changed_at=timezone.now())
        saved.append("Changed the recall." if day else "Ended the recall.")
    if review:
        drafts.forget(review, member.user, used)
    messages.info(request, " ".join(saved) or "There was nothing new to save.")
    return {}


@form_page
@member_required()
def patient_page(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    if request.method == "POST":
        with transaction.atomic():
            patient = get_object_or_404(membership.practice.patients.locked(), id=key)
            refused = _save(request, membership, patient, None)
        return (
            show_patient(request, membership, patient, **refused) if refused else redirect(patient)
        )
    patient = patient_of(membership, key)
    review = patients.current_review(patient)
    return redirect(review) if review else show_patient(request, membership, patient)


@form_page
@keeps_typing
@member_required()
def save_on_review(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    if request.method != "POST":
        return redirect(review)
    with transaction.atomic():
        patient = get_object_or_404(membership.practice.patients.locked(), reviews=key)
        refused = _save(request, membership, patient, review)
    if refused:
        return show_review(request, membership, review, is_conflict=False, **refused)
    return redirect(review)
