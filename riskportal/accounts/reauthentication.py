"""Asks for the password again, so that a screen left open cannot hand out access or data."""

import time
from datetime import timedelta
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.accounts.access import View, staff_user
from riskportal.accounts.events import record_for_account
from riskportal.accounts.forms import CurrentPasswordForm
from riskportal.accounts.sessions import VERIFIED_AT
from riskportal.audit.log import Action

RECENT = timedelta(minutes=15)
CONFIRMED_AT = "confirmed_at"
_PROMPTS_OWN = ("csrfmiddlewaretoken", "current_password")


def password_prompt(request: HttpRequest) -> HttpResponse | None:
    """None if the password is recent. Otherwise a page that sends this request again with it."""
    given_at = request.session.get(CONFIRMED_AT, request.session[VERIFIED_AT])
    if time.time() - given_at < RECENT.total_seconds():
        return None
    user = staff_user(request)
    form = CurrentPasswordForm(user, request.POST if "current_password" in request.POST else None)
    if form.is_valid():
        request.session[CONFIRMED_AT] = time.time()
        record_for_account(Action.CONFIRM_PASSWORD, user, by=user)
        return None
    kept = [(name, values) for name, values in request.POST.lists() if name not in _PROMPTS_OWN]
    context = {"form": form, "kept": kept, "minutes": RECENT // timedelta(minutes=1)}
    return render(request, "accounts/confirm.html", context)


def needs_recent_password(view: View) -> View:
    """For a view behind `staff_required`. Its page opens freely, and its form is what waits."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        prompt = password_prompt(request) if request.method == "POST" else None
        return prompt or view(request, *args, **kwargs)

    return guarded
