"""Turns the page's answers into a result."""

from django.db import transaction
from django.utils import timezone

from questionnaires.answers import Answer, Answers
from questionnaires.catalogue import BLOOD_RESULTS, DIABETES_RISK
from questionnaires.flow import Path
from questionnaires.models import Submission
from riskportal.audit.log import Action
from riskportal.practices import changes, corrections
from riskportal.practices.face_to_face.questions import TESTS
from riskportal.practices.models import Membership, Review
from riskportal.results.models import Result
from riskportal.results.submitting import score
from scoring import inputs
from scoring.advice import Level, interruption
from scoring.apps import guideline_in_force
from scoring.people import People


def path_of(given: Answers) -> Path:
    """The answers in force, with each test marked as taken today at the point of care."""
    taken = Answer(
        date=timezone.localdate().isoformat(),
        source=inputs.Source.POINT_OF_CARE.value,
        by_clinician=True,
    )
    names = [test.inputs[0].name for test in TESTS]
    tests = {name: given[name] | taken for name in names if "value" in given.get(name, {})}
    instrument = BLOOD_RESULTS if inputs.HBA1C.name in tests else DIABETES_RISK
    # A test that was not done is not asked, rather than answered "I don't know".
    others = {name: answer for name, answer in given.items() if name not in names}
    return corrections.gather(instrument, others | tests)


def is_emergency(path: Path) -> bool:
    person, pathway = People.of(path.record, as_of=timezone.localdate()), path.instrument.pathway
    rules = interruption(person, pathway, guideline_in_force()) if pathway else []
    return any(rule.level is Level.EMERGENCY for rule in rules)


@transaction.atomic
def submit(path: Path, member: Membership) -> Result:
    submission = Submission.objects.start(path.instrument, holder="", invited_by=member.practice_id)
    submission.freeze(path)
    # The person is given a letter, and no return code.
    submission.persons_work().close_to_codes()
    changes.audit(Action.CHECK_FACE_TO_FACE, member, submission.id)
    return score(submission, path, previous=None)


@transaction.atomic
def replace(mistaken: Result, path: Path, member: Membership) -> Result | None:
    """None if it has been sent. Otherwise it is deleted, so that the person is counted once."""
    held = Submission.objects.select_for_update().filter(id=mistaken.submission_id).first()
    if held is None or Review.objects.filter(sent_result=mistaken).exists():
        return None
    held.delete()
    return submit(path, member)
