"""What is known of each fitted model: figures from `evaluate`, and words from `card_wording`.

Shares are fractions. Labels and words are English, marked for translation when shown.
"""

import json
from dataclasses import asdict, dataclass, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from scoring.fitted.card_wording import WORDING, Wording

SHIPPED_CARDS = Path(__file__).with_name("cards.json")


@dataclass(frozen=True)
class Statistic:
    """With its 95% interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        """`f"{figure:.2f}"` reads "0.81 (0.78 to 0.84)"."""
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


@dataclass(frozen=True)
class Variant:
    """The model's accuracy with more or fewer answers."""

    label: str
    auc: Statistic
    observed_expected: Statistic
    in_range: float
    """The share whose figure with every question answered lies inside the range shown."""


@dataclass(frozen=True)
class Subgroup:
    label: str
    people: int
    cases: int
    auc: Statistic
    observed_expected: Statistic
    ada_auc: float
    p_value: float
    """DeLong's test of the two AUCs."""


@dataclass(frozen=True)
class Rival:
    """A point score, as a number, against the model in the same people."""

    name: str
    title: str
    people: int
    auc: float
    our_auc: float
    lead: Statistic
    p_value: float


@dataclass(frozen=True)
class PeriodLevel:
    years: str
    observed_expected: Statistic


@dataclass(frozen=True)
class Pattern:
    """The model's accuracy with some measurements, in the people who have them all."""

    label: str
    cases: int
    auc_without: float
    auc: Statistic
    """A glucose in the diabetes range, which gets no figure, ranks highest."""
    auc_with_figure: float
    observed_expected: Statistic
    calibration_slope: float
    tests_per_ada_test: float


@dataclass(frozen=True)
class Forecast:
    """Observed/expected in one cycle, with the level set from earlier ones."""

    years: str
    by_latest_two: float
    by_trend: float


@dataclass(frozen=True)
class Card:
    """Accuracy is that of a fit on the earlier years, in later people, with no pulse."""

    name: str
    title: str
    version: str
    people: int
    cases: int
    auc: Statistic
    observed_expected: Statistic
    calibration_slope: Statistic
    variants: tuple[Variant, ...]
    subgroups: tuple[Subgroup, ...]
    rivals: tuple[Rival, ...]
    patterns: tuple[Pattern, ...]
    forecasts: tuple[Forecast, ...] = ()
    shipped_level: tuple[PeriodLevel, ...] = ()
    """The shipped fit, in the latest of the years that it was fitted on."""

    @property
    def wording(self) -> Wording:
        return WORDING[self.name]


@dataclass(frozen=True)
class Yield:
    tested: float
    found: float
    """The share of cases among those tested: the sensitivity."""


@dataclass(frozen=True)
class Referrals:
    label: str
    people: int
    cases: int
    model: Yield
    policy: Yield
    """The model and the rules that ask for a test whatever the score."""
    ada: Yield


@dataclass(frozen=True)
class CurvePoint:
    threshold: float
    model: Yield
    policy: Yield


@dataclass(frozen=True)
class Screening:
    threshold: float
    everyone: Referrals
    groups: tuple[Referrals, ...]
    model_tests_per_ada_test: float
    """With the threshold moved to find just as many cases as the ADA test."""
    policy_tests_per_ada_test: float
    curve: tuple[CurvePoint, ...]


@dataclass(frozen=True)
class Shortening:
    """The adaptive questionnaire against the full one."""

    questions_in_full: int
    median_questions: float
    mean_questions: float
    eight_or_fewer: float
    same_advice: float
    full_auc: float
    short_auc: float
    full: Yield
    short: Yield


@dataclass(frozen=True)
class UnderGuideline:
    """Another guideline's rules test other people."""

    guideline: str
    screening: Screening
    held_out_screening: Screening


@dataclass(frozen=True)
class Cards:
    fitted_on: str
    tested_on: str
    models: tuple[Card, ...]
    screening: Screening
    """The shipped fit and threshold, in the test years, which that fit has seen."""
    held_out_screening: Screening
    """The fit and threshold from the earlier years, in the test years."""
    adaptive: Shortening
    other_guidelines: tuple[UnderGuideline, ...] = ()
    """The figures above are under the default one."""

    def under(self, guideline: str) -> "Cards":
        """With the share tested and found under this guideline."""
        for each in self.other_guidelines:
            if each.guideline == guideline:
                return replace(
                    self, screening=each.screening, held_out_screening=each.held_out_screening
                )
        return self

    def write(self, path: Path) -> None:
        exact = json.dumps(asdict(self), allow_nan=False)
        rounded = json.loads(exact, parse_float=lambda number: float(f"{float(number):.4g}"))
        path.write_text(json.dumps(rounded, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def _build(kind: Any, data: Any) -> Any:
    if get_origin(kind) is tuple:
        return tuple(_build(get_args(kind)[0], entry) for entry in data)
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: _build(hints[name], value) for name, value in data.items()})
    return data


def read_cards(path: Path) -> Cards:
    cards: Cards = _build(Cards, json.loads(path.read_text(encoding="utf-8")))
    return cards


@cache
def shipped_cards() -> Cards:
    return read_cards(SHIPPED_CARDS)
