from base64 import b64encode

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from riskportal.web import colours
from riskportal.web.identifiers import BUILT_IN, IdentifierType


class Site(models.Model):
    """The one row of what admins have chosen. The environment gives whatever they have not."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    chosen_name = models.CharField(max_length=60, blank=True)
    chosen_time_zone = models.CharField(max_length=60, blank=True)
    chosen_identifier = models.CharField(max_length=20, blank=True, help_text="Its type's key.")
    named_identifiers = models.JSONField(default=dict, help_text="Every type ever chosen, by key.")
    colour = models.CharField(max_length=7, blank=True)
    logo = models.BinaryField(default=b"", help_text="A PNG.")
    links = models.JSONField(default=dict, help_text="A name and a URL for each kind of advice.")
    changed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def stored(cls) -> "Site":
        return cls.objects.first() or cls()

    @property
    def name(self) -> str:
        return self.chosen_name or settings.SERVICE.name

    @property
    def time_zone(self) -> str:
        return self.chosen_time_zone or settings.SERVICE.time_zone

    @property
    def identifier_types(self) -> dict[str, IdentifierType]:
        named = self.named_identifiers.items()
        return BUILT_IN | {key: IdentifierType(**fields) for key, fields in named}

    @property
    def identifier(self) -> IdentifierType:
        return self.identifier_types[self.chosen_identifier or settings.SERVICE.identifier]

    @property
    def version(self) -> str:
        """In the addresses of the logo and stylesheet, so that browsers may keep them."""
        return f"{self.changed_at.timestamp() if self.changed_at else 0:.6f}"

    @property
    def shown_colour(self) -> str:
        return self.colour or colours.USUAL

    @property
    def stylesheet(self) -> str:
        colour = self.shown_colour
        return f":root {{ --brand: {colour}; --brand-pale: {colours.pale(colour)}; }}"

    @property
    def logo_url(self) -> str:
        return f"{reverse('site_logo')}?v={self.version}"

    @property
    def inline_logo(self) -> str:
        return f"data:image/png;base64,{b64encode(self.logo).decode()}"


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
