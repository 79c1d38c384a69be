"""Which checks are offered and which advice is approved, remembered so that pages need not ask."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from django.db import DatabaseError
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import Http404

from questionnaires.instrument import Instrument
from questionnaires.models import Submission
from questionnaires.standing_records import Approval, ClosedCheck
from scoring.advice import POLICY_VERSION
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold

FRESH_SECONDS = 5
BETWEEN_QUESTIONS_SECONDS = 60

Value = TypeVar("Value")


class Remembered(Generic[Value]):
    """A value from the database, kept by each process. It outlasts the database being down."""

    _all: ClassVar[list["Remembered[Any]"]] = []
    _changes: ClassVar[int] = 0

    def __init__(self, read: Callable[[], Value], until_read: Value) -> None:
        self._read, self._until_read = read, until_read
        self._value, self._read_at = until_read, -math.inf
        self._all.append(self)

    @classmethod
    def edition(cls, within: float) -> int:
        """A number that rises whenever a remembered value changes, to key a cache by."""
        for each in cls._all:
            each.get(within)
        return cls._changes

    def get(self, within: float = FRESH_SECONDS) -> Value:
        if time.monotonic() - self._read_at > within:
            with suppress(DatabaseError):
                self._keep(self._read())
            self._read_at = time.monotonic()
        return self._value

    def forget(self) -> None:
        self._keep(self._until_read)
        self._read_at = -math.inf

    def _keep(self, value: Value) -> None:
        if value != self._value:
            self._value = value
            Remembered._changes += 1


class Policy(NamedTuple):
    """What an approval covers. A threshold means nothing apart from the model that it is set on."""

    policy_version: str
    model_version: str
    threshold: float


def policy_in_force() -> Policy:
    return Policy(POLICY_VERSION, UNDIAGNOSED_DIABETES.version, blood_test_threshold())


@dataclass(frozen=True)
class Standing:
    closed: frozenset[str] = frozenset()
    approved: frozenset[Policy] = frozenset()

    @property
    def is_approved(self) -> bool:
        return policy_in_force() in self.approved

    def approves(self, policy_version: str, model_version: str | None) -> bool:
        """For a stored result, which has no model version if the threshold played no part."""
        return any(
            each.policy_version == policy_version and model_version in (None, each.model_version)
            for each in self.approved
        )

    def offered(self, instruments: Iterable[Instrument]) -> list[Instrument]:
        return [each for each in instruments if each.slug not in self.closed]


def _read() -> Standing:
    approvals = Approval.objects.filter(revoked_at=None).values_list(*Policy._fields)
    return Standing(
        frozenset(ClosedCheck.objects.values_list("slug", flat=True)),
        frozenset(Policy(*each) for each in approvals),
    )


STANDING = Remembered(_read, Standing())


class NotOffered(Http404):
    """Someone tried to start a check that admins have closed."""


@receiver(pre_save, sender=Submission)
def refuse_closed_checks(instance: Submission, **signal: Any) -> None:
    """Every way of starting passes here. A clinician's correction has no holder, and is let by."""
    is_starting = instance._state.adding and instance.holder
    if is_starting and instance.instrument_slug in STANDING.get().closed:
        raise NotOffered
