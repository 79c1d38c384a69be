"""What admins have decided about the whole service."""

import uuid
from typing import Self

from django.db import models
from django.utils import timezone

from scoring.catalogue import MODELS
from scoring.fitted.adjustment import AS_FITTED, Adjustment, fitted_version
from scoring.fitted.models import UNDIAGNOSED_DIABETES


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

    @property
    def summary(self) -> str:
        return f"Version {self.policy_version}, approved by {self.name}"


class SiteAdjustmentQuerySet(models.QuerySet["SiteAdjustment"]):
    def standing(self) -> Self:
        """Newest first. A new fit of the models ends those that were made for the last."""
        fitted = fitted_version(UNDIAGNOSED_DIABETES.version)
        return self.filter(rolled_back_at=None, fitted_version=fitted)

    def in_force(self) -> Adjustment:
        latest = self.standing().first()
        return latest.adjustment if latest else AS_FITTED


class SiteAdjustment(models.Model):
    """A recalibration or a threshold that an admin put in force."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    fitted_version = models.CharField(max_length=60)
    changes = models.JSONField(help_text="All that differs from that version, not only the news.")
    summary = models.CharField(max_length=200)
    approval = models.OneToOneField(Approval, on_delete=models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    rolled_back_at = models.DateTimeField(null=True)

    objects = SiteAdjustmentQuerySet.as_manager()

    class Meta:
        ordering = ["-made_at"]

    def __str__(self) -> str:
        return self.summary

    @property
    def adjustment(self) -> Adjustment:
        return Adjustment.from_json(self.changes)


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
