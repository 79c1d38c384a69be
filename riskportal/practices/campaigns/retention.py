"""Deleting campaigns, and what they hold on one patient."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from riskportal.practices.campaigns import reviews
from riskportal.practices.campaigns.matching import BATCH
from riskportal.practices.campaigns.models import Campaign, Participant, PrintRun
from riskportal.practices.models import Note, Patient, Recall
from riskportal.web import retention


def forget(patients: QuerySet[Patient]) -> None:
    """Call it before they are deleted. Letters that may name them go, and counts are redone."""
    theirs = Participant.objects.filter(patient__in=patients)
    campaigns = list(theirs.values_list("campaign", flat=True))
    PrintRun.objects.filter(campaign__in=campaigns).delete()
    # Others lock the campaign before the patient, so this waits until the patient is released.
    transaction.on_commit(lambda: Campaign.objects.filter(id__in=campaigns).update(counts=None))


def _known_by_nothing_else(patients: QuerySet[Patient], now: datetime) -> QuerySet[Patient]:
    notes = Note.objects.filter(recorded_at__gte=now - retention.AT_A_PRACTICE)
    return (
        patients.filter(from_record=True, participations=None, reviews=None)
        .exclude(id__in=Recall.objects.standing().values("patient"))
        .exclude(id__in=notes.values("patient"))
    )


def delete(campaigns: Iterable[UUID]) -> None:
    """With every patient who has no result, recall, recent note or other campaign."""
    for campaign in Campaign.objects.filter(id__in=list(campaigns)):
        campaign.print_runs.all().delete()
        reviews.bring_to_inbox(campaign)  # nothing urgent is lost with the list
        while keys := list(campaign.participants.values_list("patient", flat=True)[:BATCH]):
            with transaction.atomic():
                campaign.lock()
                patients = Patient.objects.filter(id__in=keys)
                list(patients.locked().values_list("id"))
                campaign.participants.filter(patient__in=keys).delete()
                _known_by_nothing_else(patients, timezone.now()).delete()
        campaign.delete()


def purge() -> None:
    now = timezone.now()
    PrintRun.objects.filter(created_at__lt=now - retention.PRINTED_LETTERS).delete()
    expired = Campaign.objects.filter(active_at__lt=now - retention.CAMPAIGNS)
    delete(expired.values_list("id", flat=True))
    # Those who outlasted their campaign, once whatever kept them has gone too.
    old = Patient.objects.filter(created_at__lt=now - retention.CAMPAIGNS)
    left = _known_by_nothing_else(old, now)
    while keys := list(left.values_list("id", flat=True)[:BATCH]):
        left.filter(id__in=keys).delete()
