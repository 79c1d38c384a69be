"""The home page, which finds the right check, and each check's start page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from questionnaires import catalogue
from questionnaires.forms import form_for
from questionnaires.models import Submission
from questionnaires.views.access import holder_of, open_in_browser


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    finder = catalogue.FINDER
    form = form_for(finder.questions[0], {}, {}, request.POST if request.method == "POST" else None)
    form.heading_level = 3
    if form.is_valid():
        return open_in_browser(
            request, lambda holder: Submission.objects.start(finder, holder, form.answers())
        )
    holder = holder_of(request)
    context = {
        "form": form,
        "main_checks": catalogue.MAIN_CHECKS,
        "point_scores": catalogue.POINT_SCORES,
        "latest": holder and Submission.objects.open_to(holder).order_by("-active_at").first(),
    }
    return render(request, "questionnaires/home.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, slug: str) -> HttpResponse:
    instrument = catalogue.INSTRUMENTS.get(slug)
    if instrument is None:
        raise Http404
    if request.method == "POST":
        return open_in_browser(request, lambda holder: Submission.objects.start(instrument, holder))
    return render(request, "questionnaires/start.html", {"instrument": instrument})
