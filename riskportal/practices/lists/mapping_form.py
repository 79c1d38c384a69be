"""The form that shows how each column and unknown term was read, and takes corrections.

A field's name spells out its column or term, so the corrections can be read from a request
before the list is: they decide which fields the form has.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict

from riskportal.practices.lists import limits, presenters
from riskportal.web.layout import PortalForm
from scoring import inputs
from scoring.apps import in_local_terms
from scoring.batch.columns import Column
from scoring.batch.options import IGNORE, UNKNOWN, ColumnMapping, DateOrder
from scoring.batch.series import TESTS
from scoring.batch.table import Table
from scoring.kinds import Choice

_COLUMNS = "column"
_LONGEST_NAME = 150
_SET_ASIDE = {IGNORE: "Set aside: do not read it"}


def _field_name(kind: str, text: str) -> str:
    return f"{kind}-{text.encode().hex()}"


def _targets(kind: str) -> dict[str, str]:
    """What a column, or a term of one input, can be mapped to."""
    groups = presenters.meaning_groups()
    if kind == _COLUMNS:
        return _SET_ASIDE | {code: label for g in groups.values() for code, label in g.items()}
    if kind == TESTS:
        results = (groups["Measurements"] | groups["History"]).items()
        return _SET_ASIDE | {code: label for code, label in results if not code.endswith("_date")}
    item = inputs.BY_COLUMN.get(kind)
    if not isinstance(item, Choice):
        return {}
    return {code: presenters.code_label(code) for code in item.codes} | {UNKNOWN: "Says nothing"}


def corrections(data: QueryDict) -> ColumnMapping:
    found: dict[str, dict[str, str]] = {}
    for name in data:
        kind, _, spelled = name.partition("-")
        target = data.get(name, "")
        with suppress(ValueError):
            text = bytes.fromhex(spelled).decode()
            if text and "\0" not in text and _targets(kind) and target in ("", *_targets(kind)):
                found.setdefault(kind, {})[text] = target
    dates = next((order for order in DateOrder if order == data.get("dates")), None)
    return ColumnMapping(found.pop(_COLUMNS, {}), found, dates)


class MappingForm(PortalForm):
    """It is always bound, to the choices that the table was read with, and lists what is left."""

    def __init__(self, table: Table, *, every_model: bool) -> None:
        self.table = table
        self._values: dict[str, Any] = {"every_model": every_model}
        super().__init__(self._values)
        self.fields["every_model"] = forms.BooleanField(required=False, widget=forms.HiddenInput)
        self._add_sheets()
        self._add_dates()
        # In a very wide list, those that need a decision and those that are read come first.
        ranked = sorted(table.columns, key=lambda c: (not c.problem, not c.is_used))
        shown = [column for column in ranked if len(column.name) <= _LONGEST_NAME]
        self._columns = sorted(shown[: limits.MOST_COLUMNS_SHOWN], key=lambda c: c.position)
        for column in self._columns:
            self._add_column(column)
        self._terms: list[str] = []
        mapping = table.options.mapping
        terms = [(kind, term) for kind, each in table.unknown_terms.items() for term in each]
        terms.sort(key=lambda each: each[1] in mapping.terms.get(each[0], {}))
        for kind, term in terms[: limits.MOST_TERMS_SHOWN]:
            if len(term) <= _LONGEST_NAME:
                self._add_term(kind, term)
        self.not_shown = len(table.columns) + len(terms) - len(self._columns) - len(self._terms)

    def _add_sheets(self) -> None:
        sheets = self.table.sheets
        if len(sheets.names) > 1:
            self._values["sheets"] = sheets.read
            self.fields["sheets"] = forms.MultipleChoiceField(
                label="Which sheets hold the list?",
                help_text="They are read as one, joined by each patient's number.",
                choices=[(name, name) for name in sheets.names],
                widget=forms.CheckboxSelectMultiple,
            )

    def _add_dates(self) -> None:
        order = self.table.options.mapping.dates
        if order or self.table.open_date:
            self._values["dates"] = order
            self.fields["dates"] = forms.ChoiceField(
                label="In this list, what would 01/02/2026 mean?",
                help_text="Nothing in the file shows whether the day or the month comes first.",
                choices={DateOrder.DAY_FIRST: "1 February", DateOrder.MONTH_FIRST: "2 January"},
                widget=forms.RadioSelect,
                error_messages={"required": "Say whether the day or the month comes first"},
            )

    def _add_column(self, column: Column) -> None:
        name = _field_name(_COLUMNS, column.name)
        mapped = {title.casefold(): to for title, to in self.table.options.mapping.columns.items()}
        self._values[name] = mapped.get(column.name.casefold(), "")
        automatic = {"": presenters.automatic_label(column)}
        self.fields[name] = forms.ChoiceField(
            label=column.name,
            help_text=" · ".join(text[:60] for text in presenters.examples(self.table, column))
            or "Empty",
            choices={**automatic, **_SET_ASIDE, **presenters.meaning_groups()},
            required=False,
        )

    def _add_term(self, kind: str, term: str) -> None:
        name = _field_name(kind, term)
        self._terms.append(name)
        self._values[name] = self.table.options.mapping.terms.get(kind, {}).get(term, "")
        self.fields[name] = forms.ChoiceField(
            label=term,
            help_text="Name of a test or entry"
            if kind == TESTS
            else in_local_terms(inputs.BY_COLUMN[kind].label),
            choices={"": "Not read", **_targets(kind)},
            required=False,
        )

    def column_fields(self) -> Iterator[forms.BoundField]:
        return (self[_field_name(_COLUMNS, column.name)] for column in self._columns)

    def term_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._terms]

    def asks_more_than(self, sent: QueryDict) -> bool:
        """Whether the corrections have brought up a column or term that staff have not seen."""
        return any(
            "-" in name and name not in sent and not self._values[name] for name in self.fields
        )

    def clean(self) -> None:
        for name in self.table.sheets.unsettled:
            self.add_error(
                "sheets",
                f"The sheet “{name}” may hold patients or results, and could not be read with the "
                "rest. Give it a header and upload it again, or go on without it",
            )
        for column in self.table.columns:
            if column.problem:
                field = _field_name(_COLUMNS, column.name) if column in self._columns else None
                self.add_error(field, f"“{column.name}” {column.problem}")
