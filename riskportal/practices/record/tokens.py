"""Bearer tokens: making, revoking and rationing them."""

import math
import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from questionnaires.return_codes import digest
from riskportal.audit.log import Action
from riskportal.practices.changes import audit
from riskportal.practices.models import ApiToken, Membership

REQUESTS_A_MINUTE = 20
_MINUTE = timedelta(minutes=1)


class TooManyRequestsError(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = math.ceil(wait.total_seconds())


@transaction.atomic
def create(member: Membership, name: str) -> str:
    """Returns the secret, which cannot be had again."""
    secret = secrets.token_urlsafe(32)
    token = member.practice.tokens.create(name=name, secret_hash=digest(secret))
    audit(Action.CREATE_TOKEN, member, token.id)
    return secret


@transaction.atomic
def revoke(member: Membership, key: UUID) -> None:
    if member.practice.tokens.filter(id=key, revoked_at=None).update(revoked_at=timezone.now()):
        audit(Action.REVOKE_TOKEN, member, key)


@transaction.atomic
def use(secret: str) -> ApiToken | None:
    """Count a request against the live token with this secret. Every worker shares the count."""
    live = ApiToken.objects.select_for_update().filter(revoked_at=None)
    token = live.filter(secret_hash=digest(secret)).first()
    if token is None:
        return None
    now = token.last_used_at = timezone.now()
    if now - token.minute_began_at >= _MINUTE:
        token.minute_began_at, token.requests_this_minute = now, 0
    if token.requests_this_minute >= REQUESTS_A_MINUTE:
        raise TooManyRequestsError(token.minute_began_at + _MINUTE - now)
    token.requests_this_minute += 1
    token.save()
    return token
