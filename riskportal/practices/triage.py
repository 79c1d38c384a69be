"""What a result asks of a practice: which action, and by when."""

from datetime import datetime, timedelta

from riskportal.practices.models import Decision, Practice
from riskportal.results.models import Result
from scoring.advice import Level

URGENT_WAIT = timedelta(minutes=30)
"""After this an urgent result is overdue and, if it is unread, alerts the practice."""

_URGENT_ACTIONS = {
    Level.SAME_DAY: "Contact the patient today",
    Level.EMERGENCY: "Phone the patient now",
}
_ROUTINE_ACTIONS = {
    Level.SELF_CARE: Decision.Action.NO_ACTION,
    Level.BLOOD_TEST: Decision.Action.BLOOD_TEST,
    Level.SEE_GP: Decision.Action.APPOINTMENT,
}


def suggestion(level: int) -> str:
    routine = routine_action(level)
    return routine.label if routine else _URGENT_ACTIONS[Level(level)]


def routine_action(level: int) -> Decision.Action | None:
    """The decision to preselect. An urgent result has none, so it cannot be filed by reflex."""
    return _ROUTINE_ACTIONS.get(Level(level))


def due_at(result: Result, practice: Practice, since: datetime) -> datetime:
    if result.level >= Level.SAME_DAY:
        return since + URGENT_WAIT
    deadlines = (advice["within_hours"] for advice in result.report["advice"])
    return since + timedelta(hours=min([24 * practice.review_days, *filter(None, deadlines)]))
