"""What each practice has still to review. It is no fact about health, so it is exact and live."""

from typing import Any

from django.db.models import Count, Min, Q
from django.utils import timezone

from riskportal.practices.models import Practice, Review


def by_practice(practices: list[Practice]) -> list[dict[str, Any]]:
    now = timezone.now()
    open_now = Review.objects.open().filter(practice__in=practices).values("practice")
    counts = open_now.annotate(
        waiting=Count("id"),
        overdue=Count("id", filter=Q(due_at__lt=now)),
        since=Min("waiting_since"),
    )
    found = {row["practice"]: row for row in counts}
    return [
        {"label": practice.name, "waiting": 0, "overdue": 0, **found.get(practice.id, {})}
        for practice in practices
    ]
