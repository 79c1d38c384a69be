"""What the forms of all kinds of question share."""

from typing import Generic, TypeVar

from crispy_forms.layout import Layout
from django.http import QueryDict
from django.utils.translation import gettext as _

from questionnaires.answers import Answer, Answers
from questionnaires.forms.dates import DateFields, ExactDate, RoughDate
from questionnaires.questions import Question
from riskportal.web.layout import Group, PortalForm
from scoring.conflicts import conflict_in
from scoring.people import Record

NONE = "none"

Asked = TypeVar("Asked", bound=Question)


class QuestionForm(PortalForm, Generic[Asked]):
    heading_level: int = 1
    shares_page = is_optional = is_folded = False

    def __init__(
        self,
        question: Asked,
        saved: Answers,
        earlier: Record,
        data: QueryDict | None,
        *,
        by_clinician: bool = False,
    ) -> None:
        super().__init__(data)
        self.question = question
        self.saved = saved
        self.earlier = earlier
        self.add_fields()
        self.own_fields = list(self.fields)
        self.when = Answer()
        self.date_fields: DateFields | None = None
        if question.dated:
            kind = ExactDate if by_clinician else RoughDate
            self.date_fields = kind(question.dated, self.saved_answer(question.inputs[0].name))
            self.fields.update(self.date_fields.fields())

    def share_page(self, *, optional: bool, folded: bool) -> None:
        self.shares_page, self.is_optional, self.is_folded = True, optional, folded
        self.heading_level = 2

    def add_prefix(self, field_name: str) -> str:
        """Fields are named after their inputs. Only "none" and the way out could clash."""
        is_common = field_name in (NONE, self.question.unknown)
        return f"{self.question.key}-{field_name}" if self.shares_page and is_common else field_name

    @property
    def starts_open(self) -> bool:
        """Whether a folded question has something in it to show."""
        if self.is_bound:
            return bool(self.errors or self.known_answers())
        return "value" in self.saved_answer(self.question.inputs[0].name)

    def add_fields(self) -> None:
        """Add the fields, which every visitor shares, and put the saved answers in `initial`."""
        raise NotImplementedError

    def contents(self) -> list[object]:
        """The layout under the question's heading."""
        raise NotImplementedError

    def known_answers(self) -> dict[str, Answer] | None:
        """The answers in a valid form, or None if the person took the way out."""
        raise NotImplementedError

    def check_answers(self) -> None:
        """Check the question's own fields together, once each is valid by itself."""

    def first_field(self) -> str:
        """Where to show an error that concerns the whole answer."""
        return self.own_fields[0]

    def clean(self) -> None:
        if not self.errors:
            self.check_answers()
        if self.errors or not (known := self.known_answers()):
            return
        question = self.question
        record = {**self.earlier, **(question.values(known, self.earlier) or {})}
        if conflict := conflict_in(record, question.inputs):
            self.add_error(self.first_field(), _(conflict.message))
        if self.date_fields and self.date_fields.dated.applies_to(next(iter(known.values()))):
            self.when = self.date_fields.read(self.cleaned_data)

    def layout(self) -> Layout:
        question = self.question
        is_marked = self.is_optional and not self.is_folded
        optional = _("%(question)s (optional)") % {"question": question.ask}
        return Layout(
            Group(
                *self.contents(),
                legend=optional if is_marked else question.ask,
                hint=question.hint,
                picture=question.picture,
                heading_level=self.heading_level,
                errors_of=self.errors_under_heading(),
            ),
            *(self.date_fields.contents() if self.date_fields else ()),
        )

    def errors_under_heading(self) -> list[str]:
        return self.own_fields

    def saved_answer(self, name: str) -> Answer:
        answer = self.saved.get(name, {})
        return answer if answer.get("revision", 1) == self.question.revision else {}

    def answers(self) -> dict[str, Answer]:
        answers = self.known_answers() or {
            item.name: Answer(unknown=str(self.question.unknown))
            for item in self.question.inputs_for(self.earlier)
        }
        for answer in answers.values():
            answer.update(self.when)
            if self.question.revision > 1:
                answer["revision"] = self.question.revision
        return answers
