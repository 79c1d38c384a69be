"""A password, then a code: from the app that is already set up, or from one set up now."""

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from riskportal.accounts import (
    common_passwords,
    known_browsers,
    lock_out,
    mail,
    second_factor,
    sessions,
)
from riskportal.accounts.browser_names import browser_name
from riskportal.accounts.forms import CodeForm, SignInForm
from riskportal.accounts.lock_out import Verdict
from riskportal.accounts.models import Authenticator, User
from riskportal.audit.log import Action
from riskportal.web.shortcuts import form_page, posted
from riskportal.web.throttling import network_of

DESTINATION, PROPOSED_KEY, MAY_REPLACE_APP = "destination", "proposed_key", "may_replace_app"


@form_page
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request))
    if form.is_valid():
        user = form.account()
        known = user is not None and known_browsers.is_known(request, user)
        email, password = form.cleaned_data["email"], form.cleaned_data["password"]
        verdict = lock_out.judge_password(
            user, email, password, known=known, network=network_of(request)
        )
        if verdict is not Verdict.WRONG:
            if user and verdict is Verdict.RIGHT:
                sessions.await_second_factor(request, user)
            else:
                is_right = verdict is Verdict.RIGHT_BUT_WITHHELD
                sessions.withhold_verdict(request, user, is_right=is_right)
            request.session[DESTINATION] = request.GET.get("next", "")
            if common_passwords.is_common(password):
                request.session[common_passwords.MUST_CHANGE] = True
            return redirect("accounts:code")
        # One message for both, so that it does not show who has an account.
        form.add_error(None, "The email address or password is wrong")
    return render(request, "accounts/sign_in.html", {"form": form})


@form_page
@never_cache
def code(request: HttpRequest) -> HttpResponse:
    user = sessions.awaiting_second_factor(request)
    if sessions.is_verdict_withheld(request):
        return _verify_both(request, user, CodeForm(posted(request)))
    if user is None:
        return redirect("accounts:home")
    must_verify = second_factor.is_enrolled(user) and MAY_REPLACE_APP not in request.session
    step = _verify if must_verify else _enrol
    return step(request, user, CodeForm(posted(request)))


def _verify(request: HttpRequest, user: User, form: CodeForm) -> HttpResponse:
    if form.is_valid():
        if response := _take_code(request, user, form.cleaned_data["code"]):
            return response
        form.refuse(user)
    app_works = second_factor.working_device(user) is not None
    return render(request, "accounts/code.html", {"form": form, "app_works": app_works})


def _verify_both(request: HttpRequest, user: User | None, form: CodeForm) -> HttpResponse:
    """`user` is None if the password was wrong. Nothing on the page may depend on that."""
    if form.is_valid():
        typed = form.cleaned_data["code"]
        if user and (response := _take_code(request, user, typed)):
            return response
        if not user and (claimed := sessions.claimed_account(request)):
            second_factor.note_code_after_wrong_password(claimed, typed)
        form.add_error(
            "code",
            "We could not sign you in with that email address, password and code. Try the next "
            f"code, or start again. If all three are right, wait {lock_out.LOCK_MINUTES} minutes",
        )
    context = {"form": form, "app_works": True, "checks_both": True}
    return render(request, "accounts/code.html", context)


def _take_code(request: HttpRequest, user: User, typed: str) -> HttpResponse | None:
    if not second_factor.try_code(user, typed, known=known_browsers.is_known(request, user)):
        return None
    if second_factor.working_device(user) is None:
        request.session.pop(sessions.WITHHELD, None)
        request.session[MAY_REPLACE_APP] = True
        return redirect("accounts:code")
    destination = _destination(request)
    _begin(request, user)
    if second_factor.is_recovery_code(typed):
        left = user.recovery_codes.count()
        messages.warning(
            request,
            f"You used a recovery code, and have {left} left. "
            "If your phone is lost, choose “Move to a new phone” in your account.",
        )
    return known_browsers.remember(redirect(destination), user)


def _enrol(request: HttpRequest, user: User, form: CodeForm) -> HttpResponse:
    # The key belongs to this browser's session, so nobody who came earlier has seen it.
    key = request.session.setdefault(PROPOSED_KEY, second_factor.new_encrypted_key(user))
    device = second_factor.proposed_device(user, key)
    if form.is_valid():
        if second_factor.enrol(user, device, form.cleaned_data["code"]):
            onward = _destination(request)
            _begin(request, user)
            context = {"codes": second_factor.renew_recovery_codes(user), "onward": onward}
            response = render(request, "accounts/recovery_codes.html", context)
            return known_browsers.remember(response, user)
        form.refuse(user)
    return render(request, "accounts/enrol.html", {"form": form, **key_to_scan(device)})


def key_to_scan(device: Authenticator) -> dict[str, str]:
    """The context for accounts/app_key.html."""
    drawing = segno.make(device.config_url).svg_inline(
        omitsize=True, light="#fff", svgclass="qr-code"
    )
    return {"qr_code": mark_safe(drawing), "key": second_factor.typed_key(device)}  # noqa: S308


def _begin(request: HttpRequest, user: User) -> None:
    must_change = common_passwords.MUST_CHANGE in request.session
    sessions.begin(request, user)
    if must_change:
        request.session[common_passwords.MUST_CHANGE] = True
    if not known_browsers.is_known(request, user):
        mail.send_later(user, "accounts/emails/new_browser.txt", {"browser": browser_name(request)})


def _destination(request: HttpRequest) -> str:
    wanted: str = request.session.get(DESTINATION, "")
    if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None):
        return wanted
    return reverse("accounts:home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    sessions.end(request, Action.SIGN_OUT)
    messages.success(request, "You have signed out.")
    return redirect("accounts:sign_in")
