"""What every page and letter says about the service's standing."""

from django import template

from questionnaires.standing import BETWEEN_QUESTIONS_SECONDS, FRESH_SECONDS, STANDING, Remembered
from riskportal.practices.models.demo import is_demo
from riskportal.results.models import Result
from scoring.fitted.models import UNDIAGNOSED_DIABETES

register = template.Library()

DEMO = Remembered(is_demo, False)


@register.simple_tag(takes_context=True)
def service_standing(context: template.Context) -> dict[str, object]:
    within = BETWEEN_QUESTIONS_SECONDS if "question" in context else FRESH_SECONDS
    standing = STANDING.get(within)
    return {
        "is_approved": standing.is_approved,
        "closed": standing.closed,
        "is_demo": DEMO.get(within),
    }


@register.filter
def has_approved_advice(result: Result | None) -> bool:
    """A letter with no result, such as a poster, goes by the policy in force."""
    if not result:
        return STANDING.get().is_approved
    figure = result.figures.get(UNDIAGNOSED_DIABETES.name, {})
    return STANDING.get().approves(result.policy_version, figure.get("version"))
