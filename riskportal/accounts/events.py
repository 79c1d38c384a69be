from uuid import UUID

from riskportal.accounts.models import User
from riskportal.audit.log import Action, record


def record_for_account(action: Action, user: User, *, by: User | None) -> None:
    """Log what happened to an account at each practice where its owner works now.

    A practice so keeps its staff's sign-ins after they leave, and never sees later ones.
    """
    practices: list[UUID | None] = list(user.memberships.values_list("practice_id", flat=True))
    for practice_id in practices or [None]:
        record(action, actor=by, practice_id=practice_id, subject=None if by == user else user.id)
