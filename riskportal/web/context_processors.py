from typing import Any

from django.http import HttpRequest

from riskportal.web.site import template_context


def service(request: HttpRequest) -> dict[str, Any]:
    return template_context()
