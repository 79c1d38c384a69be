"""Lets any page show a coded summary or the demo banner, with no change to its view."""

from django import template

from riskportal.practices.models.demo import is_demo
from riskportal.practices.record.summary import coded_summary, is_disowned

register = template.Library()
register.filter(coded_summary)
register.filter(is_disowned)
register.simple_tag(is_demo)
