"""A result that was sent to a practice, and where the practice has got to with it."""

import uuid
from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import OuterRef, Q, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from riskportal.practices.models.decisions import Decision
from riskportal.practices.models.patients import Patient
from riskportal.practices.models.practices import Membership, Practice
from riskportal.results.models import LEVEL_CHOICES, Result
from scoring.advice import Level

OPEN = Q(closed_at=None)
URGENT = Q(level__gte=int(Level.SAME_DAY))
IN_TURN = ("in_flood", "-level", "due_at", "id")
BUSY_FOR = timedelta(minutes=10)
"""A review that another clinician opened this recently is taken to be in their hands."""


class ReviewQuerySet(models.QuerySet["Review"]):
    def open(self) -> Self:
        return self.filter(OPEN)

    def urgent(self) -> Self:
        """Opening one changes nothing: it is urgent until it is decided."""
        return self.open().filter(URGENT)

    def in_turn(self) -> Self:
        return self.order_by(*IN_TURN)

    def one_a_patient(self) -> Self:
        """Leave out a review while another for the same patient comes before it."""
        level, due_at = OuterRef("level"), OuterRef("due_at")
        ahead = self.order_by().filter(
            Q(level__gt=level)
            | Q(level=level, due_at__lt=due_at)
            | Q(level=level, due_at=due_at, id__lt=OuterRef("id")),
            patient=OuterRef("patient"),
        )
        # PostgreSQL makes NOT EXISTS a join, which can read the whole list to fill one page.
        is_first = Subquery(ahead.values(is_first=Value(False))[:1])
        return self.filter(Coalesce(is_first, True))


class Review(models.Model):
    """Holds no name: that is in `Patient` and `Identity`."""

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
    patient = models.ForeignKey(Patient, on_delete=models.CASCADE, related_name="reviews")
    level = models.PositiveSmallIntegerField(choices=LEVEL_CHOICES)
    suggestion = models.CharField(
        max_length=20,
        choices=Decision.Action,
        blank=True,
        help_text="An urgent result has none, so that it cannot be filed by reflex.",
    )
    reason = models.TextField(blank=True, help_text="A few words on why it has this level.")
    venue = models.CharField(
        max_length=80, blank=True, db_default="", help_text="Where a face-to-face check was done."
    )
    network = models.UUIDField(
        null=True, help_text="A keyed hash of where it came from, which is forgotten after a day."
    )
    in_flood = models.BooleanField(default=False, help_text="One of very many from its network.")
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
    is_recall = models.BooleanField(default=False, help_text="A recall last opened it.")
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
            models.Index(fields=["practice", *IN_TURN], condition=OPEN & URGENT, name="urgent"),
            models.Index(
                fields=["network", "sent_at"], condition=Q(network__isnull=False), name="networks"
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
    def is_urgent(self) -> bool:
        return self.level >= Level.SAME_DAY

    @property
    def outranks_its_result(self) -> bool:
        """Newer rules, or other tests in the record, call for more than the result's advice."""
        return self.level > self.result.level

    @property
    def is_from_an_upload(self) -> bool:
        """The patient did not send it, and has not seen it."""
        return self.patient.from_record and self.sent_result.submission.by_clinician

    @property
    def suggested_action(self) -> str:
        if self.level == Level.EMERGENCY:
            return "Phone the patient now"
        return "Contact the patient today" if self.is_urgent else self.get_suggestion_display()

    @property
    def may_be_filed_in_bulk(self) -> bool:
        needs_nothing = self.suggestion == Decision.Action.NO_ACTION and not self.is_recall
        return self.closed_at is None and self.level == Level.SELF_CARE and needs_nothing

    @property
    def is_overdue(self) -> bool:
        return self.closed_at is None and self.due_at < timezone.now()

    def is_with_a_colleague_of(self, member: Membership) -> bool:
        is_recent = self.opened_at is not None and self.opened_at > timezone.now() - BUSY_FOR
        return is_recent and self.closed_at is None and self.opened_by_id not in (None, member.id)

    def standing_decision(self) -> Decision | None:
        """A review that is open again has none, whatever was decided before."""
        return self.decisions.select_related("decided_by").first() if self.closed_at else None

    def is_disowned(self) -> bool:
        decision = self.standing_decision()
        return decision is not None and decision.action in Decision.DISOWNING
