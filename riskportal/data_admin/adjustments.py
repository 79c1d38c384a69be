"""Putting a recalibration or a threshold in force, and rolling it back."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from questionnaires.models import Approval, SiteAdjustment, Withdrawal
from questionnaires.service_status import policy_in_force
from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.data_admin.models import Snapshot
from riskportal.practices.campaigns.tasks import regroup_campaigns
from scoring.catalogue import MODELS
from scoring.fitted.adjustment import (
    ADJUSTABLE,
    AS_FITTED,
    Adjustment,
    Recalibration,
    adjusted,
    adjustment_in_force,
    fitted_version,
)
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold


def section_name() -> str:
    """Evidence about one fit says nothing of the next."""
    return f"recalibration-{fitted_version(UNDIAGNOSED_DIABETES.version)}"


@dataclass(frozen=True)
class Finding:
    """One model's new line, against the one in force."""

    name: str
    figures: dict[str, Any]

    @property
    def title(self) -> str:
        return MODELS[self.name].title

    @property
    def comparison(self) -> dict[str, Any] | None:
        in_force = asdict(adjustment_in_force().of(self.name))
        compared = self.figures.get("comparisons", [])
        return next((each for each in compared if each["before"] == in_force), None)

    @property
    def is_in_force(self) -> bool:
        return self.figures.get("line") == asdict(adjustment_in_force().of(self.name))

    @property
    def is_better(self) -> bool:
        return bool(self.comparison and self.comparison["is_better"])


def findings(section: Snapshot | None) -> list[Finding]:
    models = section.figures["models"] if section and section.figures else {}
    return [Finding(name, models[name]) for name in ADJUSTABLE if name in models]


def recalibrated(found: list[Finding]) -> Adjustment:
    """A line that did better takes the place of its model's old one. The rest stays."""
    better = {each.name: Recalibration(**each.figures["line"]) for each in found if each.is_better}
    in_force = adjustment_in_force()
    return replace(in_force, recalibrations={**in_force.recalibrations, **better})


def threshold_under(adjustment: Adjustment) -> float:
    with adjusted(adjustment):
        return blood_test_threshold()


def change_in_testing(proposed: Adjustment) -> str:
    """Whether "more" or "fewer" people would be tested than now. Empty for the same people."""
    now, then = (
        threshold_under(replace(each, recalibrations={}))
        for each in (adjustment_in_force(), proposed)
    )
    return "" if then == now else "more" if then < now else "fewer"


def standing_approval(adjustment: Adjustment) -> QuerySet[Approval]:
    with adjusted(adjustment):
        return Approval.objects.filter(revoked_at=None, **policy_in_force()._asdict())


def recalibrated_versions() -> dict[tuple[str, str], tuple[str, Recalibration]]:
    """From a model and version to that model and its line. Each threshold makes a new version."""
    fitted = {name: fitted_version(MODELS[name].version) for name in ADJUSTABLE}
    made = SiteAdjustment.objects.filter(fitted_version=fitted[UNDIAGNOSED_DIABETES.name])
    return {
        (name, each.adjustment.version(name, fitted[name])): (name, line)
        for each in made
        for name, line in each.adjustment.recalibrations.items()
    }


def is_withdrawn(adjustment: Adjustment) -> bool:
    """One of its versions is, or one of its recalibrations was under another threshold."""
    withdrawn = Withdrawal.versions()
    lines = [line for version, line in recalibrated_versions().items() if version in withdrawn]
    return any(
        (name, adjustment.version(name, fitted_version(MODELS[name].version))) in withdrawn
        or (name, adjustment.of(name)) in lines
        for name in ADJUSTABLE
    )


def meets_a_withdrawal(proposed: Adjustment) -> bool:
    """A new version of a withdrawn model would bring its figures back."""
    return any(map(is_withdrawn, (AS_FITTED, adjustment_in_force(), proposed)))


@transaction.atomic
def put_in_force(proposed: Adjustment, summary: str, approver: dict[str, Any], *, by: User) -> None:
    # Otherwise revoking the new approval would leave an earlier one standing unseen.
    for earlier in standing_approval(proposed):
        earlier.revoked_at = timezone.now()
        earlier.save(update_fields=["revoked_at"])
        record(Action.REVOKE_APPROVAL, actor=by, subject=earlier.id, about=earlier.summary)
    with adjusted(proposed):
        approval = Approval.objects.create(**policy_in_force()._asdict(), **approver)
    made = SiteAdjustment.objects.create(
        fitted_version=fitted_version(approval.model_version),
        changes=asdict(proposed),
        summary=summary,
        approval=approval,
    )
    record(Action.ADJUST_MODEL, actor=by, subject=made.id, about=summary)
    record(Action.APPROVE_POLICY, actor=by, subject=approval.id, about=approval.summary)
    regroup_campaigns.defer()


@transaction.atomic
def roll_back(latest: SiteAdjustment, *, by: User) -> None:
    """Its approval stays, since it covers the results that were given under it."""
    latest.rolled_back_at = timezone.now()
    latest.save(update_fields=["rolled_back_at"])
    record(Action.ROLL_BACK_MODEL, actor=by, subject=latest.id, about=latest.summary)
    regroup_campaigns.defer()
