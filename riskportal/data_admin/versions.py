"""The model versions that this service runs or has run, and withdrawing one."""

import uuid
from dataclasses import dataclass
from datetime import datetime

from django.db import connection, transaction
from django.db.models import Max

from questionnaires.models import SiteAdjustment
from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.data_admin.adjustments import recalibrated_versions
from riskportal.data_admin.models import UsedVersion
from riskportal.practices.withdrawals import note_withdrawal
from riskportal.results.models import Withdrawal
from scoring.catalogue import MODELS
from scoring.fitted.adjustment import ADJUSTABLE, AS_FITTED, fitted_version

NOTE_VERSIONS = """
    INSERT INTO programme_usedversion (model_name, version, last_result_id, last_used_at)
    SELECT figure.key, figure.value ->> 'version', max(id), max(created_at)
    FROM results_result, jsonb_each(figures) AS figure
    WHERE id > %s
    GROUP BY 1, 2
    ORDER BY 1, 2
    ON CONFLICT (model_name, version) DO UPDATE
    SET last_result_id = excluded.last_result_id, last_used_at = excluded.last_used_at
"""


@dataclass(frozen=True)
class Version:
    model_name: str
    version: str
    last_used_at: datetime | None
    withdrawal: Withdrawal | None

    def __str__(self) -> str:
        return f"{self.title}, version {self.version}"

    @property
    def id(self) -> uuid.UUID:
        """Names it in an address and in the audit log."""
        return uuid.uuid5(uuid.NAMESPACE_OID, f"{self.model_name} {self.version}")

    @property
    def title(self) -> str:
        return MODELS[self.model_name].title if self.model_name in MODELS else self.model_name

    @property
    def is_current(self) -> bool:
        return self.model_name in MODELS and MODELS[self.model_name].version == self.version


def note_versions() -> None:
    """Read only the results that have been stored since the last call."""
    noted = UsedVersion.objects.aggregate(last=Max("last_result_id", default=0))["last"]
    with connection.cursor() as cursor:
        cursor.execute(NOTE_VERSIONS, [noted])


def all_versions() -> list[Version]:
    """Those in the catalogue, in its order, then the earlier ones."""
    note_versions()
    stored = UsedVersion.objects.order_by("model_name", "-last_used_at")
    used = {(each.model_name, each.version): each.last_used_at for each in stored}
    withdrawn = {(each.model_name, each.version): each for each in Withdrawal.objects.all()}
    current = [(name, model.version) for name, model in MODELS.items()]
    # These may have scored nobody yet, and a rollback would bring one back.
    current += [
        (name, each.version(name, fitted_version(MODELS[name].version)))
        for each in (*(row.adjustment for row in SiteAdjustment.objects.standing()), AS_FITTED)
        for name in ADJUSTABLE
    ]
    return [
        Version(*key, used.get(key), withdrawn.get(key))
        for key in dict.fromkeys([*current, *used, *withdrawn])
    ]


@transaction.atomic
def withdraw(version: Version, reason: str, *, by: User) -> bool:
    """False if it had been withdrawn already.

    The site's adjustments of it go with it, as does the same recalibration at another threshold.
    """
    withdrawal, is_new = Withdrawal.objects.get_or_create(
        model_name=version.model_name, version=version.version, defaults={"reason": reason}
    )
    if is_new:
        note_withdrawal(withdrawal)
        record(Action.WITHDRAW_MODEL, actor=by, subject=version.id, about=str(version))
        key, lines = (version.model_name, version.version), recalibrated_versions()
        for each in all_versions():
            adjusts_it = (each.model_name, fitted_version(each.version)) == key
            is_alike = key in lines and lines.get((each.model_name, each.version)) == lines[key]
            if adjusts_it or is_alike:
                withdraw(each, reason, by=by)
    return is_new
