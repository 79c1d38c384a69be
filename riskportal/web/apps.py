from django.apps import AppConfig


class WebConfig(AppConfig):
    name = "riskportal.web"
    # Released databases record this app's migrations and tables under this label.
    label = "riskportal"
