"""A patient's inputs, measurements and history, laid out for staff."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone
from django.utils.formats import date_format

from questionnaires.bank.about import RESEARCH_CONSENT
from questionnaires.questions import Measure
from questionnaires.questions.unit_options import in_usual_unit
from riskportal.practices import corrections, measurements
from riskportal.practices.models import Decision, Measurement, Note, Patient, Review
from riskportal.results.current import current_report
from riskportal.results.models import Result, Withdrawal
from scoring import inputs
from scoring.apps import in_local_terms

CHART_WIDTH, CHART_HEIGHT = 260, 60
MOST_EARLIER = 12
MOST_ENTRIES = 200
_CHARTED_MODELS = {"undiagnosed_diabetes": "Diabetes now", "score2_diabetes": "Heart risk"}
_CHARTED_INPUTS = (inputs.WEIGHT, inputs.HBA1C)


@dataclass(frozen=True)
class InputRow:
    key: str
    label: str
    lines: list[str]
    origin: str


def input_rows(result: Result) -> list[InputRow]:
    rows = [InputRow(**answer) for answer in current_report(result)["answers"]]
    return [
        part for row in rows if row.key != RESEARCH_CONSENT.key for part in _by_origin(row, result)
    ]


def _by_origin(row: InputRow, result: Result) -> Iterator[InputRow]:
    """Height and weight share a row, until a clinician has corrected only one of them."""
    question = corrections.QUESTIONS.get(row.key)
    if row.origin == "clinician" and isinstance(question, Measure):
        answers = [result.submission.answers.get(item.name, {}) for item in question.inputs]
        origins = ["clinician" if a.get("by_clinician") else "self-reported" for a in answers]
        if len(set(origins)) > 1:
            for amount, answer, origin in zip(question.amounts, answers, origins, strict=True):
                yield InputRow(row.key, str(amount.label), [amount.describe(answer)], origin)
            return
    yield row


def unasked_rows(result: Result) -> list[InputRow]:
    """What applies to this person and was not asked, since the check could stop without it."""
    if result.submission.is_retired:
        return []
    left_out = {RESEARCH_CONSENT.key, *(answer["key"] for answer in result.report["answers"])}
    return [
        InputRow(key, str(question.label), ["Not asked"], "unknown")
        for key, question in result.submission.instrument.by_key.items()
        if key not in left_out and question.when.holds(result.inputs)
    ]


@dataclass(frozen=True)
class MeasurementRow:
    label: str
    amount: str
    when: str
    source: str
    is_newest: bool


def measured(patient: Patient) -> list[Measurement]:
    return measurements.newest_first(patient.measurements.order_by("-recorded_at")[:MOST_ENTRIES])


def measurement_rows(newest_first: Sequence[Measurement]) -> list[MeasurementRow]:
    rows = []
    for item in measurements.MEASURED:
        for place, each in enumerate(m for m in newest_first if m.column in item.columns):
            rows.append(
                MeasurementRow(
                    in_local_terms(item.label),
                    _amount(each),
                    _when(each),
                    each.get_source_display(),
                    not place,
                )
            )
    return rows


def _amount(measurement: Measurement) -> str:
    """A test is shown as it was reported. The body's size is stored in metric however given."""
    item, unit = measurements.BY_COLUMN[measurement.column]
    if item not in measurements.BODY:
        return f"{round(measurement.value, 2):g} {unit.symbol}"
    value, box = in_usual_unit(item, measurement.value, unit)
    return f"{round(value, 2):g} {box.symbol}"


def _when(measurement: Measurement) -> str:
    if (day := measurement.taken_on) is None:
        return "Date not given"
    if measurement.is_date_rough:
        return f"About {day:%b %Y}"
    return date_format(day, "SHORT_DATE_FORMAT")


@dataclass(frozen=True)
class HistoryEntry:
    at: datetime
    decision: Decision | None = None
    note: Note | None = None


def notes_and_decisions(patient: Patient) -> list[HistoryEntry]:
    """On any of the patient's results, newest first."""
    decisions = Decision.objects.filter(review__patient=patient).select_related("decided_by")
    notes = patient.notes.select_related("recorded_by").order_by("-recorded_at")
    entries = [HistoryEntry(each.decided_at, decision=each) for each in decisions[:MOST_ENTRIES]]
    entries += [HistoryEntry(each.recorded_at, note=each) for each in notes[:MOST_ENTRIES]]
    return sorted(entries, key=lambda entry: entry.at, reverse=True)


@dataclass(frozen=True)
class Point:
    day: date
    value: float
    x: int
    y: int


@dataclass(frozen=True)
class Series:
    title: str
    unit: str
    points: list[Point]


def latest_reviews(patient: Patient) -> list[Review]:
    """Oldest first."""
    return list(patient.reviews.select_related("result").order_by("-sent_at")[:MOST_EARLIER])[::-1]


def charts(reviews: Sequence[Review], newest_first: Sequence[Measurement]) -> list[Series]:
    results = sorted((review.result for review in reviews), key=lambda each: each.created_at)
    withdrawn = Withdrawal.versions() if len(results) > 1 else set()

    def per_cents(name: str) -> list[tuple[date, float]]:
        return [
            (timezone.localdate(result.created_at), 100 * figure["value"])
            for result in results
            if name in (risk["name"] for risk in result.report["risks"])
            and (figure := result.figures.get(name))
            and figure["value"] is not None
            and (name, figure["version"]) not in withdrawn
        ]

    series = [_series(title, "%", per_cents(name)) for name, title in _CHARTED_MODELS.items()]
    for item in _CHARTED_INPUTS:
        values = [
            (
                each.taken_on,
                in_usual_unit(item, each.value, measurements.BY_COLUMN[each.column][1])[0],
            )
            for each in reversed(newest_first)
            if each.column in item.columns and each.taken_on
        ]
        box = in_usual_unit(item, 0, item.units[0])[1]
        series.append(_series(in_local_terms(item.label), f" {box.symbol}", values))
    return [each for each in series if each]


def _series(title: str, unit: str, values: list[tuple[date, float]]) -> Series | None:
    """Time runs across to scale, and values up from zero."""
    if len(values) < 2:
        return None
    start = values[0][0]
    span = (values[-1][0] - start).days or 1
    top = max(value for _, value in values)
    points = [
        Point(
            day,
            value,
            round(CHART_WIDTH * (day - start).days / span),
            round(CHART_HEIGHT * (1 - value / top)),
        )
        for day, value in values
    ]
    return Series(title, unit, points)
