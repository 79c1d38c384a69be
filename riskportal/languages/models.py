"""What admins have uploaded, and who has checked each language."""

import uuid

from django.db import models
from django.utils import timezone

from riskportal.languages.sentences import Sentence, Translation


class UploadedCatalogue(models.Model):
    """A language that a site added, or its corrections to one that ships."""

    code = models.CharField(primary_key=True, max_length=16)
    entries = models.JSONField(default=list, help_text="Pairs of a sentence and its translation.")
    is_model_translated = models.BooleanField(default=False)
    uploaded_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.code

    @property
    def translations(self) -> dict[Sentence, Translation]:
        return {Sentence(*sentence): tuple(texts) for sentence, texts in self.entries}


class TranslationCheck(models.Model):
    """A person compared these sentences with their English. A language with none is off."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    code = models.CharField(max_length=16)
    fingerprints = models.JSONField(help_text="Of each sentence with its translation.")
    name = models.CharField(max_length=100)
    role = models.CharField(max_length=100)
    checked_on = models.DateField()
    recorded_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-recorded_at"]

    def __str__(self) -> str:
        return f"Check of {self.code}"
