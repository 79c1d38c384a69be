"""Whose checks the predictions are judged on, and which blood result goes with each."""

from datetime import timedelta
from typing import Any

from django.db.models import DateField, Exists, F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Cast, TruncDate

from questionnaires.models import Submission
from riskportal.practices.models import Decision, Measurement, Review
from scoring import inputs
from scoring.fitted.models import RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.people import People
from scoring.populations import DIABETES_HBA1C, RAISED_HBA1C

WINDOW = timedelta(days=90)
"""From the check to the sample. An HbA1c reflects about this long."""
OUTCOMES = {RAISED_BLOOD_SUGAR: RAISED_HBA1C, UNDIAGNOSED_DIABETES: DIABETES_HBA1C}


def _first_test(field: str) -> Subquery:
    """The first laboratory HbA1c that the practice entered for a check's window."""
    tests = Measurement.objects.filter(
        patient=OuterRef("patient"),
        column__in=inputs.HBA1C.columns,
        source=inputs.Source.LABORATORY,
        recorded_by__isnull=False,
        recorded_at__gt=OuterRef("sent_result__created_at"),
        taken_on__gte=OuterRef("checked_on"),
        taken_on__lte=OuterRef("window_ends"),
    )
    return Subquery(tests.order_by("taken_on", "id").values(field)[:1])


def checks() -> QuerySet[Any]:
    """Sent with a prediction and no blood sugar result, by people who did not refuse research."""
    refusals = Submission.objects.filter(
        person=OuterRef("sent_result__submission__person"), answers__research_consent__value="no"
    )
    sugar_tests = [*inputs.HBA1C.columns, *inputs.FASTING_GLUCOSE.columns]
    return (
        Review.objects.filter(sent_result__figures__has_key=RAISED_BLOOD_SUGAR.name)
        .exclude(sent_result__inputs__has_any_keys=sugar_tests)
        .exclude(Exists(Review.objects.filter(Exists(refusals), patient=OuterRef("patient"))))
        .exclude(decisions__action__in=Decision.DISOWNING)
        # Someone who is only on an uploaded list has never been shown the privacy page.
        .exclude(patient__from_record=True, sent_result__submission__by_clinician=True)
        .annotate(checked_on=TruncDate("sent_result__created_at"))
        .annotate(window_ends=Cast(F("checked_on") + WINDOW, DateField()))
        .annotate(
            tested_on=_first_test("taken_on"),
            entered_at=_first_test("recorded_at"),
            column=_first_test("column"),
            hba1c=_first_test("value"),
        )
    )


def tested() -> QuerySet[Any]:
    return checks().filter(tested_on__isnull=False)


def one_a_patient(found: QuerySet[Any]) -> QuerySet[Any]:
    """The last check before their first test, or their last check if they had none."""
    first_tested = F("tested_on").asc(nulls_last=True)
    return found.order_by("patient", first_tested, "-sent_result__created_at").distinct("patient")


def measured(rows: list[dict[str, Any]]) -> People:
    """Each row's HbA1c, in the unit in which it was entered."""
    return People.of(*({row["column"]: row["hba1c"]} if row["column"] else {} for row in rows))
