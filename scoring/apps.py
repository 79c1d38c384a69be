from django.apps import AppConfig
from django.conf import settings


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        if settings.LOCAL_MODEL:
            # Imported here so that commands which score nothing do not load numpy.
            from scoring.fitted import local

            local.activate(settings.LOCAL_MODEL)
