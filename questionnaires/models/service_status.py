"""What admins have decided about the whole service."""

import uuid

from django.db import models
from django.utils import timezone

from scoring.catalogue import MODELS


class ClosedInstrument(models.Model):
    """An instrument that is not offered. One with no row here is."""

    slug = models.SlugField(primary_key=True)

    def __str__(self) -> str:
        return self.slug


class Approval(models.Model):
    """A clinician's approval of the rules, with the threshold and the model that it applies to."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    policy_version = models.CharField(max_length=32)
    model_version = models.CharField(max_length=60)
    threshold = models.FloatField()
    name = models.CharField(max_length=100)
    role = models.CharField(max_length=100)
    approved_on = models.DateField()
    recorded_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-recorded_at"]

    def __str__(self) -> str:
        return f"Approval of policy {self.policy_version}"


class Withdrawal(models.Model):
    """A model version that an admin has withdrawn. It gives no more figures."""

    model_name = models.CharField(max_length=60)
    version = models.CharField(max_length=60)
    reason = models.TextField(max_length=1000, help_text="Shown to every practice.")
    withdrawn_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["model_name", "version"], name="withdrawn_once")
        ]

    def __str__(self) -> str:
        return f"{self.model_name} {self.version}"

    @classmethod
    def versions(cls) -> set[tuple[str, str]]:
        return set(cls.objects.values_list("model_name", "version"))

    @classmethod
    def current_models(cls) -> frozenset[str]:
        """The names of the models whose version in use is withdrawn."""
        withdrawn = cls.versions()
        return frozenset(name for name, each in MODELS.items() if (name, each.version) in withdrawn)
