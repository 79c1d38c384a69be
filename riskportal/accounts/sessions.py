"""A staff session: it begins only after the second factor, and ends at either time limit."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from riskportal.accounts.browser_names import browser_name
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import User
from riskportal.accounts.session_store import row_key
from riskportal.audit.log import Action

IDLE_LIMIT = timedelta(minutes=30)
SECOND_STEP_LIMIT = timedelta(minutes=15)
# Noting every request would cost each page a write.
ACTIVITY_STEP = timedelta(minutes=1)

HALFWAY, VERIFIED_AT, ACTIVE_AT = "halfway", "verified_at", "active_at"
BROWSER, WITHHELD = "browser", "verdict_withheld"
UNATTENDED = "unattended"
"""In the query of a page that reloads itself, which is no sign that anyone is there."""


@dataclass(frozen=True)
class OpenSession:
    browser: str
    began: datetime
    last_active: datetime
    is_this_one: bool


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


def withhold_verdict(request: HttpRequest, user: User | None, *, is_right: bool) -> None:
    """Go on to the second step whether or not the password was right. See lock_out.py."""
    if user and is_right:
        await_second_factor(request, user)
    else:
        auth.logout(request)
    request.session[WITHHELD] = [user and str(user.id), time.time()]


def is_verdict_withheld(request: HttpRequest) -> bool:
    return WITHHELD in request.session and _age(request.session[WITHHELD][1]) < SECOND_STEP_LIMIT


def claimed_account(request: HttpRequest) -> User | None:
    """Whose address was given, while the verdict is withheld. This proves nothing."""
    return User.objects.filter(id=request.session[WITHHELD][0]).first()


def begin(request: HttpRequest, user: User) -> None:
    request.session.flush()
    auth.login(request, user)
    request.session[VERIFIED_AT] = request.session[ACTIVE_AT] = time.time()
    request.session[BROWSER] = browser_name(request)
    User.objects.filter(id=user.id).update(failed_tries=0)
    record_for_account(Action.SIGN_IN, user, by=user)


def resume(request: HttpRequest) -> bool:
    """Whether this request belongs to a live session, which it then keeps alive."""
    user = request.user
    if not isinstance(user, User) or VERIFIED_AT not in request.session:
        return False
    if _has_timed_out(request.session[VERIFIED_AT], request.session[ACTIVE_AT]):
        end(request, Action.TIME_OUT)
        messages.info(request, "Your session timed out. Sign in to carry on.")
        return False
    if _age(request.session[ACTIVE_AT]) > ACTIVITY_STEP and UNATTENDED not in request.GET:
        request.session[ACTIVE_AT] = time.time()
    return True


def end(request: HttpRequest, why: Action) -> None:
    if isinstance(user := request.user, User):
        record_for_account(why, user, by=user)
    auth.logout(request)


def still_open(request: HttpRequest, user: User) -> Iterator[OpenSession]:
    """This person's open sessions, the latest used first."""
    for row in user.sessions.order_by("-expire_date"):
        held = request.session.decode(row.session_data)
        is_current = held.get(auth.HASH_SESSION_KEY) == user.get_session_auth_hash()
        if is_current and not _has_timed_out(held[VERIFIED_AT], held[ACTIVE_AT]):
            yield OpenSession(
                browser=held[BROWSER],
                began=datetime.fromtimestamp(held[VERIFIED_AT], UTC),
                last_active=datetime.fromtimestamp(held[ACTIVE_AT], UTC),
                is_this_one=row.session_key == row_key(request.session.session_key),
            )


def end_others(request: HttpRequest, user: User) -> None:
    user.end_sessions()
    auth.update_session_auth_hash(request, user)
    record_for_account(Action.END_OTHER_SESSIONS, user, by=user)


def _has_timed_out(verified_at: float, active_at: float) -> bool:
    longest = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    return _age(active_at) > IDLE_LIMIT or _age(verified_at) > longest


def _age(moment: float) -> timedelta:
    return timedelta(seconds=time.time() - moment)
