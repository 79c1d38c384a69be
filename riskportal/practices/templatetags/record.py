"""Lets the review screen show a coded summary, with no change to its view."""

from django import template

from riskportal.practices.record.summary import coded_summary, is_disowned

register = template.Library()
register.filter(coded_summary)
register.filter(is_disowned)
