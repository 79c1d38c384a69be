"""Applies the rate limits. The counts are in PostgreSQL, so that instances share them."""

import math
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from riskportal.web.logs import security_log
from riskportal.web.models import RateLimitCounter
from riskportal.web.proxies import client_address
from riskportal.web.rate_limits import STAFF_WINDOW, WINDOW, RateLimit
from riskportal.web.shortcuts import once
from riskportal.web.try_again import try_again_page

# One statement, so that requests which arrive together are each counted.
_COUNT = """
    INSERT INTO riskportal_ratelimitcounter AS t (key, count, expires_at)
    VALUES (%(key)s, 1, %(end)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN t.expires_at > %(now)s THEN t.count + 1 ELSE 1 END,
        expires_at = CASE WHEN t.expires_at > %(now)s THEN t.expires_at ELSE %(end)s END
    RETURNING count, expires_at
"""


class TooManyAtOnceError(Exception):
    """This visitor already has their share of some slow work under way."""


_COUNTED = "riskportal.counted"


class Throttle(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        assert request.resolver_match  # noqa: S101
        return throttle(request, request.resolver_match.view_name)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _too_many(request, 10) if isinstance(error, TooManyAtOnceError) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Asking for what is not there costs nothing, so it must not use up a neighbour's turn."""
        if response.status_code == HTTPStatus.NOT_FOUND:
            _give_back(request.META.get(_COUNTED, []))
        return response


def throttle(request: HttpRequest, view_name: str) -> HttpResponse | None:
    """Count a request against this view's limit, and turn it away if it is one too many."""
    limit = settings.RATE_LIMITS.get(view_name)
    if not limit or request.method not in limit.methods:
        return None
    wait = once(request, view_name, lambda: _wait_for(request, limit))
    return _too_many(request, wait) if wait else None


def network_of(request: HttpRequest) -> str:
    forwarded_for = request.headers.get("X-Forwarded-For", "")
    return client_address(request.META["REMOTE_ADDR"], forwarded_for, settings.PROXIES)


def _too_many(request: HttpRequest, wait: int) -> HttpResponse:
    return try_again_page(request, "429.html", HTTPStatus.TOO_MANY_REQUESTS, wait)


def _wait_for(request: HttpRequest, limit: RateLimit) -> int:
    if limit.is_for_staff:
        staff = request.user.pk
        return (
            count_request(limit.name, str(staff), limit.per_address, STAFF_WINDOW) if staff else 0
        )
    assert request.resolver_match  # noqa: S101
    if known := _known_browser(request, limit):
        return count_request(limit.name, known, limit.per_browser)
    address = network_of(request)
    # A script can change its CSRF cookie at will, but not the check that it is asking about.
    check = request.resolver_match.kwargs.get("key")
    browser = f"{address} {check or request.META.get('CSRF_COOKIE', '')}"
    counted = [_key(limit.name, browser)]
    # What a browser is refused is not counted against its neighbours.
    tries, wait = _count(limit.name, browser, limit.per_browser, WINDOW)
    if wait:
        return wait
    if tries == 1 or not limit.counts_checks:
        if wait := count_request(limit.name, address, limit.per_address):
            _give_back(counted)
            return wait
        counted.append(_key(limit.name, address))
    if not limit.guards_a_secret:
        request.META[_COUNTED] = counted
    return 0


def _known_browser(request: HttpRequest, limit: RateLimit) -> str | None:
    """Someone guessing in the waiting room must not shut out the staff on the same network."""
    prefix = limit.known_by_cookie
    names = (name for name in request.COOKIES if prefix and name.startswith(prefix))
    return next((name for name in names if request.get_signed_cookie(name, None)), None)


def count_request(name: str, client: str, allowed: int, window: timedelta = WINDOW) -> int:
    """Count one request. Returns the seconds to wait if it was one too many, and otherwise 0."""
    return _count(name, client, allowed, window)[1]


def uncount_request(name: str, client: str) -> None:
    _give_back([_key(name, client)])


def _count(name: str, client: str, allowed: int, window: timedelta) -> tuple[int, int]:
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"key": _key(name, client), "now": now, "end": now + window})
        count, expires_at = cursor.fetchone()
    if count == allowed + 1:
        security_log.error("A rate limit was passed", extra={"rate_limit": name})
    return count, math.ceil((expires_at - now) / timedelta(seconds=1)) if count > allowed else 0


def _give_back(keys: list[UUID]) -> None:
    for key in keys:
        RateLimitCounter.objects.filter(key=key, count__gt=0).update(count=F("count") - 1)


def _key(name: str, client: str) -> UUID:
    return UUID(bytes=salted_hmac(f"rate-limit {name}", client, algorithm="sha256").digest()[:16])
