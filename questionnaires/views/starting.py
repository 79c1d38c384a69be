"""The home page, which finds the right check, and each check's start page."""

from functools import partial
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache

from questionnaires import catalogue
from questionnaires.forms import form_for
from questionnaires.models import Submission
from questionnaires.standing import STANDING, NotOffered
from questionnaires.views.access import holder_of, open_in_browser
from questionnaires.views.question_page import question_page
from questionnaires.views.stencils import compressed, shared_page
from riskportal.pages import form_page, posted, wants_next_page

_FOR_ANYONE = (catalogue.DIABETES_RISK, *catalogue.POINT_SCORES)


@never_cache
@form_page
def home(request: HttpRequest) -> HttpResponse:
    finder = catalogue.FINDER
    form = form_for(finder.questions[0], {}, {}, posted(request))
    form.heading_level = 3
    if form.is_valid():
        return open_in_browser(
            request, lambda holder: Submission.objects.start(finder, holder, form.answers())
        )
    holder, standing = holder_of(request), STANDING.get()
    context = {
        "form": form,
        "first_check": next(iter(standing.offered(_FOR_ANYONE)), None),
        "main_checks": standing.offered(catalogue.MAIN_CHECKS),
        "point_scores": standing.offered(catalogue.POINT_SCORES),
        "latest": holder and Submission.objects.open_to(holder).order_by("-active_at").first(),
    }
    return render(request, "questionnaires/home.html", context)


@never_cache
@form_page
def start(request: HttpRequest, slug: str) -> HttpResponse:
    instrument = catalogue.INSTRUMENTS.get(slug)
    if instrument is None:
        raise Http404
    if slug in STANDING.get().closed:
        return _not_offered(request)
    if request.method == "POST":
        return open_in_browser(
            request, partial(Submission.objects.start, instrument), partial(_begin, request)
        )
    page = shared_page(request, "questionnaires/start.html", instrument=instrument)
    return compressed(request, page, request.path)


def _begin(request: HttpRequest, draft: Submission) -> HttpResponse:
    if not wants_next_page(request):
        return redirect(draft)
    path = draft.path()
    return question_page(request, draft, path, path.steps[0])


def _not_offered(request: HttpRequest) -> HttpResponse:
    context = {"checks": STANDING.get().offered(catalogue.CHECKS)}
    return render(request, "questionnaires/not_offered.html", context, status=HTTPStatus.NOT_FOUND)


class ExplainClosedChecks(MiddlewareMixin):
    """Gives the same page however a closed check was reached: finder, next check or invitation."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _not_offered(request) if isinstance(error, NotOffered) else None
