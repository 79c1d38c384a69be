from django.apps import AppConfig


class ProgrammeConfig(AppConfig):
    name = "riskportal.programme"

    def ready(self) -> None:
        import questionnaires.standing  # noqa: F401  (connects the guard on closed checks)
