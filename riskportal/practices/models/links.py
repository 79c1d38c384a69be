"""Secrets that a practice hands out. Only their hashes are stored."""

import uuid

from django.db import models
from django.utils import timezone

from riskportal.practices.models.practices import Practice


class CheckInvitation(models.Model):
    """A link that starts one check, once. It says nothing of whom it was sent to."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="+")
    instrument_slug = models.SlugField(db_index=False)
    secret_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation {self.id}"


class ApiToken(models.Model):
    """Lets a practice's own system read its bundles."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60, help_text="The system that will use it.")
    secret_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True)
    revoked_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @property
    def has_expired(self) -> bool:
        return self.expires_at <= timezone.now()
