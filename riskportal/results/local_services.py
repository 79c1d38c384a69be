"""Which of the site's links to local services a result offers."""

from django.db import models

from riskportal.results.report import Report
from riskportal.results.summary import is_urgent
from riskportal.web.site import current_site
from scoring.advice import Level


class Kind(models.TextChoices):
    """In the order that they are offered."""

    BLOOD_TEST = "blood_test", "Booking a blood test"
    PREVENTION = "prevention", "Prevention programme"
    SMOKING = "smoking", "Stopping smoking"
    WEIGHT = "weight", "Losing weight"
    ACTIVITY = "activity", "Being active"


CALLED_FOR_BY = {
    "programme_by_result": Kind.PREVENTION,
    "programme_by_risk_test": Kind.PREVENTION,
    "programme_after_gestational": Kind.PREVENTION,
    "programme_after_birth": Kind.PREVENTION,
    "stop_smoking": Kind.SMOKING,
    "overweight": Kind.WEIGHT,
    "obesity": Kind.WEIGHT,
    "healthy_habits": Kind.ACTIVITY,
}
"""Guidance, by the names that stored results keep."""


def local_services(report: Report) -> list[dict[str, str]]:
    """The `name` and `url` of each. One service that is listed for two kinds is offered once."""
    if any(map(is_urgent, report["advice"])):
        return []
    wanted = {CALLED_FOR_BY.get(each["name"]) for each in report["guidance"]}
    if any(each["level"] == Level.BLOOD_TEST.code for each in report["advice"]):
        wanted.add(Kind.BLOOD_TEST)
    links = current_site().links
    offered = (links[kind] for kind in Kind if kind in wanted and kind in links)
    return list({link["url"]: link for link in offered}.values())
