"""The door to every staff page."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from riskportal.accounts import sessions
from riskportal.accounts.common_passwords import MUST_CHANGE
from riskportal.accounts.models import User
from riskportal.web.logs import security_log

View = Callable[..., HttpResponse]

_CHANGE_PASSWORD = "accounts:change_password"  # noqa: S105


def staff_required(view: View) -> View:
    """Admit someone who gave a password and a second factor, and is inside both time limits."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if sessions.resume(request):
            if MUST_CHANGE in request.session and request.path != reverse(_CHANGE_PASSWORD):
                return redirect(_CHANGE_PASSWORD)
            return view(request, *args, **kwargs)
        security_log.warning("Not signed in", extra={"request": request})
        # Signing in ends with a GET, which the address of a form's action may not take.
        return redirect_to_login(request.get_full_path() if request.method == "GET" else "")

    return guarded


def staff_user(request: HttpRequest) -> User:
    """Who is signed in, for a view behind `staff_required`."""
    return cast("User", request.user)
