"""What a result asks of a practice: which action, why, and by when. The rules hold the values."""

from datetime import date, datetime, timedelta

from django.db.models import F, Q
from django.utils import timezone

from questionnaires.catalogue import INSTRUMENTS
from riskportal.practices import measurements
from riskportal.practices.models import Decision, Patient, Review
from riskportal.practices.models.reviews import OPEN
from riskportal.results.current import current_report
from scoring.advice import Level, PracticeAction, Rule, advise
from scoring.apps import guideline_in_force
from scoring.people import People, Record

URGENT_WAIT = timedelta(minutes=30)
"""After this an urgent result that nobody has decided is overdue."""
_RANKED = ("level", "reason", "suggestion", "is_recall", "due_at")


def overlooked(
    inputs: Record, instrument_slug: str, level: int, day: date, guideline: str | None = None
) -> tuple[Rule, str] | None:
    """Today's rule and its finding, if it sends someone to a GP sooner than `level` does."""
    instrument = INSTRUMENTS.get(instrument_slug)
    if instrument is None or instrument.pathway is None:
        return None
    person = People.of(inputs, as_of=day)
    advice = advise(person, instrument.pathway, guideline_in_force(guideline))
    rule = advice.rules_for(0)[0]
    return (
        (rule, advice.finding_for(rule, 0)) if rule.level > max(level, Level.BLOOD_TEST) else None
    )


def rank(review: Review) -> None:
    """Set what the inbox sorts by and shows, from the latest result and the rest of the record."""
    result, slug = review.result, review.result.submission.instrument_slug
    headline = current_report(result)["advice"][0]
    level, reason = Level[headline["level"].upper()], headline["note"]
    action = headline["practice_action"]
    if result.policy_version != guideline_in_force(result.guideline).version:
        day = timezone.localdate(result.created_at)
        if found := overlooked(result.inputs, slug, level, day, result.guideline):
            rule = found[0]
            level, reason, action = rule.level, rule.note, rule.practice_action
    review.level, review.reason = level, reason
    review.suggestion = "" if review.is_urgent else Decision.Action(action)
    _raise_for_other_tests(review)


def _raise_for_other_tests(review: Review) -> None:
    """They make no new result, so that separating two people leaves nothing of one in the other."""
    known, slug = measurements.with_newer_tests(review), review.result.submission.instrument_slug
    if known == review.result.inputs:
        return
    found = overlooked(known, slug, review.level, timezone.localdate(), review.result.guideline)
    if found is None:
        return
    rule, finding = found
    level, action = rule.level, rule.practice_action
    others = review.patient.reviews.exclude(id=review.id)
    # An urgent result has its own alert, which must end when it is decided.
    if level >= Level.SAME_DAY and others.filter(result__level__gte=Level.SAME_DAY).exists():
        level, action = Level.SEE_GP, PracticeAction.APPOINTMENT
    if level > review.level:
        review.level, review.reason = level, f"{finding}, in their record"
        review.suggestion = "" if review.is_urgent else Decision.Action(action)


def rank_again(review: Review) -> bool:
    """After a change to the rest of the patient's record. Says whether the ranking changed."""
    level, reason = review.level, review.reason
    rank(review)
    if review.level > level:
        review.is_recall = False
        review.due_at = min(review.due_at, due_at(review, timezone.now()))
    elif review.level < level:
        review.due_at = due_at(review, review.waiting_since)
    return (review.level, review.reason) != (level, reason)


def rank_all(patient: Patient) -> None:
    """The patient must be locked. A filed result changes only if it was ranked above its advice."""
    for review in patient.reviews.filter(OPEN | Q(level__gt=F("result__level"))):
        if rank_again(review):
            review.version, review.changed_at = review.version + 1, timezone.now()
            review.save(update_fields=[*_RANKED, "version", "changed_at"])


def due_at(review: Review, since: datetime) -> datetime:
    if review.is_urgent:
        return since + URGENT_WAIT
    deadlines = (advice["within_hours"] for advice in review.result.report["advice"])
    longest = 24 * review.practice.review_days
    return since + timedelta(hours=min([longest, *filter(None, deadlines)]))
