"""Answers a check from someone's facts, through its own forms and routing."""

from urllib.parse import urlencode

from django.http import QueryDict

from questionnaires.answers import Answer, Answers
from questionnaires.flow import Path, replay
from questionnaires.forms import form_for
from questionnaires.forms.base import NONE
from questionnaires.instrument import Instrument
from questionnaires.pages import questions_on
from questionnaires.questions import PickOne, PickSeveral, Question, TickAll
from riskportal.practices.demo.patients import Facts, in_usual_units
from scoring.people import Record


def _fields(question: Question, facts: Facts, earlier: Record) -> Facts:
    columns = [column for item in question.inputs_for(earlier) for column in item.columns]
    known = {column: facts[column] for column in columns if column in facts}
    if isinstance(question, TickAll):
        return known if "yes" in known.values() else {NONE: "yes"}
    way_out = str(question.unknown)
    if isinstance(question, PickSeveral):
        boxes = [name for name, (_, code) in question.boxes.items() if code in known.values()]
        return {f"{question.item.name}_{boxes[0]}" if boxes else way_out: "yes"}
    if isinstance(question, PickOne):
        return known or {question.item.name: way_out}
    return in_usual_units(known) or {way_out: "yes"}


def answer(question: Question, facts: Facts, earlier: Record) -> Answers:
    fields = _fields(question, facts, earlier)
    if question.dated and "months_since_tests" in facts:
        fields[f"{question.dated.stem}_months_ago"] = facts["months_since_tests"]
    form = form_for(question, {}, earlier, QueryDict(urlencode(fields)))
    if not form.is_valid():
        raise ValueError(f"The demo cannot answer {question.key}: {form.errors.as_text()}")
    return form.answers()


def go_through(instrument: Instrument, facts: Facts, *, give_up_after: int | None = None) -> Path:
    saved: dict[str, Answer] = {}
    # Replaying after every answer is most of the cost, and only the pool's order depends on it.
    ahead = Path(instrument, saved)
    pages = instrument.pages
    fixed = (
        *questions_on((*pages.signs, *pages.eligibility, *pages.questions)),
        *instrument.after_result,
    )
    for question in fixed[:give_up_after]:
        if not ahead.visit(question):
            saved |= answer(question, facts, ahead.record)
            ahead.visit(question)
    path = replay(instrument, saved)
    while give_up_after is None and path.next and not path.is_complete:
        question = next(filter(path.is_open, path.next.questions))
        saved |= answer(question, facts, path.record)
        path = replay(instrument, saved)
    return path
