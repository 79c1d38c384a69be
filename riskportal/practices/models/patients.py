"""A person at a practice. They need not have sent it any result."""

import re
import uuid
from datetime import date
from typing import Any, Self

from django.db import models
from django.utils import timezone

from riskportal.practices.models.practices import Practice
from riskportal.web.site import current_site
from scoring.apps import site_country

DETAILS = ("given_name", "family_name", "date_of_birth", "postcode", "phone", "identifiers")
LONGEST_TERM = 200


class Details(models.Model):
    given_name = models.CharField(max_length=80, blank=True)
    family_name = models.CharField(max_length=80)
    date_of_birth = models.DateField()
    postcode = models.CharField(max_length=10)
    phone = models.CharField(max_length=25)
    identifiers = models.JSONField(default=dict, help_text="Each number, by its type's key.")

    class Meta:
        abstract = True

    @property
    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DETAILS}

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()

    @property
    def spaced_postcode(self) -> str:
        return re.sub(*site_country().postcode_parts, self.postcode)

    @property
    def identifier(self) -> str:
        """Their number of the type that the site now uses."""
        return str(self.identifiers.get(current_site().identifier.key, ""))

    @property
    def named_identifiers(self) -> dict[str, str]:
        """Each as it is shown. The type in use comes first, even if they have no such number."""
        site = current_site()
        numbers = ({site.identifier.key: ""} if site.identifier.is_asked else {}) | self.identifiers
        types = site.identifier_types
        return {types[key].name: types[key].spaced(number) for key, number in numbers.items()}


class PatientQuerySet(models.QuerySet["Patient"]):
    def locked(self) -> Self:
        """Whatever changes a patient's record locks the patient first, so changes never cross."""
        return self.select_for_update(no_key=True, of=["self"]).order_by("id")


class Patient(Details):
    """Owns reviews, recalls, notes and measurements. `patients.register` makes one."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    practice = models.ForeignKey(Practice, on_delete=models.PROTECT, related_name="patients")
    from_record = models.BooleanField(
        default=False, help_text="The details are the practice's own, and not from a sent result."
    )
    created_at = models.DateTimeField(default=timezone.now)

    objects = PatientQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Patient {self.id}"

    def get_absolute_url(self) -> str:
        return self.url("practices:patient")

    def url(self, name: str) -> str:
        return self.practice.url(name, self.id)

    @property
    def recall_on(self) -> date | None:
        """The day of the next recall that stands."""
        recall = self.recalls.standing().filter(due_on__gt=timezone.localdate()).first()
        return recall.due_on if recall else None


class SearchTerm(models.Model):
    """One way to find a patient: a name starting at any of its words, or an exact detail."""

    patient = models.ForeignKey(Patient, on_delete=models.CASCADE, related_name="search_terms")
    practice = models.ForeignKey(
        Practice, on_delete=models.PROTECT, related_name="+", db_index=False
    )
    # In byte order, one index serves both a search by the start of a term and its sorting.
    term = models.CharField(max_length=LONGEST_TERM, db_collation="C")

    class Meta:
        indexes = [models.Index(fields=["practice", "term"], name="search_terms")]

    def __str__(self) -> str:
        return f"Search term {self.pk}"
