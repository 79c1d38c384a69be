"""What signed-in staff can do to their own account."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from riskportal.accounts import known_browsers, mail, second_factor, sessions
from riskportal.accounts.access import staff_required, staff_user
from riskportal.accounts.common_passwords import MUST_CHANGE
from riskportal.accounts.events import recent_events, record_for_account
from riskportal.accounts.forms import ChangePasswordForm, CurrentPasswordForm, NameForm
from riskportal.audit.log import Action
from riskportal.web.shortcuts import form_page, posted


@require_safe
@staff_required
def home(request: HttpRequest) -> HttpResponse:
    return redirect("data_admin:home" if staff_user(request).is_data_admin else "practices:home")


@require_safe
@staff_required
def account(request: HttpRequest) -> HttpResponse:
    user = staff_user(request)
    context = {
        "memberships": user.memberships.select_related("practice"),
        "codes_left": user.recovery_codes.count(),
        "events": recent_events(user),
    }
    return render(request, "accounts/account.html", context)


@form_page
@staff_required
def change_name(request: HttpRequest) -> HttpResponse:
    user, back = staff_user(request), reverse("accounts:account")
    form = NameForm(user, posted(request), initial={"name": user.name})
    if form.is_valid():
        if form.cleaned_data["name"] != user.name:
            record_for_account(Action.CHANGE_NAME, user, by=user, about=f"Was {user}")
            user.name = form.cleaned_data["name"]
            user.save(update_fields=["name"])
        messages.success(request, f"Your name is {user}.")
        return redirect(back)
    return render(request, "accounts/change_name.html", {"form": form, "back": back})


@form_page
@staff_required
def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(staff_user(request), posted(request))
    if form.is_valid():
        user = form.save()
        update_session_auth_hash(request, user)
        request.session.pop(MUST_CHANGE, None)
        record_for_account(Action.CHANGE_PASSWORD, user, by=user)
        mail.send_later(user, "accounts/emails/password_changed.txt", {})
        messages.success(request, "Your password is changed. Your other sessions have ended.")
        return redirect("accounts:account")
    is_common = MUST_CHANGE in request.session
    back = "" if is_common else reverse("accounts:account")
    context = {"form": form, "is_common": is_common, "back": back}
    return render(request, "accounts/change_password.html", context)


@form_page
@staff_required
def recovery_codes(request: HttpRequest) -> HttpResponse:
    form = CurrentPasswordForm(staff_user(request), posted(request))
    back = reverse("accounts:account")
    if form.is_valid():
        codes = second_factor.renew_recovery_codes(form.user)
        mail.send_later(form.user, "accounts/emails/codes_renewed.txt", {})
        return render(request, "accounts/recovery_codes.html", {"codes": codes, "onward": back})
    return render(request, "accounts/renew_codes.html", {"form": form, "back": back})


@form_page
@staff_required
def open_sessions(request: HttpRequest) -> HttpResponse:
    user = staff_user(request)
    form = CurrentPasswordForm(user, posted(request))
    if form.is_valid():
        sessions.end_others(request, user)
        messages.success(request, "Your other sessions have ended.")
        return known_browsers.remember(redirect(request.path), user)
    found = list(sessions.still_open(request, user))
    context = {"form": form, "sessions": found, "back": reverse("accounts:account")}
    return render(request, "accounts/sessions.html", context)
