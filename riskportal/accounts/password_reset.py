"""Links that let someone choose a new password. They sign nobody in."""

from datetime import timedelta

from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from riskportal.audit.log import Action
from riskportal.audit.models import Entry

PAUSE_BETWEEN_EMAILS = timedelta(minutes=5)


class ResetTokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: User, timestamp: int) -> str:
        # Whatever ends a person's sessions also ends their links.
        return super()._make_hash_value(user, timestamp) + user.get_session_auth_hash()


TOKENS = ResetTokens()


def reset_path(user: User) -> str:
    key = urlsafe_base64_encode(str(user.id).encode())
    return reverse("accounts:choose_password", args=[key, TOKENS.make_token(user)])


def may_reset_by_email(user: User) -> bool:
    """With no second factor to ask for, the mailbox alone would open the account."""
    return user.is_active and second_factor.is_enrolled(user)


def was_asked_for_lately(user: User) -> bool:
    since = timezone.now() - PAUSE_BETWEEN_EMAILS
    return Entry.objects.filter(subject=user.id, action=Action.REQUEST_RESET, at__gt=since).exists()
