"""A clinician's corrections and blood results, which make a new result from an old one."""

from questionnaires.answers import Answer, Answers, was_given
from questionnaires.bank import blood, body
from questionnaires.catalogue import BLOOD_RESULTS, SCORED_INSTRUMENTS
from questionnaires.flow import Path
from questionnaires.instrument import Instrument
from questionnaires.models import Submission
from questionnaires.questions import Question
from riskportal.results.models import Result
from riskportal.results.submitting import score
from scoring import inputs
from scoring.advice import Purpose

BLOOD_TESTS = (
    blood.HBA1C,
    blood.FASTING_GLUCOSE,
    blood.TOTAL_CHOLESTEROL,
    blood.HDL,
    blood.TRIGLYCERIDES,
    blood.EGFR,
    body.BLOOD_PRESSURE,
)
SUGAR_TESTS = (inputs.HBA1C.name, inputs.FASTING_GLUCOSE.name)
_PASSING_CAVEATS = (inputs.ACUTE_ILLNESS.name, inputs.RECENT_BIRTH.name)
"""They describe the day of the patient's test, and say nothing of a clinician's new one."""
QUESTIONS = {key: q for each in SCORED_INSTRUMENTS for key, q in each.by_key.items()}


def gather(instrument: Instrument, answers: Answers) -> Path:
    """Every answer that applies, whichever check asks for it. Nothing waits on a gap."""
    given = {name: answer for name, answer in answers.items() if was_given(answer)}
    questions = (*instrument.sequence, *QUESTIONS.values())
    path = Path(instrument, {n: a for q in questions for n, a in _filled(q, given).items()})
    for question in questions:
        path.visit(question)
    return path


def _filled(question: Question, given: Answers) -> Answers:
    """A correction can open a box that was never offered. It must not undo the other boxes."""
    if not any(item.name in given for item in question.inputs):
        return {}
    unknown = Answer(unknown=str(question.unknown), revision=question.revision)
    return {item.name: given.get(item.name, unknown) for item in question.inputs}


def corrected(result: Result, changes: Answers) -> Result:
    earlier = result.submission
    outdated = _PASSING_CAVEATS if inputs.HBA1C.name in changes else ()
    answers = {
        **{name: answer for name, answer in earlier.answers.items() if name not in outdated},
        **{name: answer | Answer(by_clinician=True) for name, answer in changes.items()},
    }
    # A measured result outranks the screening that predicted it.
    measured = any("value" in answers.get(name, {}) for name in SUGAR_TESTS)
    pathway = earlier.instrument.pathway
    screened = pathway is not None and pathway.purpose is Purpose.SCREENING
    instrument = BLOOD_RESULTS if measured and screened else earlier.instrument
    path = gather(instrument, answers)
    submission = Submission.objects.start(instrument, holder="", follows=earlier, by_clinician=True)
    submission.freeze(path)
    return score(submission, path, previous=result)
