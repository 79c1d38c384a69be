"""A form that is sent twice is acted on once, and both requests get the same response.

Django masks the CSRF token afresh for each page that it renders, so the same address and fields
mean the same form on the same page. Views and templates need do nothing.

Only a browser's latest form counts as repeated. So someone can go back and give an earlier answer
again, and signing out leaves nothing for the next person to replay. Uploads, downloads and
refusals are left alone: they run again.
"""

import json
import time
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from cryptography.fernet import Fernet
from django.conf import settings
from django.contrib.messages.storage.session import SessionStorage
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from riskportal.web.headers import View
from riskportal.web.models import FormReceipt
from riskportal.web.outages import BusyError

KEPT_FOR = timedelta(minutes=15)
"""Shorter than any idle limit, so a repeat shows nothing that the browser could not open."""
ABANDONED_AFTER = timedelta(minutes=1)
"""A form that is still unanswered by then has lost its worker, and may be sent afresh."""
WAIT_SECONDS, POLL_SECONDS = 10, 0.05

# One statement, since every form pays for it. It returns a row only to the first request.
_CLAIM = """
    WITH superseded AS (
        DELETE FROM riskportal_formreceipt
        WHERE browser = %(browser)s AND form <> %(form)s AND response IS NOT NULL
    )
    INSERT INTO riskportal_formreceipt AS t (form, browser, expires_at)
    VALUES (%(form)s, %(browser)s, %(end)s)
    ON CONFLICT (form) DO UPDATE SET browser = %(browser)s, response = NULL, expires_at = %(end)s
    WHERE t.expires_at <= %(now)s
    RETURNING form
"""
_CLAIMED = "riskportal.claimed_form"
_MESSAGES = SessionStorage.session_key


class AnswerRepeats(MiddlewareMixin):
    """Goes after the CSRF check, so that only a form from one of our pages makes a receipt."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not _is_form(request) or _CLAIMED in request.META:
            return None
        give_up_at = time.monotonic() + WAIT_SECONDS
        while not _claim(request):
            if response := first_response(request):
                return response
            if time.monotonic() > give_up_at:
                raise BusyError
            time.sleep(POLL_SECONDS)
        request.META[_CLAIMED] = True
        return None


def keep_receipts(get_response: View) -> View:
    """Goes before the session and CSRF middleware, so that a receipt includes their cookies."""

    def keep_receipt(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if _CLAIMED in request.META:
            # The view's work is done, and its response is true with or without a receipt.
            with suppress(DatabaseError):
                _settle(request, response)
        return response

    return keep_receipt


def first_response(request: HttpRequest) -> HttpResponse | None:
    """The response that this form has had, if this browser sent it.

    The CSRF failure view asks too: signing in changes the cookie that the form was made for.
    """
    if not _is_form(request):
        return None
    receipt = FormReceipt.objects.filter(form=_form(request), expires_at__gt=timezone.now()).first()
    if receipt is None or receipt.response is None:
        return None
    kept = json.loads(zlib.decompress(_cipher(request).decrypt(bytes(receipt.response))))
    if _browser(request) not in (kept["sent_by"], receipt.browser):
        return None
    head = {"status": kept["status"], "headers": kept["headers"]}
    location = kept["headers"].get("Location")
    response = (
        HttpResponseRedirect(location, **head) if location else HttpResponse(kept["text"], **head)
    )
    for cookie in kept["cookies"]:
        response.cookies.load(cookie)
    # The page that the browser abandoned may have used up the message that says what happened.
    if kept["messages"] and request.session.exists(kept["session"]):
        session = type(request.session)(kept["session"])
        session[_MESSAGES] = kept["messages"]
        session.save()
    return response


def _claim(request: HttpRequest) -> bool:
    """Whether this request is the first with its form."""
    now = timezone.now()
    values: dict[str, Any] = {"form": _form(request), "browser": _browser(request), "now": now}
    with connection.cursor() as cursor:
        cursor.execute(_CLAIM, values | {"end": now + ABANDONED_AFTER})
        return cursor.fetchone() is not None


def _settle(request: HttpRequest, response: HttpResponse) -> None:
    receipt = FormReceipt.objects.filter(form=_form(request))
    is_download = response.streaming or "Content-Disposition" in response
    if is_download or response.status_code >= HTTPStatus.BAD_REQUEST:
        receipt.delete()
        return
    kept = {
        "sent_by": _hash("browser", request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")),
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "text": response.text,
        "session": request.session.session_key,
        "messages": request.session.modified and request.session.get(_MESSAGES),
    }
    receipt.update(
        browser=_browser(request),
        response=_cipher(request).encrypt(zlib.compress(json.dumps(kept).encode())),
        expires_at=timezone.now() + KEPT_FOR,
    )


def _is_form(request: HttpRequest) -> bool:
    is_plain = request.content_type == "application/x-www-form-urlencoded"
    return is_plain and "csrfmiddlewaretoken" in request.POST


def _form(request: HttpRequest, purpose: str = "form") -> str:
    return _hash(purpose, json.dumps([request.get_full_path(), list(request.POST.lists())]))


def _browser(request: HttpRequest) -> str:
    """Once the view has run, this is the cookie that the response leaves the browser with."""
    return _hash("browser", request.META.get("CSRF_COOKIE", ""))


def _cipher(request: HttpRequest) -> Fernet:
    """The key needs the form's random token, so the database and the secret key do not give it."""
    return Fernet(urlsafe_b64encode(bytes.fromhex(_form(request, "key"))))


def _hash(purpose: str, value: str) -> str:
    return salted_hmac(f"form receipt {purpose}", value, algorithm="sha256").hexdigest()
