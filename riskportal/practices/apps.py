from django.apps import AppConfig


class PracticesConfig(AppConfig):
    name = "riskportal.practices"
