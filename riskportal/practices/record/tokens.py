"""Bearer tokens: making, ending and rationing them."""

import secrets
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from questionnaires.return_codes import digest
from riskportal.audit.log import Action
from riskportal.practices.changes import audit
from riskportal.practices.models import ApiToken, Membership
from riskportal.web.throttling import count_request

REQUESTS_A_MINUTE = 20
LIFE = timedelta(days=365)
NOTICE = timedelta(days=30)


@transaction.atomic
def create(member: Membership, name: str) -> str:
    """Returns the secret, which cannot be had again."""
    secret = secrets.token_urlsafe(32)
    token = member.practice.tokens.create(
        name=name, secret_hash=digest(secret), expires_at=timezone.now() + LIFE
    )
    audit(Action.CREATE_TOKEN, member, token.id)
    return secret


@transaction.atomic
def revoke(member: Membership, key: UUID) -> None:
    if member.practice.tokens.filter(id=key, revoked_at=None).update(revoked_at=timezone.now()):
        audit(Action.REVOKE_TOKEN, member, key)


def use(secret: str) -> ApiToken | None:
    """The live token with this secret."""
    live = _live().filter(secret_hash=digest(secret))
    live.update(last_used_at=timezone.now())
    return live.first()


def expiring() -> QuerySet[ApiToken]:
    """Those that a manager should replace now, the most pressing first."""
    return _live().filter(expires_at__lte=timezone.now() + NOTICE).order_by("expires_at")


def _live() -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(revoked_at=None, expires_at__gt=timezone.now())


def seconds_to_wait(token: ApiToken) -> int:
    return count_request("api", str(token.id), REQUESTS_A_MINUTE, timedelta(minutes=1))
