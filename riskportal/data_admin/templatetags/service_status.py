"""What every page and letter says about approval, and about being a demo."""

from django import template

from questionnaires.service_status import SERVICE_STATUS
from riskportal.practices.models.demo import is_demo
from riskportal.results.models import Result
from riskportal.web.caching import CachedQuery
from scoring.fitted.models import UNDIAGNOSED_DIABETES

register = template.Library()

DEMO = CachedQuery(is_demo, False)


@register.simple_tag
def service_status() -> dict[str, object]:
    status = SERVICE_STATUS.get()
    return {"is_approved": status.is_approved, "closed": status.closed, "is_demo": DEMO.get()}


@register.filter
def has_approved_advice(result: Result | None) -> bool:
    """A letter with no result, such as a poster, goes by the policy in force."""
    if not result:
        return SERVICE_STATUS.get().is_approved
    figure = result.figures.get(UNDIAGNOSED_DIABETES.name, {})
    return SERVICE_STATUS.get().approves(result.policy_version, figure.get("version"))
