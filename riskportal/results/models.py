"""A result: what was known, what was worked out and what the person was told."""

from django.db import models
from django.utils import timezone

from questionnaires.models import Submission
from scoring.advice import Level


class Result(models.Model):
    """A trigger refuses updates, so a result reads the same for as long as it is kept."""

    submission = models.OneToOneField(Submission, on_delete=models.CASCADE)
    previous = models.ForeignKey(
        "self",
        null=True,
        on_delete=models.CASCADE,
        related_name="replacements",
        help_text="The result that this one corrects or narrows down.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    level = models.PositiveSmallIntegerField(choices=[(int(each), each.code) for each in Level])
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
