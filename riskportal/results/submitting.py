"""Turns a finished draft into a result, exactly once."""

import math
from datetime import date
from typing import NamedTuple, NotRequired, TypedDict

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from questionnaires.flow import Path
from questionnaires.models import Submission, Withdrawal
from questionnaires.wording import fingerprint, wording_of
from riskportal.languages.catalogues import in_english
from riskportal.results.models import Result, Wording
from riskportal.results.report import write_report
from scoring import inputs
from scoring.advice import Advice, advise
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.explanation.measurements import Step, steps
from scoring.model import Estimate, Model
from scoring.people import People, Record


class StoredFigure(TypedDict):
    value: float | None
    low: float
    high: float
    notes: list[str]
    version: str
    status: str
    scale: str
    title: str
    outcome: str
    horizon_years: int | None
    steps: NotRequired[list[Step]]
    """How the measurements moved it, if there were any."""


class Assessment(NamedTuple):
    person: People
    advice: Advice
    estimates: dict[str, Estimate]


@transaction.atomic
def submit(draft: Submission) -> Result | None:
    """The draft's result, or None if it still has a question to answer."""
    # The lock makes a second press of the button wait, and then find the first one's result.
    submission = Submission.objects.select_for_update().get(id=draft.id)
    if submission.submitted_at:
        return submission.result
    if submission.is_retired:
        return None
    path = submission.path()
    if not path.is_complete or path.instrument.leads_to:
        return None
    submission.freeze(path)
    return score(submission, path, previous=_replaced_by(submission))


def assess(path: Path, record: Record, as_of: date, withdrawn: set[tuple[str, str]]) -> Assessment:
    person = People.of(record, as_of=as_of)
    person.exact_dates = {
        item
        for item in inputs.DATE_OF
        if (answer := path.answers.get(item.name, {})).get("by_clinician")
        and answer.get("source") == inputs.Source.POINT_OF_CARE
        and not answer.get("rough")
    }
    estimates = {
        name: Estimate.withdrawn(1) if (name, model.version) in withdrawn else model.score(person)
        for name, model in MODELS.items()
    }
    assert path.instrument.pathway  # noqa: S101  (narrows the type)
    advice = advise(person, path.instrument.pathway, guideline_in_force(), estimates)
    return Assessment(person, advice, estimates)


def score(
    submission: Submission, path: Path, previous: Result | None, as_of: date | None = None
) -> Result:
    record = {inputs.REGION.name: settings.SERVICE.region, **path.record}
    record.pop(inputs.RESEARCH_CONSENT.name, None)  # it can change, and a result cannot
    day = as_of or timezone.localdate()
    person, advice, estimates = assess(path, record, day, Withdrawal.versions())
    with in_english():
        report = write_report(path, person, advice, estimates)
    return Result.objects.create(
        submission=submission,
        previous=previous,
        level=int(advice.level[0]),
        inputs=record,
        figures={
            name: _stored(MODELS[name], estimate, person)
            for name, estimate in estimates.items()
            if not math.isnan(estimate.low[0])
        },
        report=report,
        instrument_version=_keep_wording(path),
        policy_version=advice.guideline.version,
        guideline=advice.guideline.name,
    )


def _keep_wording(path: Path) -> str:
    """Store the questions' wording, if this is the first result to use it, and give its version."""
    instrument = path.instrument
    added = wording_of(s.question for s in path.answered if s.question.key not in instrument.by_key)
    version = fingerprint(instrument.version, added) if added else instrument.version
    with in_english():
        Wording.objects.only("id").get_or_create(
            instrument_slug=instrument.slug,
            version=version,
            defaults={
                "title": str(instrument.title),
                "questions": lambda: wording_of(instrument.by_key.values()),
                "added": added,
            },
        )
    return version


def _replaced_by(submission: Submission) -> Result | None:
    if submission.follows_id is None:
        return None
    return Result.objects.filter(
        submission_id=submission.follows_id, submission__instrument_slug=submission.instrument_slug
    ).first()


def _stored(model: Model, estimate: Estimate, person: People) -> StoredFigure:
    value = float(estimate.value[0])
    figure = StoredFigure(
        value=None if math.isnan(value) else value,
        low=float(estimate.low[0]),
        high=float(estimate.high[0]),
        notes=[note.text for note in estimate.notes if note.applies[0]],
        version=model.version,
        status=model.status,
        scale=model.scale,
        title=model.title,
        outcome=model.outcome,
        horizon_years=model.horizon_years,
    )
    if moved := steps(model, person):
        figure["steps"] = moved
    return figure
