"""Who may open a check: the browser that holds it, or whoever has its return code."""

import secrets
from collections.abc import Callable
from functools import partial, wraps
from http import HTTPStatus
from typing import Any, Concatenate, ParamSpec
from uuid import UUID

from django import forms
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from questionnaires import return_codes
from questionnaires.models.submissions import Submission, SubmissionQuerySet
from riskportal.web.layout import PortalForm
from riskportal.web.logs import security_log
from riskportal.web.repeats import first_response
from riskportal.web.shortcuts import form_page, once, posted

STAFF_ADDRESSES = ("/staff/", "/practice/", "/manage/")
DOWNLOADS = (".pdf", ".ics")

More = ParamSpec("More")


def holder_of(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(settings.CHECKS_COOKIE_NAME)
    return return_codes.digest(secret) if secret else None


def open_here(request: HttpRequest) -> SubmissionQuerySet:
    """What this browser has open."""
    holder = holder_of(request)
    return Submission.objects.open_to(holder) if holder else Submission.objects.none()


def open_in_browser(request: HttpRequest, open_for: Callable[[str], Submission]) -> HttpResponse:
    """Go to a submission opened for this browser, which gets a cookie if it needs one."""
    holder = holder_of(request)
    # Only a secret that we issued and that still opens something is used again.
    if holder and Submission.objects.open_to(holder).exists():
        return redirect(open_for(holder))
    secret = secrets.token_urlsafe(32)
    response = redirect(open_for(return_codes.digest(secret)))
    response.set_cookie(
        settings.CHECKS_COOKIE_NAME,
        secret,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def holder_only(
    view: Callable[Concatenate[HttpRequest, Submission, More], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Pass the view the submission in its address, if this browser has it open."""

    @never_cache
    @wraps(view)
    def guarded(
        request: HttpRequest, slug: str, key: UUID, *args: Any, **kwargs: Any
    ) -> HttpResponseBase:
        this_address = Q(id=key, instrument_slug=slug)
        try:
            submission = open_here(request).get(this_address)
        except Submission.DoesNotExist:
            return _closed(
                request, gone=not Submission.objects.filter(this_address).with_a_code().exists()
            )
        submission.keep_code_working()
        try:
            return view(request, submission, *args, **kwargs)
        except (ObjectDoesNotExist, IntegrityError):
            if Submission.objects.filter(this_address).exists():
                raise
            return _closed(request, gone=True)  # erased while the view ran

    return guarded


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Most often the cookies have gone, or were never allowed."""
    if repeated := first_response(request):
        return repeated
    if request.path.startswith(STAFF_ADDRESSES):
        return render(request, "faults/staff_form_expired.html", status=HTTPStatus.FORBIDDEN)
    return _closed(request, unsent=True)


def _closed(request: HttpRequest, *, unsent: bool = False, gone: bool = False) -> HttpResponse:
    # An app's own browser may hand a download to another program, which has no cookie.
    download = request.path.endswith(DOWNLOADS) and not holder_of(request)
    context = {"form": ReturnCodeForm(), "unsent": unsent, "gone": gone, "download": download}
    status = HTTPStatus.FORBIDDEN if unsent else HTTPStatus.NOT_FOUND
    return render(request, "questionnaires/closed.html", context, status=status)


class ReturnCodeForm(PortalForm):
    code = forms.CharField(
        label=_("Return code"),
        help_text=_("It has 12 letters and numbers, like 7K2M-QX9D-4HTB."),
        max_length=40,
        error_messages={"required": _("Enter your return code")},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> str:
        code: str = self.cleaned_data["code"]
        if not return_codes.is_well_formed(code):
            raise forms.ValidationError(_("Enter all 12 letters and numbers of your code"))
        return code


@never_cache
@form_page
def come_back(request: HttpRequest) -> HttpResponse:
    form = ReturnCodeForm(posted(request))
    if form.is_valid():
        if submission := Submission.objects.newest_for_code(form.cleaned_data["code"]):
            return open_in_browser(request, submission.hand_to)
        warn = partial(security_log.warning, "Wrong return code", extra={"request": request})
        once(request, "wrong code", warn)
        form.add_error("code", _("We cannot find that code. Check it and try again"))
    return render(request, "questionnaires/come_back.html", {"form": form})


@require_POST
def finish(request: HttpRequest) -> HttpResponse:
    """Close everything that this browser has open, here on the server as well as in it."""
    if holder := holder_of(request):
        Submission.objects.filter(holder=holder).update(holder="")
    response = redirect("questionnaires:finished")
    response.delete_cookie(settings.CHECKS_COOKIE_NAME, samesite="Lax")
    return response
