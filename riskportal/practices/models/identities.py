"""Who sent a result, as they typed it."""

from django.conf import settings
from django.db import models

from riskportal.languages import names
from riskportal.practices.models.patients import Details
from riskportal.practices.models.reviews import Review


class Identity(Details):
    """Kept beside the patient's own details, so that a result joined in error can be separated."""

    review = models.OneToOneField(Review, primary_key=True, on_delete=models.CASCADE)
    matched_at = models.DateTimeField(null=True, help_text="When staff confirmed who this is.")
    matched_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.PROTECT, related_name="+"
    )
    language = models.CharField(
        max_length=16,
        db_default="",
        default="",
        help_text="A code. Blank for English.",
    )
    needs_interpreter = models.BooleanField(db_default=False, default=False)
    spoken_language = models.CharField(
        max_length=60, db_default="", default="", help_text="For the interpreter, as typed."
    )

    class Meta:
        verbose_name_plural = "identities"

    def __str__(self) -> str:
        return f"Identity {self.pk}"

    @property
    def language_needs(self) -> str:
        """For staff. Blank if there are none."""
        read = f"Language: {names.in_english(self.language)}." if self.language else ""
        spoken = f" ({self.spoken_language})" if self.spoken_language else ""
        return f"{read} Needs an interpreter{spoken}.".strip() if self.needs_interpreter else read


class Carer(models.Model):
    """Someone who answered and sent for the patient."""

    identity = models.OneToOneField(Identity, primary_key=True, on_delete=models.CASCADE)
    name = models.CharField(max_length=160)
    phone = models.CharField(max_length=25)
    relationship = models.CharField(max_length=60)

    def __str__(self) -> str:
        return f"Carer {self.pk}"
