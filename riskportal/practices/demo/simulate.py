"""Plays a visit through the real scoring, sending and review, and dates it in the past."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.db.models.signals import pre_save
from django.utils import timezone

from questionnaires.answers import Answer, Answers
from questionnaires.bank import blood
from questionnaires.flow import replay
from questionnaires.models import Submission
from riskportal.practices import changes, corrections, filing, joining, patients, sending, triage
from riskportal.practices.demo import names, staff
from riskportal.practices.demo.answering import answer, go_through
from riskportal.practices.demo.visits import Fate, Visit
from riskportal.practices.models import Carer, Decision, Identity, Membership, Practice, Review
from riskportal.results.models import Result
from riskportal.results.submitting import score
from scoring.advice import Level

_MESSAGES = {
    Decision.Action.BLOOD_TEST: "Please book a blood test with reception. You do not need to fast.",
    Decision.Action.APPOINTMENT: "Please book a routine appointment so that we can talk this over.",
    Decision.Action.PREVENTION: "We have referred you for help to prevent diabetes.",
}
_YEAR = timedelta(days=365)


@contextmanager
def _dated(moment: datetime) -> Iterator[None]:
    """A result can never be updated, so it has to be backdated as it is saved."""

    def backdate(instance: Result | Submission, **signal: Any) -> None:
        if isinstance(instance, Result):
            instance.created_at = moment
        else:
            instance.started_at = moment - timedelta(minutes=4)
            instance.active_at = moment
            instance.submitted_at = instance.submitted_at and moment

    for model in (Result, Submission):
        pre_save.connect(backdate, model)
    try:
        yield
    finally:
        for model in (Result, Submission):
            pre_save.disconnect(backdate, model)


def _given_on(at: datetime, answers: Answers) -> Answers:
    """The forms count back from today, and the visit was earlier."""
    ago = timezone.localdate() - timezone.localdate(at)
    moved = {
        name: each | Answer(date=(date.fromisoformat(each["date"]) - ago).isoformat())
        for name, each in answers.items()
        if "date" in each
    }
    return {**answers, **moved}


class Surgery:
    def __init__(self, practice: Practice, chance: Random) -> None:
        self.practice = practice
        self.chance = chance
        self.clinicians = staff.clinicians(practice)

    @transaction.atomic
    def play(self, visit: Visit) -> None:
        result = self._check(visit)
        if result is None or visit.fate is Fate.UNSENT:
            return
        identity = visit.patient.details.identity()
        review = sending.send(result, self.practice, identity, self._carer(visit))
        clinician = self.chance.choice(self.clinicians)
        for earlier in patients.look_alikes(review.patient) if visit.is_repeat else ():
            if earlier.details == identity.details:
                joining.join(review.patient_id, earlier.id, clinician)
                review.refresh_from_db()
        due_at = triage.due_at(review, visit.at)
        dates = {"sent_at": visit.at, "waiting_since": visit.at, "due_at": due_at}
        if visit.fate in (Fate.FILED, Fate.RECALLED):
            dates["read_at"] = visit.at + timedelta(days=self.chance.randint(1, 3))
            self._file(review, clinician, visit, dates["read_at"])
        elif visit.is_repeat:
            joining.match(review.id, review.version, clinician)
        elif self.chance.random() < 0.2:
            changes.assign(review.id, review.version, clinician, clinician)
        # `changed_at` stays in the present, or a system that is polling would miss the review.
        Review.objects.filter(id=review.id).update(**dates)
        review.measurements.filter(recorded_by=None).update(recorded_at=visit.at)

    def _check(self, visit: Visit) -> Result | None:
        pages = self.chance.randint(1, 6) if visit.fate is Fate.ABANDONED else None
        path = go_through(visit.instrument, visit.facts, give_up_after=pages)
        path = replay(visit.instrument, _given_on(visit.at, path.answers))
        invited_by = None if visit.fate is Fate.UNSENT else self.practice.id
        with _dated(visit.at):
            submission = Submission.objects.start(
                visit.instrument, "", path.answers, invited_by=invited_by
            )
            if pages:
                return None
            submission.freeze(path)
            if submission.for_research and float(visit.facts["age"]) % 3:  # two in three
                submission.answer_on_research(agrees=True, to_extracts=True)
            return score(submission, path, previous=None, as_of=timezone.localdate(visit.at))

    def _carer(self, visit: Visit) -> Carer | None:
        if float(visit.facts["age"]) < 72 or self.chance.random() > 0.3:
            return None
        given = names.given_name(self.chance, str(visit.facts["ethnicity"]), "female")
        name = f"{given} {visit.patient.details.family_name}"
        return Carer(name=name, phone=names.phone_number(self.chance), relationship="Daughter")

    def _file(self, review: Review, clinician: Membership, visit: Visit, read_at: datetime) -> None:
        action = Decision.Action(review.suggestion or Decision.Action.CONTACTED)
        last_at, note = read_at, ""
        if review.level == Level.BLOOD_TEST and self.chance.random() < 0.4:
            self._decide(review, clinician, Decision(action=action, decided_at=read_at))
            last_at = read_at + timedelta(days=4)
            action, note = self._add_hba1c(review, clinician, visit, last_at), "Result seen."
        decision = Decision(action=action, note=note, decided_at=last_at)
        if visit.fate is Fate.RECALLED:
            decision.recall_on = timezone.localdate()
        elif action in _MESSAGES and self.chance.random() < 0.5:
            decision.recall_on = (last_at + _YEAR).date()
        self._decide(review, clinician, decision)
        Identity.objects.filter(review=review).update(matched_at=read_at)

    def _decide(self, review: Review, clinician: Membership, decision: Decision) -> None:
        decision.message = _MESSAGES.get(Decision.Action(decision.action), "")
        filing.decide(
            review.id, review.version, clinician, decision, matched=True, sets_recall=True
        )
        review.version += 1

    def _add_hba1c(
        self, review: Review, clinician: Membership, visit: Visit, at: datetime
    ) -> Decision.Action:
        taken = Answer(date=timezone.localdate(at).isoformat(), rough=False, source="laboratory")
        answers = {"hba1c": answer(blood.HBA1C, visit.facts, {})["hba1c"] | taken}
        with _dated(at):
            corrections.add_results(review.id, clinician, answers)
        review.refresh_from_db()
        return Decision.Action(review.suggestion or Decision.Action.CONTACTED)
