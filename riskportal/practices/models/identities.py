"""Who sent a result, as they typed it. These are the only tables that name a patient."""

import re
import unicodedata
from typing import Any

from django.conf import settings
from django.db import models

from riskportal.practices.models.practices import Practice
from riskportal.practices.models.reviews import Review

_KEY_LENGTH = 200
_WITH_STROKES = str.maketrans("łøđ", "lod")  # Unicode does not decompose these


def search_key(text: str) -> str:
    """Letters and digits with no case or accents, so that "oneil" finds O'Neil."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_WITH_STROKES)
    return "".join(filter(str.isalnum, plain))[:_KEY_LENGTH]


class Identity(models.Model):
    review = models.OneToOneField(Review, primary_key=True, on_delete=models.CASCADE)
    practice = models.ForeignKey(
        Practice, on_delete=models.PROTECT, related_name="+", db_index=False
    )
    given_name = models.CharField(max_length=80, blank=True)
    family_name = models.CharField(max_length=80)
    date_of_birth = models.DateField()
    postcode = models.CharField(max_length=10)
    phone = models.CharField(max_length=25)
    nhs_number = models.CharField("NHS number", max_length=10, blank=True)
    matched_at = models.DateTimeField(null=True, help_text="When staff confirmed who this is.")
    matched_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.PROTECT, related_name="+"
    )
    # In byte order, one index serves both a search by the start of a name and its sorting.
    family_first = models.CharField(max_length=_KEY_LENGTH, db_collation="C", editable=False)
    given_first = models.CharField(max_length=_KEY_LENGTH, db_collation="C", editable=False)

    class Meta:
        verbose_name_plural = "identities"
        indexes = [
            models.Index(fields=["practice", field], name=f"identity_{field}")
            for field in ("family_first", "given_first", "date_of_birth", "postcode", "nhs_number")
        ]

    def __str__(self) -> str:
        return f"Identity {self.pk}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.set_search_keys()
        super().save(*args, **kwargs)

    def set_search_keys(self) -> None:
        self.family_first = search_key(self.family_name + self.given_name)
        self.given_first = search_key(self.given_name + self.family_name)

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()

    @property
    def spaced_postcode(self) -> str:
        return re.sub(r"(?<=.)(?=[0-9][A-Z]{2}$)", " ", self.postcode)

    @property
    def spaced_nhs_number(self) -> str:
        number = self.nhs_number
        return number and f"{number[:3]} {number[3:6]} {number[6:]}"


class Carer(models.Model):
    """Someone who answered and sent for the patient."""

    identity = models.OneToOneField(Identity, primary_key=True, on_delete=models.CASCADE)
    name = models.CharField(max_length=160)
    phone = models.CharField(max_length=25)
    relationship = models.CharField(max_length=60)

    def __str__(self) -> str:
        return f"Carer {self.pk}"
