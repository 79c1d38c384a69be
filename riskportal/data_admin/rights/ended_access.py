"""After a restore, removes again the staff and API tokens that were removed since the backup."""

from django.db import transaction

from riskportal.accounts.models import User
from riskportal.audit import erasure_log
from riskportal.audit.actions import Action
from riskportal.audit.models import Entry
from riskportal.practices.administration import roles
from riskportal.practices.models import ApiToken, Practice


def repeat(entries: erasure_log.Entries) -> int:
    """Carry out those that the audit log lacks, and say how many."""
    count = 0
    for entry in entries.values():
        if entry["action"] not in erasure_log.ENDS_ACCESS:
            continue
        fields = {"action": entry["action"], "at": entry["at"], **entry["subjects"]}
        if not Entry.objects.filter(**fields).exists():
            with transaction.atomic():
                _end_access(Entry.objects.create(**fields, about="Repeated after a restore"))
            count += 1
    return count


def _end_access(entry: Entry) -> None:
    if entry.action == Action.REVOKE_TOKEN:
        ApiToken.objects.filter(id=str(entry.subject), revoked_at=None).update(revoked_at=entry.at)
        return
    user = User.objects.filter(id=str(entry.subject)).first()
    practice = Practice.objects.filter(id=entry.practice_id).first() if entry.practice_id else None
    # Either may have been made after the backup.
    if user and (practice or not entry.practice_id):
        roles.end_role(user, practice)
