from django.apps import AppConfig
from django.utils.translation import trans_real


class LanguagesConfig(AppConfig):
    name = "riskportal.languages"

    def ready(self) -> None:
        from riskportal.languages.offered import catalogue_for

        # Django reads catalogues only from compiled files, and has no setting for another source.
        trans_real.translation = catalogue_for  # type: ignore[assignment]
        # Loading the models has already set the one that a thread uses until it activates another.
        trans_real._default = None  # type: ignore[attr-defined]
