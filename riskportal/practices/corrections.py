"""A clinician's corrections and blood results, which make a new result from an old one."""

from datetime import date, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from questionnaires.answers import Answer, Answers, was_given
from questionnaires.bank import blood, body
from questionnaires.catalogue import BLOOD_RESULTS, DIABETES_RISK, SCORED_INSTRUMENTS
from questionnaires.conditions import ALWAYS
from questionnaires.flow import Path
from questionnaires.instrument import Instrument
from questionnaires.models import Submission
from questionnaires.questions import Question
from riskportal.audit.log import Action
from riskportal.practices import measurements, triage
from riskportal.practices.changes import ChangedMeanwhileError, audit, changing, lock
from riskportal.practices.models import Membership, Review
from riskportal.results.submitting import score
from scoring import inputs
from scoring.advice import Purpose
from scoring.apps import override_guideline

BLOOD_TESTS = (
    blood.HBA1C,
    blood.FASTING_GLUCOSE,
    blood.RANDOM_GLUCOSE,
    blood.TOTAL_CHOLESTEROL,
    blood.HDL,
    blood.TRIGLYCERIDES,
    blood.ALT,
    blood.AST,
    blood.GGT,
    blood.WHITE_CELLS,
    blood.EGFR,
    body.BLOOD_PRESSURE,
)
SUGAR_TESTS = (inputs.HBA1C.name, inputs.FASTING_GLUCOSE.name)
_PASSING_CAVEATS = (inputs.ACUTE_ILLNESS.name, inputs.RECENT_BIRTH.name)
"""They describe the day of the patient's test, and say nothing of a clinician's new one."""
QUESTIONS = {key: q for each in SCORED_INSTRUMENTS for key, q in each.by_key.items()}
QUESTIONS |= {q.key: q for q in BLOOD_TESTS if q.key not in QUESTIONS}
ROUGHNESS = timedelta(days=92)
"""How far out a patient's own "about 3 months ago" may be."""


class DoesNotApplyError(Exception):
    """The patient's other answers would leave this one out of force."""


def everything_known(review: Review) -> dict[str, Answer]:
    """The latest answer to each input, even if a correction since has put it out of force."""
    sent = review.sent_result.submission
    later = Submission.objects.filter(kept_for=review.id).exclude(id=sent.id).order_by("result__id")
    return {
        name: answer
        for submission in (sent, *later)
        for name, answer in submission.answers.items()
        if was_given(answer) and name != inputs.RESEARCH_CONSENT.name  # only they can give that
    }


def gather(instrument: Instrument, given: Answers) -> Path:
    """Every answer that applies, whichever check asks for it. Nothing waits on a gap."""
    questions = (*instrument.sequence, *QUESTIONS.values())
    path = Path(instrument, {n: a for q in questions for n, a in _filled(q, given).items()})
    for question in questions:
        path.visit(question)
    # The public are spared a second glucose test, but a clinician's always counts.
    for question in BLOOD_TESTS:
        if given.get(question.inputs[0].name, {}).get("by_clinician"):
            path.visit(question.only_if(ALWAYS))
    return path


def _filled(question: Question, given: Answers) -> Answers:
    """A correction can open a box that was never offered. It must not undo the other boxes."""
    if not any(item.name in given for item in question.inputs):
        return {}
    unknown = Answer(unknown=str(question.unknown), revision=question.revision)
    return {item.name: given.get(item.name, unknown) for item in question.inputs}


def _differ(one: Answer | None, other: Answer | None) -> bool:
    meaning = ("value", "unit", "date", "source", "unknown")
    return any((one or {}).get(key) != (other or {}).get(key) for key in meaning)


@transaction.atomic
def correct(key: UUID, member: Membership, answers: Answers, shown: Answers) -> bool:
    """Apply what this person altered from the answers `shown`, and say whether anything changed.

    A colleague's change to another input stays. One to the same input is never overwritten.
    """
    review = lock(key, member)
    now = review.result.submission.answers
    altered = {
        name: answer
        for name, answer in answers.items()
        if _differ(answer, shown.get(name)) and _differ(answer, now.get(name))
    }
    if any(_differ(now.get(name), shown.get(name)) for name in altered):
        raise ChangedMeanwhileError
    if altered:
        measurements.strike_out(review, {name: now.get(name, {}) for name in altered})
        measurements.record(review, altered, timezone.localdate(), member.user)
        _score_again(review, member, everything_known(review), altered)
    return bool(altered)


def _is_older(new: Answer, held: Answer) -> bool:
    if "date" not in held:
        return False
    slack = ROUGHNESS if held.get("rough") else timedelta()
    return date.fromisoformat(new["date"]) + slack < date.fromisoformat(held["date"])


@transaction.atomic
def add_results(key: UUID, member: Membership, answers: Answers) -> tuple[int, int]:
    """Keep every result, and score the newest of each test. Says how many were kept, and scored."""
    review = lock(key, member)
    known = everything_known(review)
    kept = measurements.record(review, answers, timezone.localdate(), member.user)
    newest = {
        name: answer
        for name, answer in answers.items()
        if _differ(answer, known.get(name)) and not _is_older(answer, known.get(name, {}))
    }
    if inputs.HBA1C.name in newest:
        known = {name: answer for name, answer in known.items() if name not in _PASSING_CAVEATS}
    if newest:
        _score_again(review, member, known, newest)
    elif kept:
        audit(Action.CORRECT, member, review.id)
    return kept, len(newest)


def _score_again(locked: Review, member: Membership, known: Answers, new: Answers) -> None:
    """Make a new result, and put the review back in the inbox for a decision on it."""
    answers = {**known, **{name: each | Answer(by_clinician=True) for name, each in new.items()}}
    sent = locked.sent_result.submission
    instrument = DIABETES_RISK if sent.is_retired else sent.instrument
    # A measured result outranks the screening that predicted it.
    screened = instrument.pathway is not None and instrument.pathway.purpose is Purpose.SCREENING
    if screened and any("value" in answers.get(name, {}) for name in SUGAR_TESTS):
        instrument = BLOOD_RESULTS
    with override_guideline(locked.result.guideline):
        path = gather(instrument, answers)
    if any("value" in answer and name not in path.answers for name, answer in new.items()):
        raise DoesNotApplyError
    with changing(locked.id, None, member, Action.CORRECT) as review:
        earlier, now = review.result, timezone.now()
        submission = Submission.objects.start(
            instrument, holder="", follows=earlier.submission, by_clinician=True
        )
        submission.freeze(path)
        with override_guideline(earlier.guideline):
            review.result = score(submission, path, previous=earlier)
        triage.rank(review)
        # The inbox shows a recall in place of the advice, which may now be urgent.
        review.is_recall = review.in_flood = False
        due_at = triage.due_at(review, now)
        if review.closed_at:
            review.closed_at, review.waiting_since, review.due_at = None, now, due_at
        review.due_at = min(review.due_at, due_at)
    triage.rank_all(review.patient)
