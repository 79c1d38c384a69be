"""What views with a form or a link have in common."""

from collections.abc import Callable
from typing import TypeVar, cast

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

form_page = require_http_methods(["GET", "HEAD", "POST"])
Outcome = TypeVar("Outcome")


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: nothing until it has been sent."""
    return request.POST if request.method == "POST" else None


def once(request: HttpRequest, name: str, act: Callable[[], Outcome]) -> Outcome:
    """For counting tries, since a page that cannot be translated is made a second time."""
    key = f"riskportal.once.{name}"
    if key not in request.META:
        request.META[key] = act()
    return cast(Outcome, request.META[key])


def public_link(request: HttpRequest, path: str) -> str:
    site = settings.SERVICE.public_url
    return site + path if site else request.build_absolute_uri(path)
