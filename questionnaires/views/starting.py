"""The home page, which finds the right check, and each check's start page."""

from functools import partial
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from questionnaires import catalogue
from questionnaires.forms import form_for
from questionnaires.instrument import Instrument
from questionnaires.models import Submission
from questionnaires.service_status import SERVICE_STATUS
from questionnaires.views.access import open_here, open_in_browser
from riskportal.web.shortcuts import form_page, posted

_FOR_ANYONE = (catalogue.DIABETES_RISK, *catalogue.POINT_SCORES)


@never_cache
@form_page
def home(request: HttpRequest) -> HttpResponse:
    finder = catalogue.FINDER
    form = form_for(finder.sequence[0], {}, {}, posted(request))
    form.heading_level = 3
    if form.is_valid():
        return open_in_browser(
            request, lambda holder: Submission.objects.start(finder, holder, form.answers())
        )
    status = SERVICE_STATUS.get()
    context = {
        "form": form,
        "first_instrument": next(iter(status.offered(_FOR_ANYONE)), None),
        "main_instruments": status.offered(catalogue.MAIN_INSTRUMENTS),
        "point_scores": status.offered(catalogue.POINT_SCORES),
        "withdrawn_at": status.recent_withdrawal,
        "latest": open_here(request).order_by("-active_at").first(),
    }
    return render(request, "questionnaires/home.html", context)


@never_cache
@form_page
def start(request: HttpRequest, slug: str) -> HttpResponse:
    instrument = catalogue.INSTRUMENTS.get(slug)
    if instrument is None:
        raise Http404
    if refusal := refuse_if_closed(request, instrument):
        return refusal
    if request.method == "POST":
        return open_in_browser(request, partial(Submission.objects.start, instrument))
    earlier = open_here(request).filter(submitted_at__isnull=False).order_by("-active_at").first()
    context = {"instrument": instrument, "earlier": None if instrument.leads_to else earlier}
    return render(request, "questionnaires/start.html", context)


def refuse_if_closed(request: HttpRequest, instrument: Instrument) -> HttpResponse | None:
    """Call this before starting a submission for the public. A draft may still be finished."""
    return not_offered(request) if instrument.slug in SERVICE_STATUS.get().closed else None


def not_offered(request: HttpRequest) -> HttpResponse:
    context = {"instruments": SERVICE_STATUS.get().offered(catalogue.SCORED_INSTRUMENTS)}
    return render(request, "questionnaires/not_offered.html", context, status=HTTPStatus.NOT_FOUND)
