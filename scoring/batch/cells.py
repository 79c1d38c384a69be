"""What each distinct text in a column says, and the cause of each that cannot be read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from scoring import inputs
from scoring.batch.options import UNKNOWN
from scoring.batch.titles import without_code
from scoring.kinds import Choice, Floats, Mask, Privacy
from scoring.typed import NotACode, read_code, read_number, read_term, squashed, words

_UNKNOWN = re.compile(
    r"|-+|[–—.?]|#?n/?a|n/?k|null|unknown|don['’]?tknow|declined|refused|suppressed|missing|"
    r"prefernottosay|not(known|stated|recorded|given|done|asked|applicable|specified|available)|"
    r"no(data|result|record)"
)
_WITHHELD_GROUP = re.compile(
    r"^(z|99)$|not(stated|given|recorded|reported|known)|refus|declin|unknown"
)
_LETTER_AND_NAME = re.compile(r"^[A-S] ?[-:] +(?=[A-Z][a-z])")  # "H - Indian"
_NOT_HISPANIC = re.compile(r"(?i)\b(not|non)\W*hispanic(\W+(or|latin\w+(/a)?|spanish|origin)\b)*")
# Loosest first, since a group's own name may hold a later one: "American Indian/Alaska Native".
_BETWEEN_GROUPS = (r"[;|\n]", ",", r"(?i)[&+]|\band\b", "/")
_YES_OR_NO = Choice("extra", "An extra column", privacy=Privacy.OPERATIONAL)

CONDITIONS = tuple(
    item for item in inputs.ALL if isinstance(item, Choice) and item.terms and "yes" in item.codes
)
"""What a column of diagnoses may name, beside diabetes."""


class Cell(NamedTuple):
    value: float = np.nan
    unit: int = 0
    """Its position among the input's units."""
    fault: str = ""
    doubtful: float = np.nan
    """What a faulty cell may mean. It can raise the advice, and never gives a figure."""
    is_bound: bool = False


@dataclass(frozen=True)
class Cells:
    """The fields of `Cell` as arrays. A fault is its position in `causes`, and 0 is none."""

    value: Floats
    unit: NDArray[np.int8]
    fault: NDArray[np.int16]
    doubtful: Floats
    is_bound: Mask
    causes: list[str] = field(default_factory=lambda: [""])

    @classmethod
    def exact(cls, values: Floats, unit: int = 0) -> Self:
        size = len(values)
        units, faults = np.full(size, unit, np.int8), np.zeros(size, np.int16)
        return cls(values, units, faults, np.full(size, np.nan), np.zeros(size, bool))

    @classmethod
    def of(cls, cells: list[Cell]) -> Self:
        return cls.exact(np.full(len(cells), np.nan)).put(enumerate(cells))

    def put(self, cells: Iterable[tuple[int, Cell]]) -> Self:
        for at, cell in cells:
            if cell.fault not in self.causes:
                self.causes.append(cell.fault)
            self.value[at], self.unit[at], self.doubtful[at] = cell.value, cell.unit, cell.doubtful
            self.fault[at], self.is_bound[at] = self.causes.index(cell.fault), cell.is_bound
        return self

    @property
    def says_something(self) -> Mask:
        return ~np.isnan(self.value) | ~np.isnan(self.doubtful)


def is_unknown(text: str) -> bool:
    return bool(_UNKNOWN.fullmatch(squashed(text)))


def without_exponent(text: str) -> str:
    """Programs write 165 as `1.65E+02`. A bare `1e3` is more likely a slip, and stays."""
    is_written_so = re.fullmatch(r"(?i)\s*-?\d(\.\d+e[+-]?|e[+-])\d\d?\s*", text)
    return f"{Decimal(text):f}" if is_written_so else text


def read_extra(text: str) -> Cell:
    """Any number, or yes and no."""
    with suppress(NotACode):
        return Cell(_YES_OR_NO.position(read_code(_YES_OR_NO, text)))
    try:
        return Cell() if is_unknown(text) else Cell(read_number(without_exponent(text)))
    except ValueError as error:
        return Cell(fault=str(error))


