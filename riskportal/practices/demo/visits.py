"""Who comes, when, and how far each visit gets."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from random import Random

from django.utils import timezone

from questionnaires.catalogue import DIABETES_RISK, SCORED_INSTRUMENTS
from questionnaires.instrument import Instrument
from riskportal.practices.demo.patients import Facts, Patient, make_patient

INBOX = 40
_URGENT, _RECALLS_DUE = 2, 3
_URGENT_SIGNS = dict.fromkeys(("thirst", "frequent_urination", "unplanned_weight_loss"), "yes")
_BETWEEN_VISITS = timedelta(days=60)


class Fate(Enum):
    ABANDONED = auto()
    UNSENT = auto()
    FILED = auto()
    RECALLED = auto()
    WAITING = auto()
    URGENT = auto()


@dataclass(frozen=True)
class Visit:
    at: datetime
    fate: Fate
    patient: Patient
    instrument: Instrument
    facts: Facts
    is_repeat: bool


def _timetable(chance: Random, responses: int, room: int) -> list[tuple[datetime, Fate]]:
    """Abandoned drafts come on top of the responses."""
    now = timezone.localtime()

    def days_ago(least: int, most: int) -> datetime:
        day = now - timedelta(days=chance.randint(least, most))
        return day.replace(hour=chance.randint(7, 21), minute=chance.randrange(60))

    inbox = min(room, responses // 2)
    plan = [(now - timedelta(minutes=chance.randint(5, 50)), Fate.URGENT) for _ in range(_URGENT)]
    plan += [(days_ago(200, 360), Fate.RECALLED) for _ in range(_RECALLS_DUE)]
    plan += [(days_ago(1, 8), Fate.WAITING) for _ in range(inbox)]
    del plan[inbox:]
    for _ in range(responses - inbox):
        sent = chance.random() < 0.8
        plan.append((days_ago(9, 364), Fate.FILED) if sent else (days_ago(1, 364), Fate.UNSENT))
    plan += [(days_ago(1, 25), Fate.ABANDONED) for _ in range(responses // 10)]
    return sorted(plan, key=lambda each: each[0])


def plan_visits(chance: Random, responses: int, room: int) -> Iterator[Visit]:
    """Oldest first. `room` is how many more results the inbox should hold."""
    filed: list[tuple[datetime, Patient]] = []
    untried = list(SCORED_INSTRUMENTS)
    for at, fate in _timetable(chance, responses, room):
        may_return = (
            fate in (Fate.FILED, Fate.WAITING) and filed and at - filed[0][0] > _BETWEEN_VISITS
        )
        is_repeat = bool(may_return) and chance.random() < 0.25
        patient = filed.pop(0)[1] if is_repeat else make_patient(chance, at.date())
        # So that even a small demo shows every check.
        while (
            untried and fate is Fate.FILED and not is_repeat and patient.usual_check not in untried
        ):
            patient = make_patient(chance, at.date())
        instrument, facts = patient.usual_check, patient.facts_on(at.date(), chance)
        if fate is Fate.URGENT:
            instrument = DIABETES_RISK
            facts |= {**_URGENT_SIGNS, "rapid_onset": "yes", "diabetes": "none"}
        elif fate is Fate.FILED:
            untried = [each for each in untried if each is not instrument]
            filed.append((at, patient))
        yield Visit(at, fate, patient, instrument, facts, is_repeat)
