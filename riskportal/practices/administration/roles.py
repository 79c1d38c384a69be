"""Giving and taking away roles. No practice means the data admins."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction

from riskportal.accounts import mail
from riskportal.accounts.models import Invitation, User
from riskportal.audit.log import Action, record
from riskportal.practices.models import Membership, Practice, Role

GIVEN: dict[str, Action] = {
    Role.CLINICIAN: Action.MAKE_CLINICIAN,
    Role.MANAGER: Action.MAKE_MANAGER,
    Role.OUTREACH: Action.MAKE_OUTREACH,
}
KEPT_APART = (
    "Data admins never see who patients are, so one account cannot be both a data admin and a "
    "member of a practice. Use another email address"
)


def check_free_to_join(user: User, practice: Practice | None) -> None:
    if user.is_data_admin:
        raise ValidationError(KEPT_APART if practice else "This person is already a data admin")
    if practice is None and user.memberships.exists():
        raise ValidationError(KEPT_APART)
    if practice and user.memberships.filter(practice=practice).exists():
        raise ValidationError("This person already works here")


@transaction.atomic
def grant(user: User, practice: Practice | None, role: str, *, by: User | None) -> None:
    _lock(user)
    check_free_to_join(user, practice)
    user.is_active = True
    user.is_data_admin = practice is None
    user.save(update_fields=["is_active", "is_data_admin"])
    if practice:
        Membership.objects.create(user=user, practice=practice, role=role)
        record(GIVEN[role], actor=by, practice_id=practice.id, subject=user.id)
        if by and by.is_data_admin:
            _tell_managers(practice, user)
    else:
        record(Action.MAKE_ADMIN, actor=by, subject=user.id)


@transaction.atomic
def change(membership: Membership, role: str, *, by: User) -> None:
    if role == membership.role:
        return
    membership.role = role
    membership.save(update_fields=["role"])
    Practice.objects.filter(inbox_owner=membership).update(inbox_owner=None)
    _cancel_invitations_from(membership.user, membership.practice)
    record(GIVEN[role], actor=by, practice_id=membership.practice_id, subject=membership.user_id)


@transaction.atomic
def remove(user: User, practice: Practice | None, *, by: User) -> None:
    if practice is None:
        # Locking them all stops two admins from removing each other at once.
        admins = User.objects.filter(is_data_admin=True).order_by("id")
        if not set(admins.select_for_update(no_key=True)) - {user}:
            raise ValidationError("The last data admin cannot be removed. Invite another first")
    end_role(user, practice)
    record(Action.REMOVE_STAFF, actor=by, practice_id=id_of(practice), subject=user.id)


def end_role(user: User, practice: Practice | None) -> None:
    """End the role and every session. An account with no role left cannot sign in."""
    _lock(user)
    if practice:
        user.memberships.filter(practice=practice).delete()
    else:
        user.is_data_admin = False
    user.is_active = user.is_data_admin or user.memberships.exists()
    user.save(update_fields=["is_active", "is_data_admin"])
    user.end_sessions()
    _cancel_invitations_from(user, practice)


def id_of(practice: Practice | None) -> UUID | None:
    return practice.id if practice else None


def _tell_managers(practice: Practice, newcomer: User) -> None:
    """An admin could otherwise reach patients unnoticed, through a second address of their own."""
    context = {
        "practice": practice.name,
        "path": practice.url("administration:staff"),
    }
    for manager in practice.memberships.filter(role=Role.MANAGER).exclude(user=newcomer):
        mail.send_later(manager.user, "administration/emails/added_by_admin.txt", context)


def _lock(user: User) -> None:
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))


def _cancel_invitations_from(user: User, practice: Practice | None) -> None:
    """An inviter may have kept the link, and could come back by it."""
    sent = Invitation.objects.filter(invited_by=user)
    (sent.filter(practice_id=practice.id) if practice else sent).delete()
