"""A patient's measurements, each with its own date and source."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.utils import timezone

from questionnaires.answers import Answers
from riskportal.accounts.models import User
from riskportal.practices.models import Measurement, Review
from scoring import inputs
from scoring.inputs import Source
from scoring.kinds import Number, Unit
from scoring.people import Record

BODY = (inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST)
"""Unless they are dated, these are as of the day on which they were given."""
MEASURED: tuple[Number, ...] = (*inputs.DATE_OF, *BODY)
BY_COLUMN: dict[str, tuple[Number, Unit]] = {
    item.column(unit): (item, unit) for item in MEASURED for unit in item.units
}
COUNTS_FOR = timedelta(days=365)
"""How long a test bears on the patient's other results."""


def record(review: Review, answers: Answers, day: date, by: User | None = None) -> int:
    """Add the measurements among these answers, and say how many were new."""
    held = set(review.measurements.values_list("column", "value", "taken_on", "source"))
    source = Source.CLINICIAN if by else Source.SELF_REPORTED
    found = [
        Measurement(
            patient=review.patient,
            review=review,
            column=item.column(item.unit(answer["unit"])),
            value=answer["value"],
            taken_on=date.fromisoformat(answer["date"]) if "date" in answer else undated,
            is_date_rough=answer.get("rough", False),
            source=answer.get("source", source.value),
            recorded_by=by,
            recorded_at=timezone.now() if by else review.sent_at,
        )
        for item in MEASURED
        if "value" in (answer := answers.get(item.name, {}))
        for undated in [day if item in BODY else None]
    ]
    new = [
        each for each in found if (each.column, each.value, each.taken_on, each.source) not in held
    ]
    return len(Measurement.objects.bulk_create(new))


def strike_out(review: Review, wrong: Answers) -> None:
    """A value that was corrected was never true. The result that was made from it keeps it."""
    for item in MEASURED:
        if "value" in (answer := wrong.get(item.name, {})):
            same = review.measurements.filter(column__in=item.columns, value=float(answer["value"]))
            if "date" in answer:
                same = same.filter(taken_on=answer["date"])
            same.delete()


def newest_first(measurements: Iterable[Measurement]) -> list[Measurement]:
    """An undated one cannot be shown to be newer than any other."""
    return sorted(
        measurements, key=lambda each: (each.taken_on or date.min, each.recorded_at), reverse=True
    )


def with_newer_tests(review: Review) -> Record:
    """The result's inputs, with each recent test from elsewhere in the record that is no older."""
    own, since = review.result.inputs, timezone.localdate() - COUNTS_FOR
    others = newest_first(review.patient.measurements.exclude(review=review.id))
    merged = dict(own)
    for item, dated in inputs.DATE_OF.items():
        test = next((each for each in others if each.column in item.columns), None)
        if test is None or (test.taken_on or timezone.localdate(test.recorded_at)) < since:
            continue
        day = test.taken_on and test.taken_on.isoformat()
        if (day or "") >= (own.get(dated.name) or ""):
            merged = {name: value for name, value in merged.items() if name not in item.columns}
            merged[test.column], merged[dated.name] = test.value, day
            merged[inputs.SOURCE_OF[item].name] = test.source
    return merged
