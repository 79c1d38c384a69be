"""What a patient's record holds beside reviews: recalls, notes and measurements."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from riskportal.practices.models.decisions import Decision
from riskportal.practices.models.patients import Patient
from riskportal.practices.models.practices import Practice
from riskportal.practices.models.reviews import Review
from scoring.inputs import Source

STANDING = Q(ended_at=None)
SOURCES = {
    Source.SELF_REPORTED.value: "Self-reported",
    Source.RECORD.value: "The record",
    Source.LABORATORY.value: "Laboratory",
    Source.POINT_OF_CARE.value: "Point of care",
    Source.CLINICIAN.value: "Clinician",
}


class RecordEntry(models.Model):
    patient = models.ForeignKey(Patient, on_delete=models.CASCADE, related_name="%(class)ss")
    review = models.ForeignKey(
        Review,
        null=True,
        on_delete=models.CASCADE,
        related_name="%(class)ss",
        help_text="The result that it came with, and leaves with if that is separated.",
    )
    recorded_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.PROTECT, related_name="+"
    )
    recorded_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class RecallQuerySet(models.QuerySet["Recall"]):
    def standing(self) -> Self:
        return self.filter(STANDING).order_by("due_on", "id")


class Recall(RecordEntry):
    """It stands until someone changes it. A patient has two only after a join."""

    practice = models.ForeignKey(
        Practice, on_delete=models.PROTECT, related_name="recalls", db_index=False
    )
    due_on = models.DateField()
    in_inbox = models.BooleanField(default=False, help_text="It fell due, and opened a review.")
    ended_at = models.DateTimeField(null=True)
    set_by = models.ForeignKey(Decision, null=True, on_delete=models.CASCADE, related_name="+")
    ended_by = models.ForeignKey(Decision, null=True, on_delete=models.SET_NULL, related_name="+")

    objects = RecallQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["practice", "due_on", "id"],
                condition=STANDING & Q(in_inbox=False),
                name="recalls_to_come",
            )
        ]

    def __str__(self) -> str:
        return f"Recall {self.pk}"

    @property
    def is_due(self) -> bool:
        return self.due_on <= timezone.localdate()


class Note(RecordEntry):
    """For the practice only. A note that was filed with a decision is on the decision."""

    text = models.TextField()

    def __str__(self) -> str:
        return f"Note {self.pk}"


class Measurement(RecordEntry):
    column = models.CharField(max_length=40, help_text="As in a file, such as hba1c_mmol_mol.")
    value = models.FloatField()
    taken_on = models.DateField(null=True, help_text="Empty if nobody said.")
    is_date_rough = models.BooleanField(default=False)
    source = models.CharField(max_length=20, choices=SOURCES)

    def __str__(self) -> str:
        return f"Measurement {self.pk}"
