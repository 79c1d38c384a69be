"""A result: what was known, what was worked out and what the person was told."""

from django.db import models
from django.utils import timezone

from questionnaires.models import Submission
from scoring.advice import Level

LEVEL_CHOICES = [(int(level), level.code) for level in Level]


class Result(models.Model):
    """A trigger refuses updates, so a result reads the same for as long as it is kept."""

    submission = models.OneToOneField(Submission, on_delete=models.CASCADE)
    previous = models.ForeignKey(
        "self",
        null=True,
        # Erasing the earlier result may neither take this one with it nor update it.
        on_delete=models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="+",
        help_text="The result that this one corrects or narrows down.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    level = models.PositiveSmallIntegerField(choices=LEVEL_CHOICES)
    inputs = models.JSONField(help_text="Values by column, as in a file to score.")
    figures = models.JSONField(help_text="By model: figure, range, notes, version and status.")
    report = models.JSONField(help_text="The page and letter, in the words that the person read.")
    instrument_version = models.CharField(max_length=32)
    policy_version = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"Result {self.reference}"

    def get_absolute_url(self) -> str:
        return self.submission.url("results:result")

    @property
    def reference(self) -> str:
        """Tells letters apart. It opens nothing."""
        return self.submission_id.hex[:8].upper()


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
