"""A staff session: it begins only after the second factor, and ends at either time limit."""

import time
from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import User
from riskportal.audit.log import Action

IDLE_LIMIT = timedelta(minutes=30)
SECOND_STEP_LIMIT = timedelta(minutes=15)
# Noting every request would cost each page a write.
ACTIVITY_STEP = timedelta(minutes=1)

HALFWAY, VERIFIED_AT, ACTIVE_AT = "halfway", "verified_at", "active_at"


def await_second_factor(request: HttpRequest, user: User) -> None:
    """Remember a right password. Django still takes this browser for a stranger's."""
    auth.logout(request)
    request.session[HALFWAY] = [str(user.id), user.get_session_auth_hash(), time.time()]


def awaiting_second_factor(request: HttpRequest) -> User | None:
    if HALFWAY not in request.session:
        return None
    user_id, auth_hash, since = request.session[HALFWAY]
    user = User.objects.filter(id=user_id, is_active=True).first()
    unchanged = user and constant_time_compare(auth_hash, user.get_session_auth_hash())
    return user if unchanged and _age(since) < SECOND_STEP_LIMIT else None


def begin(request: HttpRequest, user: User) -> None:
    request.session.flush()
    auth.login(request, user)
    request.session[VERIFIED_AT] = request.session[ACTIVE_AT] = time.time()
    User.objects.filter(id=user.id).update(failed_tries=0)
    record_for_account(Action.SIGN_IN, user, by=user)


def resume(request: HttpRequest) -> bool:
    """Whether this request belongs to a live session, which it then keeps alive."""
    user = request.user
    if not isinstance(user, User) or VERIFIED_AT not in request.session:
        return False
    idle, age = _age(request.session[ACTIVE_AT]), _age(request.session[VERIFIED_AT])
    if idle > IDLE_LIMIT or age.total_seconds() > settings.SESSION_COOKIE_AGE:
        end(request, Action.TIME_OUT)
        messages.info(request, "Your session timed out. Sign in to carry on.")
        return False
    if idle > ACTIVITY_STEP:
        request.session[ACTIVE_AT] = time.time()
    return True


def end(request: HttpRequest, why: Action) -> None:
    if isinstance(user := request.user, User):
        record_for_account(why, user, by=user)
    auth.logout(request)


def _age(moment: float) -> timedelta:
    return timedelta(seconds=time.time() - moment)
