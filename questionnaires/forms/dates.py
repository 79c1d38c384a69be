"""The part of a page that asks when: roughly of the public, and to the day of a clinician."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

from questionnaires.answers import Answer, Unknown
from questionnaires.forms.fields import LONGEST_NUMBER, TickField
from questionnaires.questions.dates import SOURCES, Dated
from riskportal.web.layout import Checkboxes, Group, NumberBox, Radios
from scoring.apps import in_local_terms
from scoring.inputs import Source
from scoring.months import add_months, months_between
from scoring.typed import AmbiguousNumber, NotANumber, read_number

RECENTLY, MONTHS, YEARS = "recently", "months", "years"
MOST_YEARS = 50


class DateFields(ABC):
    def __init__(self, dated: Dated, saved: Answer) -> None:
        self.dated = dated
        self.saved = saved
        self.today = timezone.localdate()

    @abstractmethod
    def fields(self) -> dict[str, forms.Field]: ...

    @abstractmethod
    def contents(self) -> list[object]: ...

    @abstractmethod
    def read(self, data: dict[str, Any]) -> Answer:
        """What to add to the measurement's answer. Raises a `ValidationError` by field."""


class RoughDate(DateFields):
    """Months ago are stored as a date, so that it ages. Left blank, the date is unknown."""

    def __init__(self, dated: Dated, saved: Answer) -> None:
        super().__init__(dated, saved)
        stem = dated.stem
        self.when, self.finger_prick = f"{stem}_when", f"{stem}_finger_prick"
        spans = [MONTHS] if dated.in_past_year else [MONTHS, YEARS]
        self.boxes = {span: f"{stem}_{span}_ago" for span in spans}

    def _saved_span(self) -> tuple[str | None, int]:
        if "date" not in self.saved:
            return None, 0
        months = months_between(date.fromisoformat(self.saved["date"]), self.today)
        if months and months % 12 == 0 and YEARS in self.boxes:
            return YEARS, months // 12
        return (MONTHS if months else RECENTLY), months

    def fields(self) -> dict[str, forms.Field]:
        if self.dated.ask is None:
            return {}
        spans = {MONTHS: _("Months ago"), YEARS: _("Years ago")}
        labels = {MONTHS: _("About how many months ago?"), YEARS: _("About how many years ago?")}
        span, count = self._saved_span()
        fields: dict[str, forms.Field] = {
            self.when: forms.ChoiceField(
                choices=[
                    (RECENTLY, _("In the past few weeks")),
                    *((each, spans[each]) for each in self.boxes),
                    (Unknown.DONT_KNOW.value, _("I don't know when")),
                ],
                widget=forms.RadioSelect,
                required=False,
                initial=span,
            )
        }
        for each, name in self.boxes.items():
            fields[name] = forms.CharField(
                label=labels[each],
                required=False,
                max_length=LONGEST_NUMBER,
                initial=count if each == span else None,
            )
        if self.dated.may_be_finger_prick:
            fields[self.finger_prick] = TickField(
                label=_("It was a finger-prick test"),
                initial="yes" if self.saved.get("source") == Source.POINT_OF_CARE else None,
            )
        return fields

    def contents(self) -> list[object]:
        if self.dated.ask is None:
            return []
        boxes = {span: NumberBox(name, "") for span, name in self.boxes.items()}
        when = Group(Radios(self.when, reveals=boxes), legend=self.dated.ask, errors_of=[self.when])
        if not self.dated.may_be_finger_prick:
            return [when]
        return [when, Group(Checkboxes([self.finger_prick]), legend=_("How was it taken?"))]

    def read(self, data: dict[str, Any]) -> Answer:
        source = Source.POINT_OF_CARE if data.get(self.finger_prick) else Source.SELF_REPORTED
        answer = Answer(source=source.value) if self.dated.source else Answer()
        if self.dated.ask is None:
            return answer | Answer(date=self.today.isoformat())
        span = data[self.when] or next((s for s, box in self.boxes.items() if data[box]), None)
        if span not in (RECENTLY, *self.boxes):
            return answer
        months = 0 if span == RECENTLY else self._months(span, data[self.boxes[span]])
        day = add_months(self.today, -months).isoformat()
        # Saving a page again must not make its result any newer.
        if "date" in self.saved:
            saved = self.saved["date"]
            day = saved if months_between(date.fromisoformat(saved), self.today) == months else day
        return answer | Answer(date=day, rough=True)

    def _months(self, span: str, typed: str) -> int:
        each = 12 if span == YEARS else 1
        most = 12 * (1 if self.dated.in_past_year else MOST_YEARS) // each
        if not typed:
            raise forms.ValidationError({self.boxes[span]: _("Enter about how long ago it was")})
        try:
            number = read_number(typed, (span, span.removesuffix("s")))
        except (NotANumber, AmbiguousNumber):
            number = -1
        if not 0 <= number <= most:
            message = _("Enter how long ago as a number from 0 to %(most)d") % {"most": most}
            raise forms.ValidationError({self.boxes[span]: message})
        return round(number * each)


class ExactDate(DateFields):
    def fields(self) -> dict[str, forms.Field]:
        dated, saved = self.dated, self.saved
        fields: dict[str, forms.Field] = {
            dated.date.name: forms.DateField(
                label=in_local_terms(dated.date.label),
                widget=forms.DateInput({"type": "date", "max": self.today.isoformat()}),
                required=False,
                initial=None if saved.get("rough") else saved.get("date"),
            )
        }
        if dated.source:
            fields[dated.source.name] = forms.ChoiceField(
                label=in_local_terms(dated.source.label),
                choices=[(source.value, label) for source, label in SOURCES.items()],
                required=False,
                initial=saved["source"] if saved.get("source") in SOURCES else dated.usual_source,
            )
        return fields

    def contents(self) -> list[object]:
        return list(self.fields())

    def read(self, data: dict[str, Any]) -> Answer:
        name, source = self.dated.date.name, self.dated.source
        day = data[name]
        if day is None:
            raise forms.ValidationError({name: "Enter the date on which it was measured"})
        if not add_months(self.today, -12 * MOST_YEARS) <= day <= self.today:
            message = f"Enter today's date, or one in the past {MOST_YEARS} years"
            raise forms.ValidationError({name: message})
        answer = Answer(date=day.isoformat())
        if source:
            answer["source"] = data[source.name] or self.dated.usual_source.value
        return answer
