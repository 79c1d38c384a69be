"""Gives each request and job the models as the site's admins have adjusted them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from questionnaires.models import SiteAdjustment
from questionnaires.service_status import SERVICE_STATUS
from scoring.fitted.adjustment import adjusted


def adjust_requests(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        with adjusted(SERVICE_STATUS.get().adjustment):
            return get_response(request)

    return middleware


def adjust_jobs(run: Callable[[], Any], *context: object) -> Any:
    """Not from the cache, since a change queues a job at once."""
    with adjusted(SiteAdjustment.objects.in_force()):
        return run()
