"""When a question applies. A condition describes itself, so the flow diagrams cannot drift."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from scoring import inputs
from scoring.apps import guideline_in_force
from scoring.kinds import Choice, Input, Number
from scoring.people import People, Record


@dataclass(frozen=True)
class When:
    description: str
    holds: Callable[[Record], bool]
    can_hold: Callable[[Collection[Input]], bool] = lambda _asked: True
    """Whether it could hold for anyone who has been asked only for these inputs."""

    def __and__(self, other: "When") -> "When":
        return When(
            f"{self.description} and {other.description}",
            lambda record: self.holds(record) and other.holds(record),
            lambda asked: self.can_hold(asked) and other.can_hold(asked),
        )

    def __or__(self, other: "When") -> "When":
        return When(
            f"({self.description} or {other.description})",
            lambda record: self.holds(record) or other.holds(record),
            lambda asked: self.can_hold(asked) or other.can_hold(asked),
        )


ALWAYS = When("always", lambda _record: True)


def answered(item: Choice, *codes: str) -> When:
    return When(
        f"{item.name} is {' or '.join(codes)}",
        lambda r: r.get(item.name) in codes,
        lambda asked: item in asked and set(codes) <= set(item.codes),
    )


def unless(item: Choice, *codes: str) -> When:
    return When(f"{item.name} is not {' or '.join(codes)}", lambda r: r.get(item.name) not in codes)


def missing(item: Number) -> When:
    return When(f"{item.name} is unknown", lambda r: not any(c in r for c in item.columns))


def given(item: Number) -> When:
    return When(
        f"{item.name} is known",
        lambda r: any(c in r for c in item.columns),
        lambda asked: item in asked,
    )


def at_least(item: Number, limit: float) -> When:
    return When(f"{item.name} ≥ {limit}", lambda r: not _number(r, item) < limit)


def under(item: Number, limit: float) -> When:
    return When(f"{item.name} < {limit}", lambda r: not _number(r, item) >= limit)


def _number(record: Record, item: Number) -> float:
    """NaN while unknown, for which both comparisons above hold: doubt never skips a question."""
    value = record.get(item.name)
    return float("nan" if value is None else value)


def read_by_the_floor(item: Input) -> When:
    return When(
        f"the guideline tests on {item.name}",
        lambda _record: item in guideline_in_force().worst_answers,
    )


def _has_high_pressure(record: Record) -> bool:
    lines = guideline_in_force().cut_offs
    pair = (lines.high_systolic, lines.high_diastolic)
    return any(at_least(line.item, line.limit).holds(record) for line in pair)


HIGH_PRESSURE = When("the pressure is high or unknown", _has_high_pressure)


def _has_extreme_vitals(record: Record) -> bool:
    vitals = {item.name: record.get(item.name) for item in _VITALS}
    person, lines = People.of(vitals), guideline_in_force().cut_offs
    extremes = (
        *(
            line.under(person)
            for line in (lines.low_systolic, lines.low_diastolic, lines.slow_pulse)
        ),
        *(line.reached(person) for line in (lines.very_high_systolic, lines.very_high_diastolic)),
        lines.fast_pulse.exceeded(person),
    )
    return any(each[0] for each in extremes)


_VITALS = (inputs.SBP, inputs.DBP, inputs.PULSE)
EXTREME_VITALS = When(
    "the pressure or pulse is very low or very high",
    _has_extreme_vitals,
    lambda asked: any(item in asked for item in _VITALS),
)
