"""Pages about the service itself."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.generic import TemplateView

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.frequencies import first_count_over
from scoring.apps import guideline_in_force
from scoring.catalogue import MODELS
from scoring.fitted.adjustment import adjustment_in_force, rests_on_local_data
from scoring.fitted.card_wording import CREDIT
from scoring.fitted.cards import shipped_cards
from scoring.fitted.models import FITTED, blood_test_threshold


def page(template: str, **context: object) -> Callable[..., HttpResponse]:
    return TemplateView.as_view(template_name=template, extra_context=context)


@require_safe
def how_it_works(request: HttpRequest) -> HttpResponse:
    cards = shipped_cards().under(guideline_in_force().name)
    context = {
        "cards": cards,
        "credit": CREDIT,
        "screening": cards.held_out_screening.everyone,
        "test_from": first_count_over(blood_test_threshold()),
        "adjusted": any(rests_on_local_data(model.version) for model in FITTED),
        "has_own_threshold": adjustment_in_force().threshold is not None,
    }
    return render(request, "information/how_it_works.html", context)


@require_safe
def software(request: HttpRequest) -> HttpResponse:
    context = {
        "policy_version": guideline_in_force().version,
        "instruments": SCORED_INSTRUMENTS,
        "models": [model for model in MODELS.values() if model.for_patients],
    }
    return render(request, "information/software.html", context)
