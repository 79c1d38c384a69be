from django.conf import settings
from django.http import HttpRequest

from riskportal.web.service import Service


def service(request: HttpRequest) -> dict[str, Service]:
    return {"service": settings.SERVICE}
