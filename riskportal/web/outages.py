"""What people see while the database is down, the disk is full or too many letters wait."""

import errno
import sys
from collections.abc import Callable
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.web.database.time_limits import time_limit
from riskportal.web.try_again import try_again_page

RETRY_AFTER_SECONDS = 30
DATABASE_WAIT_SECONDS = 5


class BusyError(Exception):
    """Too much work is waiting, so the request is asked to try again."""


def limit_database_waits(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        with time_limit(DATABASE_WAIT_SECONDS):
            return get_response(request)

    return middleware


def failure_page(request: HttpRequest) -> HttpResponse:
    """The handler for 500s, which unlike a middleware also sees what other middleware raises."""
    error = sys.exception()
    disk_is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
    if disk_is_full or isinstance(error, OperationalError | InterfaceError | BusyError):
        status = HTTPStatus.SERVICE_UNAVAILABLE
        return try_again_page(request, "503.html", status, RETRY_AFTER_SECONDS)
    # Django's own page has no context, and so would lack the numbers to call.
    return render(request, "500.html", status=HTTPStatus.INTERNAL_SERVER_ERROR)
