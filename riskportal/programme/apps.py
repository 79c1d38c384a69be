from django.apps import AppConfig


class ProgrammeConfig(AppConfig):
    name = "riskportal.programme"
