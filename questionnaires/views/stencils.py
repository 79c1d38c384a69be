"""Pages that look the same to everyone, but for a check's id, its return code and a CSRF token.

Each is rendered once, for a stand-in, and each visitor's secrets are filled in.
"""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.translation import get_language
from isal import igzip

from questionnaires.models import STAND_IN, Submission
from questionnaires.standing import BETWEEN_QUESTIONS_SECONDS, FRESH_SECONDS, Remembered

_ID, _CODE, _TOKEN = str(STAND_IN).encode(), b"\0code", b"\0token"


@dataclass
class _Stencil:
    html: bytes = b""


@lru_cache(maxsize=2048)
def _stencil_for(*differences: Hashable) -> _Stencil:
    return _Stencil()


def _stencil(
    template: str, differences: Hashable, context: Callable[[], dict[str, Any]], within: float
) -> bytes:
    site = settings.SERVICE, get_language(), Remembered.edition(within)
    stencil = _stencil_for(template, differences, site)
    if not stencil.html:
        # No request is passed, so nothing of the first visitor's can be kept for the next.
        shared = {"service": settings.SERVICE, "csrf_token": _TOKEN.decode()}
        html = render_to_string(template, shared | context())
        # The templates' indentation is a tenth of a page, and would be compressed at every use.
        stencil.html = re.sub(r"\n\s+", "\n", html, flags=re.ASCII).encode()
    return stencil.html


def _token(request: HttpRequest) -> bytes:
    """The one that was just sent and checked will do again, and a new one takes 32 system calls."""
    sent = request.POST.get("csrfmiddlewaretoken", "")
    return (sent if sent.isalnum() else get_token(request)).encode()


def shared_page(request: HttpRequest, template: str, **context: Hashable) -> bytes:
    html = _stencil(template, tuple(context.values()), lambda: context, FRESH_SECONDS)
    return html.replace(_TOKEN, _token(request))


def page_of_check(
    request: HttpRequest,
    submission: Submission,
    template: str,
    differences: Hashable,
    context_for: Callable[[Submission], dict[str, Any]],
) -> bytes:
    """`differences` holds everything that `context_for` depends on, apart from the submission."""
    slug, follows = submission.instrument_slug, STAND_IN if submission.follows_id else None

    def context() -> dict[str, Any]:
        stand_in = Submission(id=STAND_IN, instrument_slug=slug, follows_id=follows)
        stand_in.return_code = _CODE.decode()
        return {"submission": stand_in, **context_for(stand_in)}

    html = _stencil(template, (slug, follows, differences), context, BETWEEN_QUESTIONS_SECONDS)
    key, code = str(submission.id).encode(), submission.return_code.encode()
    return html.replace(_ID, key).replace(_CODE, code).replace(_TOKEN, _token(request))


def compressed(request: HttpRequest, html: bytes, address: str) -> HttpResponse:
    """With ISA-L, which costs a step half of what the middleware's zlib does.

    A stencil repeats nothing that another site could send, so it needs no padding against BREACH.
    """
    headers = {"Content-Location": address, "Vary": "Accept-Encoding"}
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        html, headers["Content-Encoding"] = igzip.compress(html, 1, mtime=0), "gzip"
    return HttpResponse(html, headers=headers)
