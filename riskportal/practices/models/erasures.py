"""What is left of an erased review, so that a system which fetched it can be told."""

from collections.abc import Iterable
from uuid import UUID

from django.db import models
from django.utils import timezone

from riskportal.practices.models.practices import Practice
from riskportal.practices.models.reviews import Review


class ErasedReview(models.Model):
    """The review's last version, which holds nothing about the patient."""

    id = models.UUIDField(primary_key=True, editable=False, help_text="The review's.")
    practice = models.ForeignKey(
        Practice, on_delete=models.CASCADE, related_name="erased_reviews", db_index=False
    )
    changed_at = models.DateTimeField(default=timezone.now, help_text="When it was erased.")
    version = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["practice", "changed_at", "id"], name="review_erasures")]

    def __str__(self) -> str:
        return f"Erased review {self.id}"

    @staticmethod
    def record(reviews: Iterable[UUID]) -> None:
        """Call it in the transaction that erases them, before they go."""
        locked = Review.objects.filter(id__in=list(reviews)).select_for_update().order_by("id")
        ErasedReview.objects.bulk_create(
            ErasedReview(id=key, practice_id=practice, version=version + 1)
            for key, practice, version in locked.values_list("id", "practice", "version")
        )
