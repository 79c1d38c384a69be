"""When a measurement was taken and where it came from, which are kept in its own answer."""

from dataclasses import KW_ONLY, dataclass
from datetime import date
from typing import TYPE_CHECKING, Self

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from questionnaires.answers import Answer
from scoring import inputs
from scoring.inputs import Source
from scoring.kinds import Choice, Date, Number

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

SOURCES = {
    Source.LABORATORY: _("Laboratory"),
    Source.POINT_OF_CARE: _("Finger-prick test"),
    Source.CLINICIAN: _("Measured by a clinician"),
    Source.RECORD: _("From the record"),
}


@dataclass(frozen=True)
class Dated:
    date: Date
    source: Choice | None = None
    _: KW_ONLY
    ask: "Text | None"
    """With None, the public measure it as they answer, so they are not asked when."""
    in_past_year: bool = False
    may_be_finger_prick: bool = False
    usual_source: Source = Source.LABORATORY
    """What a clinician's form starts with."""
    except_for: tuple[str, ...] = ()
    """Options that leave nothing to date."""

    @classmethod
    def like(
        cls,
        item: Number,
        ask: "Text | None",
        usual_source: Source = Source.LABORATORY,
        *,
        may_be_finger_prick: bool = False,
    ) -> Self:
        return cls(
            inputs.DATE_OF[item],
            inputs.SOURCE_OF[item],
            ask=ask,
            usual_source=usual_source,
            may_be_finger_prick=may_be_finger_prick,
        )

    @property
    def stem(self) -> str:
        """What the names of the public's fields begin with."""
        return self.date.name.removesuffix("_date")

    def applies_to(self, answer: Answer) -> bool:
        return "value" in answer and answer["value"] not in self.except_for

    def columns(self, answer: Answer) -> dict[str, str]:
        columns = {self.date.name: answer["date"]} if "date" in answer else {}
        if self.source and "source" in answer:
            columns[self.source.name] = answer["source"]
        return columns

    def describe(self, answer: Answer) -> list[str]:
        source = SOURCES.get(Source(answer.get("source", Source.SELF_REPORTED)))
        return [_describe_date(answer), *([str(source)] if source else [])]


def _describe_date(answer: Answer) -> str:
    if "date" not in answer:
        return str(_("Date not known"))
    day = date.fromisoformat(answer["date"])
    if answer.get("rough"):
        return _("Around %(month)s") % {"month": date_format(day, "YEAR_MONTH_FORMAT")}
    return date_format(day)
