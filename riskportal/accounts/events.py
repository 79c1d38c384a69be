import logging
from uuid import UUID

from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.web.logs import security_log

LOG_LEVELS = {
    Action.WRONG_PASSWORD: logging.WARNING,
    Action.WRONG_CODE: logging.WARNING,
    Action.TRY_WHILE_LOCKED: logging.WARNING,
    Action.REUSED_CODE: logging.ERROR,
    Action.LOCK_OUT: logging.ERROR,
}
"""What the operator sees too, since they cannot read a practice's audit log."""


def record_for_account(action: Action, user: User, *, by: User | None) -> None:
    """Log what happened to an account at each practice where its owner works now.

    A practice so keeps its staff's sign-ins after they leave, and never sees later ones.
    """
    if level := LOG_LEVELS.get(action):
        security_log.log(level, action.label, extra={"staff": user})
    practices: list[UUID | None] = list(user.memberships.values_list("practice_id", flat=True))
    for practice_id in practices or [None]:
        record(action, actor=by, practice_id=practice_id, subject=None if by == user else user.id)
