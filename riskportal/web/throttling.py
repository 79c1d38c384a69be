"""Applies the rate limits. The counts are in PostgreSQL, so that instances share them."""

import math
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from riskportal.web.logs import security_log
from riskportal.web.proxies import client_address
from riskportal.web.rate_limits import STAFF_WINDOW, WINDOW, RateLimit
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


class Throttle(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        assert request.resolver_match  # noqa: S101
        return throttle(request, request.resolver_match.view_name)


def throttle(request: HttpRequest, view_name: str) -> HttpResponse | None:
    """Count a request against this view's limit, and turn it away if it is one too many."""
    limit = settings.RATE_LIMITS.get(view_name)
    if limit and request.method in limit.methods and (wait := _wait_for(request, limit)):
        return try_again_page(request, "429.html", HTTPStatus.TOO_MANY_REQUESTS, wait)
    return None


def _wait_for(request: HttpRequest, limit: RateLimit) -> int:
    if limit.is_for_staff:
        staff = request.user.pk
        return (
            count_request(limit.name, str(staff), limit.per_address, STAFF_WINDOW) if staff else 0
        )
    forwarded_for = request.headers.get("X-Forwarded-For", "")
    address = client_address(request.META["REMOTE_ADDR"], forwarded_for, settings.PROXIES)
    browser = f"{address} {request.META.get('CSRF_COOKIE', '')}"
    # What a browser is refused is not counted against its neighbours.
    wait = count_request(limit.name, browser, limit.per_browser)
    return wait or count_request(limit.name, address, limit.per_address)


def count_request(name: str, client: str, allowed: int, window: timedelta = WINDOW) -> int:
    """Count one request. Returns the seconds to wait if it was one too many, and otherwise 0."""
    scrambled = salted_hmac(f"rate-limit {name}", client, algorithm="sha256").digest()
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute(_COUNT, {"key": UUID(bytes=scrambled[:16]), "now": now, "end": now + window})
        count, expires_at = cursor.fetchone()
    if count == allowed + 1:
        security_log.error("A rate limit was passed", extra={"rate_limit": name})
    return math.ceil((expires_at - now) / timedelta(seconds=1)) if count > allowed else 0
