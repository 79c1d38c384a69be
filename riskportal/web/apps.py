from django.apps import AppConfig
from django.core.checks import Tags, register

from riskportal.web.checks import check_proxy_is_named


class WebConfig(AppConfig):
    name = "riskportal.web"
    # Released databases record this app's migrations and tables under this label.
    label = "riskportal"

    def ready(self) -> None:
        register(check_proxy_is_named, Tags.security, deploy=True)
