from django.conf import settings
from django.db import models
from django.utils import timezone

from riskportal.audit.actions import action_choices

FOR_ADMINS = models.Q(practice_id=None) | models.Q(by_admin=True)


class Entry(models.Model):
    """Holds nothing of a patient's but an id. A trigger refuses every change."""

    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=30, choices=action_choices)
    # Nothing here is a constraint, because an entry outlives what it points to.
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    practice_id = models.UUIDField(null=True)
    subject = models.UUIDField(null=True)
    about = models.CharField(
        max_length=300,
        blank=True,
        db_default="",
        help_text="Names a model, check or invitee. Never anything of a patient's.",
    )
    by_admin = models.BooleanField(db_default=False)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["practice_id", "id"], name="audit_by_practice"),
            models.Index(fields=["id"], condition=FOR_ADMINS, name="audit_for_admins"),
            models.Index(fields=["practice_id", "actor", "id"], name="audit_by_actor"),
            models.Index(fields=["practice_id", "action", "id"], name="audit_by_action"),
            models.Index(fields=["subject"], name="audit_by_subject"),
        ]

    def __str__(self) -> str:
        return self.get_action_display()
