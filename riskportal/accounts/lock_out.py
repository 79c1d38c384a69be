"""Limits guessing. The count is the account's, so neither an address nor a header can affect it."""

from collections.abc import Callable
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from riskportal.accounts import mail
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.web.logs import security_log
from riskportal.web.throttling import count_request

TRIES_ALLOWED = 5
LOCK_MINUTES = 15
TRIES_WHILE_LOCKED = 10
"""For browsers that have signed in before, so that a stranger cannot keep the owner out."""
RULE = f"After {TRIES_ALLOWED} wrong tries, an account is locked for {LOCK_MINUTES} minutes"


@transaction.atomic
def attempt(
    user: User, is_right: Callable[[], bool], failure: Action, *, known: bool = False
) -> bool:
    """Check one guess. Only a complete sign-in clears the count, not a right password."""
    # The lock makes parallel guesses queue, so that each is counted and no code is used twice.
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if user.is_locked and not (known and _has_tries_left(user)):
        _take_as_long_as_a_check()
        record_for_account(Action.TRY_WHILE_LOCKED, user, by=user)
        return False
    if is_right():
        return True
    record_for_account(failure, user, by=user)
    user.failed_tries += 1
    if user.failed_tries >= TRIES_ALLOWED:
        user.failed_tries = 0
        user.locked_until = timezone.now() + timedelta(minutes=LOCK_MINUTES)
        record_for_account(Action.LOCK_OUT, user, by=user)
        mail.send_later(user, "accounts/emails/locked.txt", {"minutes": LOCK_MINUTES})
    user.save(update_fields=["failed_tries", "locked_until"])
    return False


def try_password(user: User | None, password: str, *, known: bool) -> bool:
    if user is None:
        _take_as_long_as_a_check()
        record(Action.WRONG_PASSWORD)
        security_log.warning(Action.WRONG_PASSWORD.label)
        return False
    return attempt(user, lambda: user.check_password(password), Action.WRONG_PASSWORD, known=known)


def _has_tries_left(user: User) -> bool:
    return not count_request(
        "locked", str(user.id), TRIES_WHILE_LOCKED, timedelta(minutes=LOCK_MINUTES)
    )


def _take_as_long_as_a_check() -> None:
    """A quick refusal would show which addresses have accounts."""
    make_password("")
