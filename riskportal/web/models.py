from django.db import models


class RateLimitCounter(models.Model):
    """Requests counted against one rate limit. The table is unlogged: a crash may empty it."""

    key = models.UUIDField(primary_key=True, help_text="A keyed hash of the limit and the client.")
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"
