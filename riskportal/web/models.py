from django.db import models
from django.utils import timezone


class RateLimitCounter(models.Model):
    """Requests counted against one rate limit. The table is unlogged: a crash may empty it."""

    key = models.UUIDField(primary_key=True, help_text="A keyed hash of the limit and the client.")
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"


class FormReceipt(models.Model):
    """The response to the last form that a browser sent. The table is unlogged."""

    form = models.CharField(
        primary_key=True, max_length=64, help_text="A keyed hash of its address and fields."
    )
    browser = models.CharField(
        max_length=64, db_index=True, help_text="A keyed hash of the CSRF cookie."
    )
    response = models.BinaryField(
        null=True, help_text="Encrypted with a key that needs the form. None until it is answered."
    )
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Receipt until {self.expires_at}"


class TaskStatus(models.Model):
    """How something that runs unwatched, such as email or the daily backup, last went."""

    name = models.CharField(primary_key=True, max_length=30)
    succeeded_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    problem = models.TextField(blank=True, help_text="For staff to read. Empty after a success.")

    class Meta:
        verbose_name_plural = "task statuses"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def succeeded(cls, name: str) -> None:
        outcome = {"succeeded_at": timezone.now(), "problem": ""}
        cls.objects.update_or_create(name=name, defaults=outcome)

    @classmethod
    def failed(cls, name: str, problem: str) -> None:
        outcome = {"failed_at": timezone.now(), "problem": problem}
        cls.objects.update_or_create(name=name, defaults=outcome)
