"""Lets pages show a coded summary or a token that will expire, with no change to their views."""

from django import template

from riskportal.practices.models import ApiToken, Membership
from riskportal.practices.record import tokens
from riskportal.practices.record.summary import coded_summary, is_disowned

register = template.Library()
register.filter(coded_summary)
register.filter(is_disowned)


@register.filter
def expiring_token(membership: Membership) -> ApiToken | None:
    return tokens.expiring().filter(practice=membership.practice_id).first()
