"""What views with a form or a link have in common."""

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """What to bind a form to: nothing until it has been sent."""
    return request.POST if request.method == "POST" else None


def public_link(request: HttpRequest, path: str) -> str:
    site = settings.SERVICE.public_url
    return site + path if site else request.build_absolute_uri(path)
