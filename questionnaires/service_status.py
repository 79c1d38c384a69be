"""Which instruments are offered, and which advice is approved."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from questionnaires.instrument import Instrument
from questionnaires.models import Approval, ClosedInstrument
from riskportal.web.caching import CachedQuery
from scoring.apps import guideline_in_force
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold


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


def _read() -> ServiceStatus:
    approvals = Approval.objects.filter(revoked_at=None).values_list(*Policy._fields)
    return ServiceStatus(
        frozenset(ClosedInstrument.objects.values_list("slug", flat=True)),
        frozenset(Policy(*each) for each in approvals),
    )


SERVICE_STATUS = CachedQuery(_read, ServiceStatus())
