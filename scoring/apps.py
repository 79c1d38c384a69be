from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        if settings.LOCAL_MODEL:
            # Imported here so that only a deployment with a local model loads one at start.
            from scoring.fitted import local

            try:
                local.activate(settings.LOCAL_MODEL)
            except local.LocalModelError as error:
                raise ImproperlyConfigured(f"RISKPORTAL_LOCAL_MODEL: {error}") from error
