"""What a practice decided about a result, and what staff have typed towards a decision."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Decision(models.Model):
    class Action(models.TextChoices):
        NO_ACTION = "no_action", "No action needed"
        BLOOD_TEST = "blood_test", "Arrange a blood test"
        APPOINTMENT = "appointment", "Offer an appointment"
        PREVENTION = "prevention", _("Refer to the prevention programme")
        SPECIALIST = "specialist", "Refer to a specialist"
        CONTACTED = "contacted", "Contacted the patient today"
        NOT_OURS = "not_ours", "Not our patient"
        SET_ASIDE = "set_aside", "Set aside as made up"

    DISOWNING = (Action.NOT_OURS, Action.SET_ASIDE)
    """The practice takes no responsibility for the result, so the sender may send it again."""

    review = models.ForeignKey("Review", on_delete=models.CASCADE, related_name="decisions")
    action = models.CharField(max_length=20, choices=Action)
    note = models.TextField(blank=True, help_text="For the practice only.")
    message = models.TextField(blank=True, help_text="Shown to the patient.")
    recall_on = models.DateField(
        null=True, blank=True, help_text="As it then was. The patient holds the one that stands."
    )
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="+"
    )
    decided_at = models.DateTimeField(default=timezone.now)
    filing = models.UUIDField(
        default=uuid.uuid4, db_index=True, help_text="Shared by those made, and undone, together."
    )
    review_version = models.PositiveIntegerField(
        default=0, help_text="It can be undone only while the review is still at this version."
    )

    class Meta:
        ordering = ["-decided_at"]

    def __str__(self) -> str:
        return self.get_action_display()


class ReviewDraft(models.Model):
    """What one member of staff has typed on a review's screen and not yet filed."""

    review = models.ForeignKey(
        "Review", on_delete=models.CASCADE, related_name="drafts", db_index=False
    )
    author = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="+")
    typed = models.JSONField(default=dict, help_text="By the name of each field.")
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "author"], name="one_draft_each")]

    def __str__(self) -> str:
        return f"ReviewDraft {self.pk}"
