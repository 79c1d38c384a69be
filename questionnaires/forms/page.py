"""The forms of one screen's questions, which are checked and saved together."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from django.http import QueryDict

from questionnaires.answers import Answer, Answers
from questionnaires.forms import form_for
from questionnaires.forms.base import QuestionForm
from questionnaires.pages import Screen
from questionnaires.questions import Question
from scoring.people import Record


class FieldErrors(NamedTuple):
    """As much of a bound field as the error summary reads."""

    auto_id: str
    errors: list[str]


class PageForm:
    def __init__(self, screen: Screen, saved: Answers, data: QueryDict | None = None) -> None:
        self.screen = screen
        self.saved = saved
        self.data = data

    @cached_property
    def forms(self) -> list[QuestionForm[Any]]:
        """Each is checked against the answers above it. One that those rule out is unbound."""
        forms, record = [], dict(self.screen.earlier)
        for question in self.screen.questions:
            applies = question.when.holds(record)
            form = self._form(question, dict(record), self.data if applies else None)
            if form.is_valid() and (read := question.read(form.answers(), record)):
                record.update(read[1])
            if self.data and not applies:
                form.initial = {name: self.data.get(form.add_prefix(name)) for name in form.fields}
            forms.append(form)
        return forms

    def _form(
        self, question: Question, earlier: Record, data: QueryDict | None
    ) -> QuestionForm[Any]:
        form = form_for(question, self.saved, earlier, data)
        if self.screen.is_shared:
            page = self.screen.page
            form.share_page(optional=question in page.optional, folded=question in page.folded)
        return form

    def is_valid(self) -> bool:
        return self.data is not None and not self.errors

    def answers(self) -> dict[str, Answer]:
        """The answers to the questions that have no error."""
        valid = (form.answers() for form in self.forms if form.is_valid())
        return {name: answer for answers in valid for name, answer in answers.items()}

    @cached_property
    def errors(self) -> dict[str, list[str]]:
        """By the id of the field. On a shared page, each message names its question."""
        return {
            form[name].auto_id: [
                f"{form.question.label}: {message}" if self.screen.is_shared else str(message)
                for message in messages
            ]
            for form in (self.forms if self.data is not None else ())
            for name, messages in form.errors.items()
        }

    def __iter__(self) -> Iterator[FieldErrors]:
        return (FieldErrors(*each) for each in self.errors.items())
