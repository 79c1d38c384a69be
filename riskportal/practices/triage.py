"""What a result asks of a practice: which action, why, and by when. The rules hold the values."""

from datetime import date, datetime, timedelta

from django.utils import timezone

from questionnaires.catalogue import INSTRUMENTS
from riskportal.practices.models import Decision, Review
from riskportal.results.current import current_report
from scoring.advice import Level, Rule, advise
from scoring.apps import guideline_in_force
from scoring.people import People, Record

URGENT_WAIT = timedelta(minutes=30)
"""After this an urgent result that nobody has decided is overdue."""


def overlooked(inputs: Record, instrument_slug: str, level: int, day: date) -> Rule | None:
    """Today's rule, if it sends someone to a GP sooner than the rules that scored them did."""
    instrument = INSTRUMENTS.get(instrument_slug)
    if instrument is None or instrument.pathway is None:
        return None
    advice = advise(People.of(inputs, as_of=day), instrument.pathway, guideline_in_force())
    rule = advice.rules_for(0)[0]
    return rule if rule.level > max(level, Level.BLOOD_TEST) else None


def rank(review: Review) -> None:
    """Set what the inbox sorts by and shows, from the review's latest result."""
    result = review.result
    headline = current_report(result)["advice"][0]
    level, reason = Level[headline["level"].upper()], headline["note"]
    action = headline["practice_action"]
    if result.policy_version != guideline_in_force().version:
        day = timezone.localdate(result.created_at)
        if rule := overlooked(result.inputs, result.submission.instrument_slug, level, day):
            level, reason, action = rule.level, rule.note, rule.practice_action
    review.level, review.reason = level, reason
    review.suggestion = "" if review.is_urgent else Decision.Action(action)


def due_at(review: Review, since: datetime) -> datetime:
    if review.is_urgent:
        return since + URGENT_WAIT
    deadlines = (advice["within_hours"] for advice in review.result.report["advice"])
    longest = 24 * review.practice.review_days
    return since + timedelta(hours=min([longest, *filter(None, deadlines)]))
