from typing import Any

from django.conf import settings
from django.core.checks import Error


def check_proxy_is_named(**kwargs: Any) -> list[Error]:
    if settings.SERVICE.is_https and not settings.PROXIES:
        return [
            Error(
                "An https site names no proxy, so all its visitors share one rate limit.",
                hint="Set RISKPORTAL_PROXIES to your proxy's address, such as 127.0.0.1.",
                id="riskportal.E001",
            )
        ]
    return []
