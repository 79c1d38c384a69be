"""What each distinct text in a column says, and the cause of each that cannot be read."""

import re
from collections.abc import Iterable, Mapping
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
from scoring.typed import NotACode, read_code, read_number, read_term, squashed

_UNKNOWN = re.compile(
    r"|-+|[–—.?]|#?n/?a|n/?k|null|unknown|don['’]?tknow|declined|refused|suppressed|missing|"
    r"prefernottosay|not(known|stated|recorded|given|done|asked|applicable|specified|available)|"
    r"no(data|result|record)"
)
_WITHHELD_GROUP = re.compile(r"^(z|99)$|not(stated|given|recorded|known)|refus|declin|unknown")
_LETTER_AND_NAME = re.compile(r"^[A-S] ?[-:] +(?=[A-Z][a-z])")  # "H - Indian"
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

    def _code(self, text: str) -> str | None:
        is_group = self.item is inputs.ETHNICITY
        if is_unknown(text) or (is_group and _WITHHELD_GROUP.search(squashed(text))):
            return UNKNOWN
        code = None if self._own_letters and len(text.strip()) == 1 else self._term(text)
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
