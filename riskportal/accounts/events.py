import logging
from uuid import UUID

from django.db.models import Q

from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.audit.models import Entry
from riskportal.web.logs import security_log

LOG_LEVELS = {
    Action.WRONG_PASSWORD: logging.WARNING,
    Action.WRONG_CODE: logging.WARNING,
    Action.TRY_WHILE_LOCKED: logging.WARNING,
    Action.REUSED_CODE: logging.ERROR,
    Action.MANY_WRONG_PASSWORDS: logging.ERROR,
    Action.LOCK_OUT: logging.ERROR,
}
"""What the operator sees too, since they cannot read a practice's audit log."""

FOR_THE_OWNER = (
    Action.SIGN_IN,
    Action.MANY_WRONG_PASSWORDS,
    Action.REUSED_CODE,
    Action.LOCK_OUT,
    Action.ENROL_SECOND_FACTOR,
    Action.USE_RECOVERY_CODE,
    Action.RENEW_RECOVERY_CODES,
    Action.CHANGE_PASSWORD,
    Action.RESET_PASSWORD,
    Action.RESET_SECOND_FACTOR,
)
EVENTS_SHOWN = 10


def record_for_account(action: Action, user: User, *, by: User | None, about: str = "") -> None:
    """Log what happened to an account at each practice where its owner works now.

    A practice so keeps its staff's sign-ins after they leave, and never sees later ones.
    """
    if level := LOG_LEVELS.get(action):
        security_log.log(level, action.label, extra={"staff": user})
    practices: list[UUID | None] = list(user.memberships.values_list("practice_id", flat=True))
    subject = None if by == user else user.id
    for practice_id in practices or [None]:
        record(action, actor=by, practice_id=practice_id, subject=subject, about=about)


def recent_events(user: User) -> list[Entry]:
    """What the owner would be emailed about, since there may be no mail server."""
    practice_id = user.memberships.values_list("practice_id", flat=True).first()
    theirs = Q(actor=user, subject=None) | Q(subject=user.id)
    entries = Entry.objects.filter(theirs, practice_id=practice_id, action__in=FOR_THE_OWNER)
    return list(entries.order_by("-id")[:EVENTS_SHOWN])
