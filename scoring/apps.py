from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from scoring import guidelines
from scoring.advice import Guideline, Options
from scoring.advice.country import Country
from scoring.fitted import local

_override: ContextVar[str | None] = ContextVar("guideline", default=None)


@contextmanager
def override_guideline(name: str) -> Iterator[None]:
    """Put a stored result's own guideline in force, whichever the settings now choose."""
    token = _override.set(name)
    try:
        yield
    finally:
        _override.reset(token)


def guideline_in_force(name: str | None = None) -> Guideline:
    """The guideline that the settings choose, or a named one, with the operator's options."""
    service = settings.SERVICE
    options = Options(test_moderate_scores=service.test_moderate_scores == "yes")
    return guidelines.load(name or _override.get() or service.guideline, options)


def site_country() -> Country:
    """Where the site is. Its forms and paper follow this, whichever guideline made a result."""
    return guideline_in_force(settings.SERVICE.guideline).country


def in_local_terms(text: str) -> str:
    """Our own text for staff, such as an input's label. Never pass what someone typed."""
    return site_country().for_staff(text)


def country_chosen_in(environ: Mapping[str, str]) -> Country:
    """For the settings, which take their defaults from it."""
    name = environ.get("RISKPORTAL_GUIDELINE", "").strip() or guidelines.NICE.name
    try:
        return guidelines.load(name, Options()).country
    except ValueError as error:
        raise ImproperlyConfigured(f"RISKPORTAL_GUIDELINE: {error}") from error


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        guideline_in_force()  # it checks itself as it is built
        if settings.LOCAL_MODEL:
            try:
                local.activate(settings.LOCAL_MODEL)
            except local.LocalModelError as error:
                raise ImproperlyConfigured(f"RISKPORTAL_LOCAL_MODEL: {error}") from error
