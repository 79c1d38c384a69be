"""Which instruments are offered, and which advice is approved."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.instrument import Instrument
from questionnaires.models import Approval, ClosedInstrument, SiteAdjustment, Withdrawal
from riskportal.web.caching import CachedQuery
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.fitted.adjustment import AS_FITTED, Adjustment
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold

WITHDRAWAL_IS_NEWS_FOR = timedelta(days=90)


class Policy(NamedTuple):
    """What an approval covers. A threshold means nothing apart from the model that it is set on."""

    policy_version: str
    model_version: str
    threshold: float


def policy_in_force() -> Policy:
    return Policy(
        guideline_in_force().version, UNDIAGNOSED_DIABETES.version, blood_test_threshold()
    )


@dataclass(frozen=True)
class ServiceStatus:
    closed: frozenset[str] = frozenset()
    """The slugs of instruments that an admin has closed, or whose own score is withdrawn."""
    approved: frozenset[Policy] = frozenset()
    recent_withdrawal: datetime | None = None
    """When a model that the public saw was last withdrawn, if that is still news."""
    adjustment: Adjustment = AS_FITTED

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


def without_their_score() -> list[Instrument]:
    """The instruments that exist for a point score which is withdrawn."""
    withdrawn = Withdrawal.current_models()
    return [
        each
        for each in SCORED_INSTRUMENTS
        if each.pathway and each.pathway.score and each.pathway.score.name in withdrawn
    ]


def _recent_withdrawal() -> datetime | None:
    unseen = [name for name, model in MODELS.items() if not model.for_patients]
    news = Withdrawal.objects.filter(withdrawn_at__gt=timezone.now() - WITHDRAWAL_IS_NEWS_FOR)
    last: datetime | None = news.exclude(model_name__in=unseen).aggregate(last=Max("withdrawn_at"))[
        "last"
    ]
    return last


def _read() -> ServiceStatus:
    approvals = Approval.objects.filter(revoked_at=None).values_list(*Policy._fields)
    closed = ClosedInstrument.objects.values_list("slug", flat=True)
    return ServiceStatus(
        frozenset([*closed, *(each.slug for each in without_their_score())]),
        frozenset(Policy(*each) for each in approvals),
        _recent_withdrawal(),
        SiteAdjustment.objects.in_force(),
    )


SERVICE_STATUS = CachedQuery(_read, ServiceStatus())