def diagnoses(text: str) -> list[str]:
    return [piece for piece in re.split(r"[;,|\n]", text) if piece.strip()]


def read_mention(item: Choice, text: str) -> Cell:
    """An input's term in a column of all kinds of terms. Its absence there says nothing."""
    codes = (read_term(item, each) for each in diagnoses(without_code(text)) if each.strip()[1:])
    return next((Cell(item.position(code)) for code in codes if code), Cell())


class ChoiceReader:
    def __init__(
        self, item: Choice, title: str, texts: list[str], terms: Mapping[str, str]
    ) -> None:
        self.item = item
        self.unknown_terms: dict[str, None] = {}
        """In the order met, whether or not the mapping gives them a code."""
        self._mapped = {squashed(term): code for term, code in terms.items()}
        # Under "Smoker" or "Type 2 diabetes", a yes is that code and a no is the first.
        self._yes = read_term(item, title) if item in (inputs.SMOKING, inputs.DIABETES) else None
        # Beside a W, an A is Asian and not the NHS's code for White British.
        letters = {text.strip() for text in texts if re.fullmatch(r"\s*[A-Ya-y]\s*", text)}
        self._own_letters = item is inputs.ETHNICITY and not all(map(self._term, letters))

    def _term(self, text: str) -> str | None:
        with suppress(NotACode):
            if self._yes:
                return self._yes if read_code(_YES_OR_NO, text) == "yes" else self.item.codes[0]
        with suppress(NotACode):
            return read_code(self.item, _LETTER_AND_NAME.sub("", without_code(text)))
        return None

    def _is_withheld(self, text: str) -> bool:
        is_group = self.item is inputs.ETHNICITY
        return is_unknown(text) or bool(is_group and _WITHHELD_GROUP.search(squashed(text)))

    def _recognised(self, text: str) -> str | None:
        if self._is_withheld(text):
            return UNKNOWN
        return None if self._own_letters and len(text.strip()) == 1 else self._term(text)

    def _code(self, text: str) -> str | None:
        if (code := self._recognised(text)) == UNKNOWN:
            return UNKNOWN
        if not code and self.item is inputs.DIABETES:
            code = UNKNOWN if any(read_term(item, text) for item in CONDITIONS) else None
        if not code:
            self.unknown_terms[" ".join(text.split())] = None
        return self._mapped.get(squashed(text), code)

    def read(self, text: str) -> Cell:
        pieces = diagnoses(text) if self.item is inputs.DIABETES else [text]
        codes = [self._code(piece) for piece in pieces]
        known = [self.item.position(code) for code in codes if code and code != UNKNOWN]
        fault = f"is not one of {', '.join(self.item.codes)}" if None in codes else ""
        return Cell(max(known, default=np.nan), fault=fault)


class SeveralGroupsReader(ChoiceReader):
    """Race and ethnicity where a person may name several groups, as in "White; Asian"."""

    def __init__(
        self, title: str, texts: list[str], terms: Mapping[str, str], precedence: Sequence[str]
    ) -> None:
        super().__init__(inputs.ETHNICITY, title, texts, terms)
        self._precedence = (*precedence, UNKNOWN)

    def _first_group(self, text: str, separators: Sequence[str]) -> str | None:
        """None unless every part is understood, since the other could be the one that counts."""
        if separators:
            parts = re.split(separators[0], text)
            codes = [self._first_group(part, separators[1:]) for part in parts]
            if all(codes):
                return min(filter(None, codes), key=self._precedence.index)
            if len(parts) == 1 or UNKNOWN in codes:
                return None
        return super()._recognised(text) if words(text) else UNKNOWN

    def _recognised(self, text: str) -> str | None:
        if is_unknown(text):
            return UNKNOWN
        return self._first_group(_NOT_HISPANIC.sub("", text), _BETWEEN_GROUPS)
