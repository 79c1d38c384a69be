"""A result's inputs and history, laid out for staff."""

from dataclasses import dataclass
from datetime import datetime

from questionnaires.bank.about import RESEARCH_CONSENT
from riskportal.practices.matching import same_patient
from riskportal.practices.models import Review
from riskportal.results.models import Result, Withdrawal


@dataclass(frozen=True)
class InputRow:
    key: str
    label: str
    lines: list[str]
    origin: str


def input_rows(result: Result) -> list[InputRow]:
    answers = result.report["answers"]
    return [InputRow(**answer) for answer in answers if answer["key"] != RESEARCH_CONSENT.key]


def unasked_rows(result: Result) -> list[InputRow]:
    """What applies to this person and was not asked, since the check could stop without it."""
    left_out = {RESEARCH_CONSENT.key, *(answer["key"] for answer in result.report["answers"])}
    return [
        InputRow(key, str(question.label), ["Not asked"], "unknown")
        for key, question in result.submission.instrument.by_key.items()
        if key not in left_out and question.when.holds(result.inputs)
    ]


@dataclass(frozen=True)
class Point:
    day: datetime
    value: float
    x: int
    y: int


@dataclass(frozen=True)
class Series:
    title: str
    unit: str
    top: float
    points: list[Point]


CHART_WIDTH, CHART_HEIGHT = 260, 60
MOST_EARLIER = 12
_CHARTED_MODELS = {"undiagnosed_diabetes": "Diabetes now", "score2_diabetes": "Heart risk"}
_CHARTED_INPUTS = {"weight_kg": ("Weight", " kg"), "hba1c_mmol_mol": ("HbA1c", " mmol/mol")}


def latest_reviews(review: Review) -> list[Review]:
    """This patient's, oldest first."""
    latest = same_patient(review).select_related("result").order_by("-sent_at")[:MOST_EARLIER]
    return list(latest)[::-1]


def history(reviews: list[Review]) -> list[Series]:
    results = sorted((review.result for review in reviews), key=lambda each: each.created_at)
    withdrawn = Withdrawal.versions() if len(results) > 1 else set()

    def per_cents(name: str) -> list[tuple[Result, float]]:
        return [
            (result, 100 * figure["value"])
            for result in results
            if (figure := result.figures.get(name)) and (name, figure["version"]) not in withdrawn
        ]

    series = [_series(title, "%", per_cents(name)) for name, title in _CHARTED_MODELS.items()]
    series += [
        _series(title, unit, [(r, r.inputs[name]) for r in results if name in r.inputs])
        for name, (title, unit) in _CHARTED_INPUTS.items()
    ]
    return [each for each in series if each]


def _series(title: str, unit: str, values: list[tuple[Result, float]]) -> Series | None:
    """Time runs across to scale, and values up from zero."""
    if len(values) < 2:
        return None
    start = values[0][0].created_at
    span = (values[-1][0].created_at - start).total_seconds() or 1
    top = max(value for _, value in values)
    points = [
        Point(
            result.created_at,
            value,
            round(CHART_WIDTH * (result.created_at - start).total_seconds() / span),
            round(CHART_HEIGHT * (1 - value / top)),
        )
        for result, value in values
    ]
    return Series(title, unit, top, points)
