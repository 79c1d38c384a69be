"""The site's settings, as each process remembers them. Reading them never asks the database."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from riskportal.web.caching import MAX_AGE_SECONDS, CachedQuery
from riskportal.web.headers import View
from riskportal.web.models import Site

SITE = CachedQuery(Site.stored, Site())


def current_site() -> Site:
    return SITE.last


def activate(max_age: float = MAX_AGE_SECONDS) -> None:
    """Take up an admin's changes, at the start of a request, a job or a command."""
    timezone.activate(SITE.get(max_age).time_zone)


def template_context() -> dict[str, Any]:
    """What every page, letter and email is given."""
    return {"service": settings.SERVICE, "site": current_site()}


def site_middleware(get_response: View) -> View:
    def activate_site(request: HttpRequest) -> HttpResponse:
        activate()
        return get_response(request)

    return activate_site


def job_middleware(run_job: Callable[[], Any], context: object, worker: object) -> Any:
    activate()
    return run_job()
