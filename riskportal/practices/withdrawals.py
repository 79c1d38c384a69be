"""What withdrawing a model means for the results that practices hold."""

from django.db import transaction
from django.db.models import F, OuterRef, Q, Subquery
from django.utils import timezone

from riskportal.practices import triage
from riskportal.practices.models import Review
from riskportal.results.current import current_report
from riskportal.results.models import Result, Withdrawal
from scoring.advice import Level


def scored_by(withdrawal: Withdrawal) -> Q:
    scored = Q(figures__contains={withdrawal.model_name: {"version": withdrawal.version}})
    # Given joins, PostgreSQL expects few matches and reads every result to fill one page.
    latest, sent = (
        Subquery(Result.objects.filter(id=OuterRef(field)).values(scored=scored))
        for field in ("result", "sent_result")
    )
    return Q(latest) | Q(sent)


@transaction.atomic
def note_withdrawal(withdrawal: Withdrawal) -> None:
    """Whoever it reassured goes back in the inbox, and systems must fetch every bundle again."""
    reviews = Review.objects.filter(scored_by(withdrawal))
    for review in reviews.filter(level=Level.SELF_CARE).select_related("result", "practice"):
        if current_report(review.result)["check_again"] and not review.is_disowned():
            triage.rank(review)
            review.save(update_fields=["level", "suggestion", "reason"])
            now = timezone.now()
            Review.objects.filter(id=review.id, closed_at__isnull=False).update(
                closed_at=None,
                is_recall=False,
                waiting_since=now,
                due_at=triage.due_at(review, now),
            )
    reviews.update(version=F("version") + 1, changed_at=timezone.now())
