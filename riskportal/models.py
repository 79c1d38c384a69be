"""What the guards at the site's door remember."""

from django.db import models


class Tally(models.Model):
    """Requests counted against one rate limit. The table is unlogged: a crash may empty it."""

    key = models.UUIDField(primary_key=True, help_text="A keyed hash of the limit and the client.")
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"


class EarlierCode(models.Model):
    """A return code that was shown under an earlier secret key, and still opens its check."""

    code_hash = models.CharField(max_length=64, primary_key=True)
    submission = models.ForeignKey(
        "questionnaires.Submission", on_delete=models.CASCADE, related_name="earlier_codes"
    )

    def __str__(self) -> str:
        return f"Earlier code of {self.submission_id}"
