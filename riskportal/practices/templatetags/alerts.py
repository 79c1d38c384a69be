"""The notices that head every staff page."""

from typing import Any

from django import template
from django.http import HttpRequest

from riskportal.accounts import mail
from riskportal.accounts.access import staff_user
from riskportal.practices import alerts

register = template.Library()

_HOME_PAGES = ("practices:home", "practices:inbox", "data_admin:home")


@register.inclusion_tag("staff/alerts.html")
def staff_alerts(request: HttpRequest) -> dict[str, Any]:
    user = staff_user(request)
    counts = alerts.urgent_counts(user)
    is_home = request.resolver_match and request.resolver_match.view_name in _HOME_PAGES
    return {
        "is_data_admin": user.is_data_admin,
        "counts": counts,
        "counts_overdue": [count for count in counts if count.overdue],
        "undecided": sum(count.undecided for count in counts),
        "overdue": sum(count.overdue for count in counts),
        "mail_is_absent": is_home and not mail.is_configured(),
        "mail_problem": mail.problem(),
    }
