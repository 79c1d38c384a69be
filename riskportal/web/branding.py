"""Serves the site's colour and logo from memory, so that outage pages have them too."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from riskportal.web import site
from riskportal.web.models import Site

_A_YEAR = 365 * 24 * 60 * 60
_RECHECK_SECONDS = 0.1


def _site_for(request: HttpRequest) -> Site:
    """The page may have come from a process that has seen a newer change than this one has."""
    if request.GET.get("v") != site.current_site().version:
        site.activate(max_age=_RECHECK_SECONDS)
    return site.current_site()


def _cached(request: HttpRequest, shown: Site, response: HttpResponse) -> HttpResponse:
    is_as_asked = request.GET.get("v") == shown.version
    patch_cache_control(response, public=True, max_age=_A_YEAR if is_as_asked else 0)
    return response


@require_safe
def stylesheet(request: HttpRequest) -> HttpResponse:
    shown = _site_for(request)
    return _cached(request, shown, HttpResponse(shown.stylesheet, "text/css"))


@require_safe
def logo(request: HttpRequest) -> HttpResponse:
    shown = _site_for(request)
    if not shown.logo:
        raise Http404
    return _cached(request, shown, HttpResponse(bytes(shown.logo), "image/png"))
