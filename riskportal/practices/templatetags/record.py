"""The review screen's coded summary, and the notice of a token that will expire."""

from django import template

from riskportal.practices.models import ApiToken, Membership
from riskportal.practices.record import tokens
from riskportal.practices.record.summary import coded_summary

register = template.Library()
register.filter(coded_summary)


@register.filter
def expiring_token(membership: Membership) -> ApiToken | None:
    return tokens.expiring().filter(practice=membership.practice_id).first()
