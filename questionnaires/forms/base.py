"""What the forms of all kinds of question share."""

from typing import Generic, TypeVar

from crispy_forms.layout import Layout
from django.http import QueryDict

from questionnaires.answers import Answer, Answers
from questionnaires.questions import Question
from riskportal.web.layout import Group, PortalForm
from scoring.people import Record

Asked = TypeVar("Asked", bound=Question)


class QuestionForm(PortalForm, Generic[Asked]):
    heading_level: int = 1

    def __init__(
        self, question: Asked, saved: Answers, earlier: Record, data: QueryDict | None
    ) -> None:
        super().__init__(data)
        self.question = question
        self.saved = saved
        self.earlier = earlier
        self.add_fields()

    def add_fields(self) -> None:
        """Add the fields, which every visitor shares, and put the saved answers in `initial`."""
        raise NotImplementedError

    def contents(self) -> list[object]:
        """The layout under the question's heading."""
        raise NotImplementedError

    def known_answers(self) -> dict[str, Answer] | None:
        """The answers in a valid form, or None if the person took the way out."""
        raise NotImplementedError

    def layout(self) -> Layout:
        question = self.question
        return Layout(
            Group(
                *self.contents(),
                legend=question.ask,
                hint=question.hint,
                picture=question.picture,
                heading_level=self.heading_level,
                errors_of=self.errors_under_heading(),
            )
        )

    def errors_under_heading(self) -> list[str]:
        return list(self.fields)

    def saved_answer(self, name: str) -> Answer:
        answer = self.saved.get(name, {})
        return answer if answer.get("revision", 1) == self.question.revision else {}

    def answers(self) -> dict[str, Answer]:
        answers = self.known_answers() or {
            item.name: Answer(unknown=str(self.question.unknown))
            for item in self.question.inputs_for(self.earlier)
        }
        if self.question.revision > 1:
            for answer in answers.values():
                answer["revision"] = self.question.revision
        return answers
