"""Pages about the service itself."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.generic import TemplateView

from questionnaires.catalogue import CHECKS
from scoring.advice import POLICY_VERSION
from scoring.catalogue import MODELS


def page(template: str) -> Callable[..., HttpResponse]:
    return TemplateView.as_view(template_name=template)


@require_safe
def how_it_works(request: HttpRequest) -> HttpResponse:
    return render(request, "information/how_it_works.html", {})


@require_safe
def software(request: HttpRequest) -> HttpResponse:
    context = {
        "policy_version": POLICY_VERSION,
        "checks": CHECKS,
        "models": [model for model in MODELS.values() if model.for_patients],
    }
    return render(request, "information/software.html", context)
