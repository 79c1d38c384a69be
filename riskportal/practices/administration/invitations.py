"""Inviting staff. A link can make a new account, but never opens or alters an existing one."""

from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from riskportal.accounts import mail
from riskportal.accounts.models import Invitation, User
from riskportal.audit.log import Action, record
from riskportal.practices.administration import roles
from riskportal.practices.models import Practice, Role
from riskportal.web.jobs import app

SALT = "staff invitation"


@transaction.atomic
def invite(
    email: str, practice: Practice | None, role: str, *, by: User | None, by_hand: bool = False
) -> Invitation | None:
    """Returns the invitation, or None if an existing account has simply gained the role."""
    practice_id, by_hand = roles.id_of(practice), by_hand or not mail.is_configured()
    Invitation.objects.filter(email__iexact=email, practice_id=practice_id).delete()
    if user := account_at(email):
        if user.address_is_trusted:
            roles.grant(user, practice, role, by=by)
            mail.send_later(user, "administration/emails/added.txt", {"post": post(practice, role)})
            return None
        # The manager who held its link may have made this account in another's name. So it must
        # sign in and accept a link, which an impostor would not be given.
        roles.check_free_to_join(user, practice)
        User.objects.filter(id=user.id).update(is_active=True)
    invitation = Invitation.objects.create(
        email=email,
        practice_id=practice_id,
        role=role,
        invited_by=by,
        address_is_trusted=not by_hand or by is None or by.is_data_admin,
        delivery=Invitation.Delivery.BY_HAND if by_hand else Invitation.Delivery.WAITING,
    )
    _record(Action.INVITE_STAFF, invitation, by)
    if not by_hand:
        send_invitation.defer(invitation_id=str(invitation.id))
    return invitation


@app.task(retry=mail.RETRIES)
def send_invitation(invitation_id: str) -> None:
    row = Invitation.objects.filter(id=invitation_id)
    if invitation := row.first():
        context = {"invitation": invitation, "post": offer(invitation), "path": path(invitation)}
        try:
            mail.send_now(invitation.email, "administration/emails/invitation.txt", context)
        except Exception:
            row.update(delivery=Invitation.Delivery.FAILED)
            raise
        row.update(delivery=Invitation.Delivery.EMAILED)


@transaction.atomic
def cancel(found: QuerySet[Invitation], *, by: User) -> Invitation | None:
    """None if it has gone. The lock waits for someone who is accepting it."""
    if invitation := found.select_for_update().first():
        _record(Action.CANCEL_INVITATION, invitation, by)
        invitation.delete()
    return invitation


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    roles.grant(user, _practice(invitation), invitation.role, by=invitation.invited_by)
    if invitation.address_is_trusted:
        User.objects.filter(id=user.id).update(address_is_trusted=True)
    _record(Action.ACCEPT_INVITATION, invitation, user)
    invitation.delete()


def path(invitation: Invitation) -> str:
    token = Signer(salt=SALT, sep=".").sign(invitation.id.hex)
    return reverse("administration:join", args=[token])


def claim(token: str) -> Invitation | None:
    """The live invitation that a link names, locked until the caller's transaction ends."""
    try:
        key = Signer(salt=SALT, sep=".").unsign(token)
    except BadSignature:
        return None
    return (
        Invitation.objects.select_for_update().filter(id=key, expires_at__gt=timezone.now()).first()
    )


def account_at(email: str) -> User | None:
    return User.objects.filter(email__iexact=email).first()


def offer(invitation: Invitation) -> str:
    return post(_practice(invitation), invitation.role)


def post(practice: Practice | None, role: str) -> str:
    article = "an" if role == Role.OUTREACH else "a"
    return f"{article} {Role(role).label.lower()} at {practice}" if practice else "a data admin"


def _record(action: Action, invitation: Invitation, by: User | None) -> None:
    record(
        action,
        actor=by,
        practice_id=invitation.practice_id,
        subject=invitation.id,
        about=invitation.email,
    )


def _practice(invitation: Invitation) -> Practice | None:
    return Practice.objects.get(id=invitation.practice_id) if invitation.practice_id else None
