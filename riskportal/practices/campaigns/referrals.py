"""What the prevention programme is told about each patient who is referred."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan

from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from riskportal.practices import measurements
from riskportal.practices.campaigns import records
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Measurement
from scoring import inputs
from scoring.apps import in_local_terms
from scoring.inputs import Source
from scoring.people import People

TITLES = (
    *("Address", _("Postcode"), "Practice", _("ODS code")),
    *("HbA1c", "HbA1c unit", "HbA1c date"),
    *("Fasting glucose", "Fasting glucose unit", "Fasting glucose date"),
    *("Gestational diabetes", "Referred on", "Referred by", "BMI"),
)


@dataclass(frozen=True)
class Test:
    label: str
    value: str
    unit: str
    measurement: Measurement


@dataclass(frozen=True)
class Referral:
    participant: Participant
    tests: list[Test | None]
    """The newest HbA1c and fasting glucose, if they are from a laboratory or the record."""

    @property
    def gestational_diabetes(self) -> str:
        name, review = inputs.GESTATIONAL_DIABETES.name, self.participant.review
        said = {self.participant.record.get(name), review and review.result.inputs.get(name)}
        return "Yes" if "yes" in said else "No" if "no" in said else "Not recorded"

    @property
    def bmi(self) -> str:
        """From the patient's result, or else the list. A programme may admit by it."""
        review = self.participant.review
        for record in (review.result.inputs if review else {}, self.participant.record):
            if not isnan(bmi := People.of(record).bmi[0]):
                return f"{bmi:.1f}"
        return ""

    def cells(self) -> dict[str, str]:
        each, patient = self.participant, self.participant.patient
        practice = each.campaign.practice
        results = [
            cell
            for test in self.tests
            for cell in ((test.value, test.unit, test.measurement.taken_on) if test else ("",) * 3)
        ]
        cells = (
            *(each.address, patient.spaced_postcode, practice.name, practice.ods_code),
            *results,
            self.gestational_diabetes,
            each.referred_at and timezone.localdate(each.referred_at),
            each.referred_by,
            self.bmi,
        )
        return {str(title): str(cell or "") for title, cell in zip(TITLES, cells, strict=True)}


def _newest(taken: list[Measurement], columns: tuple[str, ...]) -> Test | None:
    for each in measurements.newest_first(taken):
        if each.column in columns:
            item, unit = measurements.BY_COLUMN[each.column]
            return Test(in_local_terms(item.label), f"{round(each.value, 2):g}", unit.symbol, each)
    return None


def details(participants: Sequence[Participant]) -> list[Referral]:
    prefetch_related_objects(participants, "review__result", "referred_by")
    taken = defaultdict(list)
    for each in Measurement.objects.filter(
        patient__in=[each.patient_id for each in participants], column__in=records.SUGAR_COLUMNS
    ).exclude(source__in=(Source.SELF_REPORTED, Source.POINT_OF_CARE)):
        taken[each.patient_id].append(each)
    return [
        Referral(each, [_newest(taken[each.patient_id], t.columns) for t in records.SUGAR_TESTS])
        for each in participants
    ]
