"""A result: what was known, what was worked out and what the person was told."""

from functools import cached_property

from django.db import models
from django.utils import timezone

from questionnaires.models import Submission
from questionnaires.models import Withdrawal as Withdrawal
from questionnaires.wording import WordedQuestion
from scoring.advice import Level
from scoring.fitted.adjustment import rests_on_local_data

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
    figures = models.JSONField(help_text="By model: the figure, and what the model was.")
    report = models.JSONField(help_text="The page and letter, in the words that the person read.")
    instrument_version = models.CharField(max_length=32)
    guideline = models.CharField(max_length=32, db_default="nice")
    policy_version = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"Result {self.reference}"

    def get_absolute_url(self) -> str:
        return self.submission.url("results:result")

    @cached_property
    def wording(self) -> "Wording":
        slug = self.submission.instrument_slug
        return Wording.objects.get(instrument_slug=slug, version=self.instrument_version)

    @property
    def questions(self) -> list[WordedQuestion]:
        """The wording of everything in the submission's answers, asked or not."""
        return [*self.wording.questions, *self.wording.added]

    @property
    def rests_on_local_data(self) -> bool:
        return any(rests_on_local_data(risk["version"]) for risk in self.report["risks"])

    @property
    def reference(self) -> str:
        """Tells letters apart. It opens nothing."""
        return self.submission_id.hex[:8].upper()


class Wording(models.Model):
    """One version of an instrument as it was asked. It outlives the instrument."""

    instrument_slug = models.SlugField(db_index=False)
    version = models.CharField(max_length=32)
    title = models.TextField()
    questions = models.JSONField(help_text="Every question, as `questionnaires.wording` has it.")
    added = models.JSONField(help_text="Other instruments' questions that a correction answered.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["instrument_slug", "version"], name="worded_once")
        ]

    def __str__(self) -> str:
        return f"{self.instrument_slug} {self.version}"
