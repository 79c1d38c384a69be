"""One value of an input for each patient, from all of their rows and columns. The newest counts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from scoring import inputs
from scoring.batch.amounts import DANGEROUS_WHEN_LOW, LOWER_IS_WORSE
from scoring.batch.dates import Dates
from scoring.batch.grid import Positions
from scoring.batch.patients import Block
from scoring.batch.series import Series
from scoring.kinds import Choice, Date, Floats, Input, Mask, Number
from scoring.model import Note

_ROUNDING = 0.02
_TYPE_PRECEDENCE = ("type1", "type2", "unsure", "none")
"""The first of these is kept if a patient's cells give several."""


@dataclass(frozen=True)
class Fault:
    """Cells that cannot be used, in these columns of these patients' rows."""

    text: str
    columns: tuple[str, ...]
    rows: Mask
    is_caution: bool = False
    """The cells may all be right, as when age was recorded years ago, so a cohort can keep them."""


class Merged:
    """Arrays have a line for each series and a place for each row, until they are gathered.

    A result counts unless another is known to be newer. Of several that count, the worst is kept.
    """

    def __init__(
        self,
        series: Sequence[Series],
        block: Block,
        usable: Mask,
        days_of: Callable[[Dates], Floats],
        today: float,
        ethnic_precedence: Sequence[str],
    ) -> None:
        self.item: Input = series[0].item
        ranked = {inputs.DIABETES: _TYPE_PRECEDENCE, inputs.ETHNICITY: ethnic_precedence}
        self._precedence = [
            item.position(code) for item in ranked if item is self.item for code in ranked[item]
        ]
        self._series, self._block = series, block
        self._texts = [each.texts[block.rows] for each in series]
        days = np.array(
            [
                days_of(s.dates)[s.date_texts[block.rows]]
                if s.dates and s.date_texts is not None
                else np.full(len(block.rows), np.nan)
                for s in series
            ]
        )
        self._value, self._doubtful = self._field("value"), self._field("doubtful")
        self._is_future = (days > today) & usable
        self._days = np.where(self._is_future, np.nan, days)
        if isinstance(self.item, Date):
            self._value, self._days = self._days, np.full_like(days, np.nan)
        self._unit = self._field("unit")
        said = usable & ~(np.isnan(self._value) & np.isnan(self._doubtful))
        self._newest = self._gather(np.fmax, np.where(said, self._days, np.nan))
        self._is_current = usable & ~(self._days < block.spread(self._newest))
        self._said, self._counts = said, said & self._is_current

    def _field(self, name: str) -> np.ndarray:
        pairs = zip(self._series, self._texts, strict=True)
        return np.array([getattr(each.cells, name)[texts] for each, texts in pairs])

    def _gather(self, how: np.ufunc, values: np.ndarray) -> np.ndarray:
        return self._block.gather(how, values[0] if len(values) == 1 else how.reduce(values))

    def _any(self, rows: Mask) -> Mask:
        return self._gather(np.logical_or, rows)

    def _worst(self, values: Floats, rows: Mask) -> Floats:
        values = np.where(rows, values, np.nan)
        if self._precedence:
            given = [self._any(values == position) for position in self._precedence]
            return np.select(given, self._precedence, np.nan)
        return self._gather(np.fmin if self.item in LOWER_IS_WORSE else np.fmax, values)

    def _at_worst(self, values: Floats, rows: Mask) -> Floats:
        """The advice already has the highest sound value, so a low one is tried if it can harm."""
        values = np.where(np.isnan(values), self._doubtful, values)
        worst = self._worst(values, rows)
        if self.item not in DANGEROUS_WHEN_LOW:
            return worst
        lowest = self._gather(np.fmin, np.where(rows, values, np.nan))
        return np.where(worst == self._worst(self._value, rows), lowest, worst)

    def columns(self, *, doubtful: bool = False) -> dict[str, Floats]:
        """The input's columns, with or without what its faulty cells may mean."""
        names, pick = self.item.columns, self._at_worst if doubtful else self._worst
        found = {
            names[unit]: pick(self._value, self._counts & (self._unit == unit))
            for unit in range(len(names))
            if any((each.cells.unit == unit).any() for each in self._series)
        }
        return found or {names[0]: np.full(len(self._block), np.nan)}

    def columns_if_all_counted(self, *, doubtful: bool) -> dict[str, Floats]:
        """With the worst result however old it is. Empty if no result has a newer one."""
        if (self._said == self._counts).all():
            return {}
        pick = self._at_worst if doubtful else self._worst
        return {
            name: pick(self._value, self._said & (self._unit == unit))
            for unit, name in enumerate(self.item.columns)
        }

    def dated_results(self) -> Iterator[tuple[int, str, float, float]]:
        """The patient, column, value and day of each dated result, where a patient has several."""
        has_several = self._block.spread(self._gather(np.add, self._said.astype(int)) > 1)
        patients = self._block.spread(np.arange(len(self._block)))
        values = np.where(np.isnan(self._value), self._doubtful, self._value)
        for line, row in np.argwhere(self._said & has_several & ~np.isnan(self._days)).tolist():
            column = self.item.columns[int(self._unit[line, row])]
            yield int(patients[row]), column, float(values[line, row]), float(self._days[line, row])

    @property
    def has_doubtful(self) -> bool:
        may_hide_a_low = self.item in DANGEROUS_WHEN_LOW and self.differing.any()
        return bool(may_hide_a_low or (self._counts & ~np.isnan(self._doubtful)).any())

    @property
    def differing(self) -> Mask:
        """Patients with several values in one unit, of which none is known to be the newest."""
        differing = np.zeros(len(self._block), dtype=bool)
        if self._value.size > len(self._block):
            slack = _ROUNDING if isinstance(self.item, Number) else 0
            for unit in range(len(self.item.columns)):
                values = np.where(self._counts & (self._unit == unit), self._value, np.nan)
                low, high = self._gather(np.fmin, values), self._gather(np.fmax, values)
                differing |= high - low > slack * high
        return differing

    @property
    def dates(self) -> Floats | None:
        if not any(each.dates for each in self._series):
            return None
        has_undated = self._any(self._counts & np.isnan(self._days))
        return np.where(has_undated & self.differing, np.nan, self._newest)

    def faults(self) -> Iterator[Fault]:
        names = self.item.columns
        for line, (each, texts) in enumerate(zip(self._series, self._texts, strict=True)):
            causes = np.where(self._is_current[line], each.cells.fault[texts], 0)
            kinds = causes.astype(int) * len(names) + self._unit[line]
            for kind in np.unique(kinds[causes > 0]).tolist():
                cause, unit = divmod(kind, len(names))
                rows = self._block.gather(np.logical_or, kinds == kind)
                yield Fault(f"{names[unit]} {each.cells.causes[cause]}", (names[unit],), rows)
        if isinstance(self.item, Date):
            yield Fault(f"{self.item.name} is in the future", names, self._any(self._is_future))
        if isinstance(self.item, Number) and (dated := inputs.DATE_OF.get(self.item)):
            yield Fault(
                f"{dated.name} is in the future", (), self._any(self._is_future & self._counts)
            )
            for line, each in enumerate(self._series):
                if each.dates and each.date_texts is not None:
                    bad = (
                        each.dates.unreadable[each.date_texts[self._block.rows]]
                        & self._counts[line]
                    )
                    yield Fault(
                        f"{dated.name} is not a date", (), self._block.gather(np.logical_or, bad)
                    )
            yield Fault(self._several, (), self.differing)
        if self.item in (inputs.SEX, inputs.ETHNICITY) and not self._precedence:
            yield Fault(f"{self.item.name} is given in two ways", names, self.differing)

    @property
    def _several(self) -> str:
        return (
            f"{self.item.name} has several values and none is known to be newest: the worst is used"
        )

    def remarks(self) -> Iterator[Note]:
        if isinstance(self.item, Number):
            bound = self._any(self._counts & self._field("is_bound"))
            yield Note(f"{self.item.name} is a bound, and is read as just within it", bound)
        is_graded = self.item is inputs.SMOKING or not isinstance(self.item, Choice | Date)
        if is_graded and self.item not in (*inputs.DATE_OF, inputs.AGE):
            yield Note(self._several, self.differing)

    def chosen_rows(self) -> Iterator[tuple[Series, Floats]]:
        """For each series, the row that gave each patient's value, or NaN if it gave none."""
        values = np.where(np.isnan(self._value), self._doubtful, self._value)
        is_worst = self._counts & (values == self._block.spread(self._worst(values, self._counts)))
        rows: Positions = self._block.rows
        for line, each in enumerate(self._series):
            yield each, self._block.gather(np.fmin, np.where(is_worst[line], rows, np.nan))
