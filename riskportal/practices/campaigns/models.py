"""A practice's search for undiagnosed diabetes, and each listed patient's place in it."""

import re
import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from riskportal.practices.models import Membership, Patient, Practice, Review
from scoring.advice import Level

RANKED = ("group", "-priority", "id")
MOST_WRONG_DATES = 10
"""Wrong dates of birth that lock a link, until staff give a new one."""


class Group(models.IntegerChoices):
    """What the practice's record calls for, in the order in which patients are ranked."""

    ACT_NOW = 1, "Act now"
    TEST = 2, "Test"
    ASK = 3, "Ask to fill in the check"
    TOO_LITTLE_KNOWN = 4, "Too little known"
    NO_NEED = 5, "No need"
    EXCLUDED = 6, "Excluded"


class Status(models.TextChoices):
    LISTED = "listed", "Not invited"
    INVITED = "invited", "Invited"
    ANSWERED = "answered", "Answered"
    TESTED = "tested", "Tested"
    REFERRED = "referred", "Referred"
    DIAGNOSED = "diagnosed", "Diagnosed"
    DECLINED = "declined", "Declined"


class Finding(models.TextChoices):
    """What a blood test that was taken for the campaign showed. None of these is a diagnosis."""

    NOT_RAISED = "not_raised", "Not raised"
    HIGH_RISK = "high_risk", _("High-risk band")
    DIABETES_RANGE = "diabetes_range", "Diabetes range"


