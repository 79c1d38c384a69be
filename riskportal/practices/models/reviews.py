"""A result that was sent to a practice, and what the practice decided."""

import uuid
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from riskportal.practices.models.practices import Membership, Practice
from riskportal.results.models import LEVEL_CHOICES, Result
from scoring.advice import Level

OPEN = Q(closed_at=None)
IN_TURN = ("-level", "waiting_since", "id")
BUSY_FOR = timedelta(minutes=10)
"""A review that a colleague opened this recently is taken to be in their hands."""


class ReviewQuerySet(models.QuerySet["Review"]):
    def open(self) -> Self:
        return self.filter(OPEN)

    def urgent_and_unread(self) -> Self:
        return self.open().filter(level__gte=Level.SAME_DAY, read_at=None)

    def in_turn(self) -> Self:
        return self.order_by(*IN_TURN)

    def one_a_patient(self) -> Self:
        """Leave out a review while another for the same patient comes before it."""
        level, since = OuterRef("level"), OuterRef("waiting_since")
        ahead = self.order_by().filter(
            Q(level__gt=level)
            | Q(level=level, waiting_since__lt=since)
            | Q(level=level, waiting_since=since, id__lt=OuterRef("id")),
            patient=OuterRef("patient"),
        )
        # PostgreSQL makes NOT EXISTS a join, which can read the whole list to fill one page.
        is_first = Subquery(ahead.values(is_first=Value(False))[:1])
        return self.filter(Coalesce(is_first, True))


class Review(models.Model):
    """Holds no name: that is in `Identity`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    practice = models.ForeignKey(
        Practice, on_delete=models.PROTECT, related_name="reviews", db_index=False
    )
    sent_result = models.OneToOneField(Result, on_delete=models.PROTECT, related_name="review")
    result = models.OneToOneField(
        Result,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="The result that was sent, or a clinician's latest correction of it.",
    )
    patient = models.UUIDField(
        default=uuid.uuid4, db_index=True, help_text="Shared by one patient's reviews."
    )
    level = models.PositiveSmallIntegerField(choices=LEVEL_CHOICES)
    sent_at = models.DateTimeField(default=timezone.now)
    waiting_since = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField()
    assigned_to = models.ForeignKey(
        Membership, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    read_at = models.DateTimeField(null=True, help_text="When a clinician first opened it.")
    opened_by = models.ForeignKey(
        Membership, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    opened_at = models.DateTimeField(null=True)
    alerted_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    recall_on = models.DateField(null=True)
    is_recall = models.BooleanField(default=False)
    changed_at = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(default=1, help_text="Counts changes, to catch clashes.")

    objects = ReviewQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["practice", *IN_TURN], condition=OPEN, name="inbox"),
            models.Index(
                fields=["assigned_to", "practice", *IN_TURN], condition=OPEN, name="assigned"
            ),
            models.Index(
                fields=["practice", *IN_TURN], condition=OPEN & Q(is_recall=True), name="recalled"
            ),
            models.Index(fields=["practice", "-closed_at"], condition=~OPEN, name="filed"),
            models.Index(fields=["practice", "changed_at", "id"], name="review_changes"),
            models.Index(fields=["practice", "-sent_at"], name="newest_reviews"),
            models.Index(
                fields=["practice", "recall_on"],
                condition=Q(recall_on__isnull=False),
                name="recalls",
            ),
            models.Index(
                fields=["waiting_since"],
                condition=OPEN & Q(read_at=None, level__gte=int(Level.SEE_GP)),
                name="unread_reviews",
            ),
        ]

    def __str__(self) -> str:
        return f"Review {self.id}"

    def get_absolute_url(self) -> str:
        return self.url("practices:review")

    def url(self, name: str, *more: object) -> str:
        return self.practice.url(name, self.id, *more)

    @property
    def may_be_filed_in_bulk(self) -> bool:
        return self.closed_at is None and self.level == Level.SELF_CARE and not self.is_recall

    @property
    def is_overdue(self) -> bool:
        return self.closed_at is None and self.due_at < timezone.now()

    def is_with_a_colleague_of(self, member: Membership) -> bool:
        is_recent = self.opened_at is not None and self.opened_at > timezone.now() - BUSY_FOR
        return is_recent and self.closed_at is None and self.opened_by_id not in (None, member.id)

    def standing_decision(self) -> "Decision | None":
        """A review that is open again has none, whatever was decided before."""
        return self.decisions.select_related("decided_by").first() if self.closed_at else None

    def is_disowned(self) -> bool:
        decision = self.standing_decision()
        return decision is not None and decision.action == Decision.Action.NOT_OURS


class Decision(models.Model):
    class Action(models.TextChoices):
        NO_ACTION = "no_action", "No action needed"
        BLOOD_TEST = "blood_test", "Arrange a blood test"
        APPOINTMENT = "appointment", "Offer an appointment"
        PREVENTION = "prevention", "Refer to the prevention programme"
        SPECIALIST = "specialist", "Refer to a specialist"
        CONTACTED = "contacted", "Contacted the patient today"
        NOT_OURS = "not_ours", "Not our patient"

    review = models.ForeignKey(Review, on_delete=models.CASCADE, related_name="decisions")
    action = models.CharField(max_length=20, choices=Action)
    note = models.TextField(blank=True, help_text="For the practice only.")
    message = models.TextField(blank=True, help_text="Shown to the patient.")
    recall_on = models.DateField(null=True, blank=True)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="+"
    )
    decided_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-decided_at"]

    def __str__(self) -> str:
        return self.get_action_display()
