"""The parameters of the API's searches."""

import re
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.db.models import Q
from django.utils import timezone

from riskportal.practices.record.feed import Position
from riskportal.practices.record.questionnaires import QuestionnaireVersion

LARGEST_PAGE = 10
"""Each bundle's letter takes about 0.2 s to print."""
MOST_QUESTIONNAIRES = 50

_FORMATTING = ("_format", "_pretty")
_DATE = re.compile(
    r"(?P<prefix>eq|ne|gt|ge|lt|le|sa|eb)?(?P<year>\d{4})(-(?P<month>\d\d)(-(?P<day>\d\d)"
    r"(?P<time>T\d\d:\d\d(?P<seconds>:\d\d(\.(?P<fraction>\d{1,9}))?)?"
    r"(Z|[+-](0\d|1[0-4]):[0-5]\d)?)?)?)?",
    re.ASCII,
)


def _span(date: re.Match[str]) -> tuple[datetime, datetime]:
    """A FHIR date stands for every moment up to the next at its own precision."""
    day = f"{date['year']}-{date['month'] or '01'}-{date['day'] or '01'}"
    start = datetime.fromisoformat(day + (date["time"] or ""))
    if timezone.is_naive(start):
        start = timezone.make_aware(start)
    if date["seconds"]:
        places = min(len(date["fraction"] or ""), 6)
        return start, start + timedelta(microseconds=10 ** (6 - places))
    if date["day"]:
        return start, start + (timedelta(minutes=1) if date["time"] else timedelta(days=1))
    if date["month"]:
        return start, (start + timedelta(days=31)).replace(day=1)
    return start, start.replace(year=start.year + 1)


def _changed(text: str) -> Q:
    # A plus sign that was not escaped in the address arrives as a space.
    date = _DATE.fullmatch(text.replace(" ", "+"))
    if date is None:
        raise ValueError(text)
    start, end = _span(date)
    before, after = Q(changed_at__lt=start), Q(changed_at__gte=end)
    from_start, until_end = Q(changed_at__gte=start), Q(changed_at__lt=end)
    return {
        "eq": from_start & until_end,
        "ne": before | after,
        "gt": after,
        "sa": after,
        "ge": from_start,
        "lt": before,
        "eb": before,
        "le": until_end,
    }[date["prefix"] or "eq"]


class Search(forms.Form):
    """A parameter that was ignored would pass everyone's bundles off as one patient's."""

    def clean(self) -> None:
        known = [*self.fields, *_FORMATTING]
        if set(self.data) - set(known):
            raise forms.ValidationError(f"The only parameters are {', '.join(known)}.")
        data: Any = self.data
        for name, field in self.fields.items():
            if len(data.getlist(name)) > 1 and not isinstance(field, RepeatedField):
                raise forms.ValidationError(f"Give {name} once.")

    @property
    def problems(self) -> str:
        return " ".join(str(error) for errors in self.errors.values() for error in errors)


class RepeatedField(forms.Field):
    """A parameter whose values must all hold."""

    widget = forms.MultipleHiddenInput


def _count_field() -> forms.IntegerField:
    messages = dict.fromkeys(("invalid", "min_value"), "_count must be 1 or more.")
    return forms.IntegerField(required=False, min_value=1, error_messages=messages)


class BundleSearch(Search):
    _id = forms.UUIDField(required=False, error_messages={"invalid": "_id must be one UUID."})
    _lastUpdated = RepeatedField(required=False)  # noqa: N815
    _sort = forms.ChoiceField(
        required=False,
        choices=[("_lastUpdated", "")],
        error_messages={"invalid_choice": "The only _sort is _lastUpdated."},
    )
    _count = _count_field()
    after = forms.CharField(required=False)

    def clean__lastUpdated(self) -> Q:  # noqa: N802
        try:
            return Q(*map(_changed, self.cleaned_data["_lastUpdated"]))
        except (ValueError, OverflowError):
            why = (
                "Give _lastUpdated as a FHIR date, such as ge2027-01-31 or lt2027-01-31T09:00:00Z."
            )
            raise forms.ValidationError(why) from None

    def clean__count(self) -> int:
        return min(self.cleaned_data["_count"] or LARGEST_PAGE, LARGEST_PAGE)

    def clean_after(self) -> Position | None:
        text = self.cleaned_data["after"]
        try:
            return Position.parse(text) if text else None
        except ValueError:
            raise forms.ValidationError("Take “after” from a page's next link.") from None

    @property
    def condition(self) -> Q:
        key, changed = self.cleaned_data["_id"], self.cleaned_data["_lastUpdated"]
        return Q(changed, id=key) if key else Q(changed)


class QuestionnaireSearch(Search):
    _id = forms.CharField(required=False)
    url = forms.CharField(required=False)
    version = forms.CharField(required=False)
    status = forms.CharField(required=False)
    _count = _count_field()
    after = forms.CharField(required=False)

    def clean__count(self) -> int:
        return min(self.cleaned_data["_count"] or MOST_QUESTIONNAIRES, MOST_QUESTIONNAIRES)

    def matches(self, each: QuestionnaireVersion) -> bool:
        """`url` also takes a response's `questionnaire` whole, with its version."""
        offered = {
            "_id": {each.id},
            "url": {each.url, f"{each.url}|{each.version}"},
            "version": {each.version},
            "status": {each.status},
        }
        asked = self.cleaned_data
        return each.id > asked["after"] and all(
            values.intersection(asked[name].split(","))
            for name, values in offered.items()
            if asked[name]
        )
