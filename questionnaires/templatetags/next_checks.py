from django import template

from questionnaires.models import Submission

register = template.Library()
register.filter("may_lead_to", Submission.may_lead_to)
