"""Lets the result page offer sending without `results` importing `practices`."""

from typing import Any

from django import template

from riskportal.practices.models import Decision, Practice
from riskportal.results.models import Result
from scoring.advice import Level

register = template.Library()


@register.simple_tag
def sending_state(result: Result) -> dict[str, Any]:
    if review := getattr(result, "review", None):
        decisions = list(review.decisions.all())
        answered = decisions and (review.closed_at or review.is_recall)
        action = decisions[0].action if answered else None
        return {
            "review": review,
            "decision": decisions[0] if answered else None,
            "not_ours": action == Decision.Action.NOT_OURS,
            "set_aside": action == Decision.Action.SET_ASIDE,
            "may_send_again": action in Decision.DISOWNING,
            "messages": [each for each in decisions if each.message],
        }
    if result.level == Level.EMERGENCY:
        return {}
    accepting = Practice.objects.accepting()
    invited_by = result.submission.invited_by
    own = invited_by and accepting.filter(id=invited_by).first()
    return {"practice": own, "may_send": own or accepting.exists()}