class Campaign(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    practice = models.ForeignKey(Practice, on_delete=models.PROTECT, related_name="campaigns")
    name = models.CharField(max_length=80)
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(
        default=timezone.now, help_text="Of the last upload, invitation or referral."
    )
    invited_at = models.DateTimeField(null=True, help_text="Of the last invitations.")
    referred_at = models.DateTimeField(null=True, help_text="Of the last referrals in bulk.")
    caught_up_at = models.DateTimeField(
        default=timezone.now, help_text="When statuses were last brought into line with the inbox."
    )
    counts = models.JSONField(null=True, help_text="Of each list. Emptied by any change.")

    class Meta:
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(fields=["practice", "name"], name="campaign_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("campaign")

    def url(self, name: str, *more: object) -> str:
        return self.practice.url(f"practices:campaigns:{name}", self.id, *more)

    def lock(self) -> None:
        """Whatever changes participants takes this first, and so has them counted again."""
        Campaign.objects.filter(id=self.id).update(counts=None)
        self.refresh_from_db()

    def note_activity(self, *stamps: str) -> None:
        for name in ("active_at", *stamps):
            setattr(self, name, timezone.now())
        self.save(update_fields=["active_at", *stamps])


class Participant(models.Model):
    """One patient in one campaign. Steps can be missed: someone may be tested and never answer."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(
        Campaign, on_delete=models.CASCADE, related_name="participants", db_index=False
    )
    patient = models.ForeignKey(
        Patient, on_delete=models.CASCADE, related_name="participations", db_index=False
    )

    record_number = models.CharField(max_length=40, default="")
    address = models.CharField(max_length=300, default="")
    email = models.CharField(max_length=254, default="")
    language = models.CharField(max_length=16, default="", help_text="A code. Blank for English.")
    record = models.JSONField(help_text="What uploads say, by column, as in a file to score.")
    faults = models.TextField(default="", help_text="What could not be read in their row.")
    has_left = models.BooleanField(default=False, help_text="Has died, or left the practice.")

    group = models.PositiveSmallIntegerField(choices=Group)
    level = models.PositiveSmallIntegerField(help_text="Of the advice that the record calls for.")
    reason = models.TextField()
    risk = models.FloatField(null=True, help_text="Of undiagnosed diabetes.")
    priority = models.FloatField(help_text="The highest comes first in its group.")

    status = models.CharField(max_length=10, choices=Status, default=Status.LISTED)
    listed_at = models.DateTimeField(default=timezone.now)
    invited_at = models.DateTimeField(null=True)
    answered_at = models.DateTimeField(null=True)
    awaits_test = models.BooleanField(default=False, help_text="Advised one, and has had none.")
    tested_on = models.DateField(null=True)
    finding = models.CharField(max_length=20, choices=Finding, default="")
    is_eligible = models.BooleanField(help_text="For the prevention programme.")
    referred_at = models.DateTimeField(null=True)
    referred_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.PROTECT,
        related_name="+",
        db_index=False,
    )
    referred_in_bulk = models.BooleanField(default=False, help_text="And not by a decision.")
    diagnosed_at = models.DateTimeField(null=True)
    declined_at = models.DateTimeField(null=True)

    link_hash = models.CharField(max_length=64, default="", help_text="Finds the link's owner.")
    link_encrypted = models.CharField(max_length=80, default="", help_text="For reminders.")
    link_expires_at = models.DateTimeField(null=True)
    wrong_dates = models.PositiveSmallIntegerField(default=0)
    person = models.UUIDField(null=True, help_text="Of the checks that their link started.")

    for_inbox = models.BooleanField(
        default=False, help_text="An upload brought something that a clinician has yet to get."
    )
    uploaded_by = models.ForeignKey(
        Membership, null=True, on_delete=models.SET_NULL, related_name="+", db_index=False
    )
    review = models.ForeignKey(
        Review, null=True, on_delete=models.SET_NULL, related_name="+", help_text="The latest."
    )
    refreshed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["patient", "campaign"], name="listed_once"),
            models.UniqueConstraint(
                fields=["link_hash"], condition=~Q(link_hash=""), name="personal_links"
            ),
        ]
        indexes = [
            models.Index(fields=["campaign", *RANKED], name="participants_ranked"),
            models.Index(fields=["campaign", "status", *RANKED], name="participants_by_status"),
            models.Index(
                fields=["campaign", "invited_at", *RANKED],
                condition=Q(invited_at__isnull=False),
                name="participants_invited",
            ),
            *(
                models.Index(fields=["campaign", *RANKED], condition=Q((flag, True)), name=flag)
                for flag in ("awaits_test", "is_eligible", "for_inbox")
            ),
            models.Index(fields=["record_number"], name="record_numbers"),
            models.Index(
                fields=["person"], condition=Q(person__isnull=False), name="participant_person"
            ),
        ]

    def __str__(self) -> str:
        return f"Participant {self.id}"

    def settle_status(self) -> None:
        reached = {
            Status.DIAGNOSED: self.diagnosed_at,
            Status.DECLINED: self.declined_at,
            Status.REFERRED: self.referred_at,
            Status.TESTED: self.tested_on,
            Status.ANSWERED: self.answered_at,
            Status.INVITED: self.invited_at,
        }
        self.status = next((status for status, when in reached.items() if when), Status.LISTED)

    @property
    def is_urgent(self) -> bool:
        return self.level >= Level.SAME_DAY

    @property
    def needs_a_clinician(self) -> bool:
        return self.group == Group.ACT_NOW

    @property
    def address_lines(self) -> list[str]:
        """With the postcode once, whether or not the list's address ends in it."""
        lines = [line.strip() for line in re.split(r"[,\n]", self.address) if line.strip()]
        has_postcode = self.patient.postcode in self.address.replace(" ", "").upper()
        return lines if has_postcode else [*lines, self.patient.spaced_postcode]

    @property
    def is_locked(self) -> bool:
        return self.wrong_dates >= MOST_WRONG_DATES

    @property
    def has_working_link(self) -> bool:
        is_fresh = self.link_expires_at is not None and self.link_expires_at > timezone.now()
        return bool(self.link_hash) and is_fresh and not self.is_locked


class PrintRun(models.Model):
    """Letters that are printed in the background, and kept for a day."""

    class Kind(models.TextChoices):
        INVITATION = "invitation", "Invitation letters"
        TEST_REMINDER = "test_reminder", "Blood test reminders"
        REFERRAL = "referral", "Referral letters"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="print_runs")
    kind = models.CharField(max_length=20, choices=Kind)
    participants = models.JSONField(help_text="Their ids, in order.")
    site = models.CharField(max_length=200, help_text="What links start with.")
    total = models.PositiveIntegerField()
    printed = models.PositiveIntegerField(default=0)
    has_failed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Print run {self.id}"

    @property
    def is_ready(self) -> bool:
        return self.printed >= self.total


class PrintedFile(models.Model):
    run = models.ForeignKey(PrintRun, on_delete=models.CASCADE, related_name="files")
    start = models.PositiveIntegerField(help_text="How many of the run's letters come before it.")
    pdf = models.BinaryField()

    class Meta:
        ordering = ["start"]
        constraints = [models.UniqueConstraint(fields=["run", "start"], name="printed_once")]

    def __str__(self) -> str:
        return f"Printed file {self.pk}"
