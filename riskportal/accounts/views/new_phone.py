"""Moving the second factor to another app. The old one works until the new one has shown a code."""

import time
from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from riskportal.accounts import known_browsers, second_factor, sessions
from riskportal.accounts.access import staff_required, staff_user
from riskportal.accounts.forms import NewPhoneForm
from riskportal.accounts.views.signing_in import key_to_scan
from riskportal.web.shortcuts import form_page, posted

NEW_KEY = "new_key"
KEY_SHOWN_FOR = timedelta(minutes=15)
"""Long enough to reload the page. A key that a passer-by saw earlier must not be the one used."""


@form_page
@staff_required
def new_phone(request: HttpRequest) -> HttpResponse:
    user = staff_user(request)
    key, made_at = request.session.get(NEW_KEY, ("", 0))
    is_old = time.time() - made_at > KEY_SHOWN_FOR.total_seconds()
    if not key or (is_old and request.method != "POST"):
        key = second_factor.new_encrypted_key(user)
        request.session[NEW_KEY] = [key, time.time()]
    device = second_factor.proposed_device(user, key)
    form = NewPhoneForm(user, posted(request))
    if form.is_valid():
        if second_factor.move(user, device, form.cleaned_data["code"]):
            del request.session[NEW_KEY]
            sessions.end_others(request, user)
            messages.success(
                request,
                "Your new app is set up, and codes from the old one no longer work. "
                "Your recovery codes are the same. Your other sessions have ended.",
            )
            return known_browsers.remember(redirect("accounts:account"), user)
        form.add_error("code", "That code does not match the key on this page. Use the new app")
    context = {"form": form, "back": reverse("accounts:account"), **key_to_scan(device)}
    return render(request, "accounts/new_phone.html", context)
