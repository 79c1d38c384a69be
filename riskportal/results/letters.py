"""Prints a template as a PDF, in a way that cannot hold up people who are answering questions.

Printing takes a hundred times as long as a question. So each worker hands it to a process of low
priority, and lets only some of its threads wait for that.
"""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.template.loader import render_to_string

from riskportal.languages.catalogues import has_gaps
from riskportal.results.pdf_worker import PdfWorker, PrintingError
from riskportal.web.outages import BusyError
from riskportal.web.site import template_context
from riskportal.web.throttling import TooManyAtOnceError, network_of
from scoring.apps import site_country

# How many letters may wait in one worker. Each share leaves room for those outside it.
MOST_WAITING = 24
MOST_FOR_VISITORS = 18
MOST_FOR_A_NETWORK = 12
MOST_FOR_A_BROWSER = 2
STYLES = settings.BASE_DIR / "static" / "letters"

_worker = PdfWorker()
_waiting: Counter[str] = Counter()
_counting = threading.Lock()


def letter_source(template: str, context: dict[str, Any]) -> str:
    return render_to_string(template, {**template_context(), **context})


def print_letter(
    template: str,
    context: dict[str, Any],
    *,
    large: bool = False,
    letters: int = 1,
    visitor: HttpRequest | None = None,
) -> bytes:
    """Pass the request as `visitor` unless it is from signed-in staff, for whom room is kept."""
    with _place_in_queue(visitor):
        source = letter_source(template, context)
        if has_gaps():
            return b""  # it is about to be made again in English
        if not connection.in_atomic_block:
            connection.close()  # back to the pool, for the length of the wait
        try:
            return _worker.print(
                source, str(STYLES), paper=site_country().paper, large=large, letters=letters
            )
        except PrintingError as error:
            raise BusyError from error


@contextmanager
def _place_in_queue(visitor: HttpRequest | None) -> Iterator[None]:
    shared, own = {"everyone": MOST_WAITING}, {}
    if visitor:
        shared["visitors"] = MOST_FOR_VISITORS
        own[f"network {network_of(visitor)}"] = MOST_FOR_A_NETWORK
        if browser := visitor.COOKIES.get(settings.CHECKS_COOKIE_NAME):
            own[f"browser {browser}"] = MOST_FOR_A_BROWSER
    with _counting:
        for shares, refusal in ((own, TooManyAtOnceError), (shared, BusyError)):
            if any(_waiting[name] >= most for name, most in shares.items()):
                raise refusal
        _waiting.update([*own, *shared])
    try:
        yield
    finally:
        with _counting:
            for name in (*own, *shared):
                _waiting[name] -= 1
                if not _waiting[name]:
                    del _waiting[name]
