"""A cookie that marks a browser in which someone has signed in. It opens nothing by itself."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac

from riskportal.accounts.models import User

KNOWN_FOR = timedelta(days=90)


def remember(response: HttpResponse, user: User) -> HttpResponse:
    response.set_signed_cookie(
        _name(user),
        str(user.session_epoch),
        max_age=KNOWN_FOR,
        path=reverse("accounts:sign_in"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


def is_known(request: HttpRequest, user: User) -> bool:
    """Removing someone, or resetting their second factor, forgets their browsers."""
    epoch = request.get_signed_cookie(_name(user), None, max_age=KNOWN_FOR)
    return epoch == str(user.session_epoch)


def _name(user: User) -> str:
    """One for each person, since colleagues share computers. The signature covers it."""
    return "known_" + salted_hmac("known browser", user.id.bytes).hexdigest()[:16]
