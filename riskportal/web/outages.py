"""What people see while the database is down, the disk is full or too many letters wait."""

import errno
import sys
import time
from http import HTTPStatus
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from psycopg_pool import PoolTimeout

from riskportal.web.try_again import try_again_page

RETRY_AFTER_SECONDS = 30
PAUSE_SECONDS = 1


class BusyError(Exception):
    """Too much work is waiting, so the request is asked to try again."""


class FailFast(MiddlewareMixin):
    """Once a wait for the database has timed out, those queued behind it do not each wait too."""

    until = 0.0

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        return _unavailable(request) if time.monotonic() < FailFast.until else None


def failure_page(request: HttpRequest) -> HttpResponse:
    """The handler for 500s, which unlike a middleware also sees what other middleware raises."""
    error = sys.exception()
    if error and isinstance(error.__cause__, PoolTimeout):
        FailFast.until = time.monotonic() + PAUSE_SECONDS
    disk_is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    if disk_is_full or isinstance(error, OperationalError | InterfaceError | BusyError):
        return _unavailable(request)
    # Django's own page has no context, and so would lack the numbers to call.
    return render(request, "500.html", status=HTTPStatus.INTERNAL_SERVER_ERROR)


def _unavailable(request: HttpRequest) -> HttpResponse:
    return try_again_page(request, "503.html", HTTPStatus.SERVICE_UNAVAILABLE, RETRY_AFTER_SECONDS)
