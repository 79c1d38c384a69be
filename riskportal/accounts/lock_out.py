"""Limits guessing, in a way that someone who knows only an email address cannot turn on its owner.

A few wrong passwords are called wrong at once. After those, the verdict waits for the second
factor and covers both, so a guess shows nothing to anyone who lacks it. An account is locked only
by someone who has one factor right and keeps getting the other wrong.
"""

from collections.abc import Callable
from datetime import timedelta
from enum import Enum, auto

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from riskportal.accounts import mail
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import Authenticator, User
from riskportal.audit.log import Action, record
from riskportal.audit.models import Entry
from riskportal.web.logs import security_log
from riskportal.web.throttling import count_request, uncount_request

TRIES_ALLOWED = 5
LOCK_MINUTES = 15
WINDOW = timedelta(minutes=LOCK_MINUTES)
TRIES_WHILE_LOCKED = 10
"""For browsers that have signed in before, so that a stolen password cannot keep the owner out."""
TRIES_WITH_NO_APP_PER_NETWORK, TRIES_WITH_NO_APP = 5, 20
"""More tries for an account that has no second factor to wait for: 100 an hour in all."""
RULE = f"After {TRIES_ALLOWED} wrong tries, an account is locked for {LOCK_MINUTES} minutes"


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    RIGHT_BUT_WITHHELD = auto()
    WRONG_BUT_WITHHELD = auto()


def judge_password(
    user: User | None, email: str, password: str, *, known: bool, network: str
) -> Verdict:
    """An address with no account is answered like any other, so that it does not stand out."""
    # A new password starts a new count, and strangers do not use up that of the owner's browsers.
    account = f"{user.get_session_auth_hash() if user else email.upper()} {known}"
    withheld = count_request("passwords", account, TRIES_ALLOWED, WINDOW)
    is_right = user.check_password(password) if user else _take_as_long_as_a_check()
    if not is_right:
        _record_wrong_password(user, is_one_of_many=bool(withheld))
    if not withheld:
        if is_right:
            uncount_request("passwords", account)
        return Verdict.RIGHT if is_right else Verdict.WRONG
    if user and not Authenticator.objects.filter(user=user).exists():
        may_try = _has_tries_with_no_app(account, network)
        return Verdict.RIGHT if is_right and may_try else Verdict.WRONG_BUT_WITHHELD
    return Verdict.RIGHT_BUT_WITHHELD if is_right else Verdict.WRONG_BUT_WITHHELD


@transaction.atomic
def attempt(
    user: User, is_right: Callable[[], bool], failure: Action, *, known: bool = False
) -> bool:
    """Check one guess by someone who has the other factor. A complete sign-in clears the count."""
    # The lock makes parallel guesses queue, so that each is counted and no code is used twice.
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.is_locked and not (known and _has_tries_left(user)):
        record_for_account(Action.TRY_WHILE_LOCKED, user, by=user)
        return False
    if is_right():
        return True
    record_for_account(failure, user, by=user)
    user.failed_tries += 1
    if user.failed_tries >= TRIES_ALLOWED:
        user.failed_tries = 0
        user.locked_until = timezone.now() + WINDOW
        record_for_account(Action.LOCK_OUT, user, by=user)
        mail.send_later(user, "accounts/emails/locked.txt", {"minutes": LOCK_MINUTES})
    user.save(update_fields=["failed_tries", "locked_until"])
    return False


def try_current_password(user: User, password: str) -> bool:
    """For someone who is signed in."""
    return attempt(user, lambda: user.check_password(password), Action.WRONG_PASSWORD, known=True)


def unlock(user: User) -> None:
    """For when a factor that the guesser may have had is replaced."""
    User.objects.filter(id=user.id).update(failed_tries=0, locked_until=None)


def _record_wrong_password(user: User | None, *, is_one_of_many: bool) -> None:
    if user is None:
        record(Action.WRONG_PASSWORD)
        security_log.warning(Action.WRONG_PASSWORD.label)
        return
    record_for_account(Action.WRONG_PASSWORD, user, by=user)
    lately = Entry.objects.filter(subject=user.id, at__gt=timezone.now() - timedelta(days=1))
    if is_one_of_many and not lately.filter(action=Action.MANY_WRONG_PASSWORDS).exists():
        record_for_account(Action.MANY_WRONG_PASSWORDS, user, by=None)
        mail.send_later(user, "accounts/emails/wrong_passwords.txt", {})


def _has_tries_left(user: User) -> bool:
    return not count_request("locked", str(user.id), TRIES_WHILE_LOCKED, WINDOW)


def _has_tries_with_no_app(account: str, network: str) -> bool:
    return not (
        count_request("passwords", f"{account} {network}", TRIES_WITH_NO_APP_PER_NETWORK, WINDOW)
        or count_request("passwords", f"{account} anywhere", TRIES_WITH_NO_APP, WINDOW)
    )


def _take_as_long_as_a_check() -> bool:
    """A quick refusal would show which addresses have accounts."""
    make_password("")
    return False
