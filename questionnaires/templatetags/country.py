from django import template

from scoring.advice.country import Country
from scoring.apps import guideline_in_force, in_local_terms

register = template.Library()
register.filter(in_local_terms)


@register.simple_tag
def get_country(guideline: str = "") -> Country:
    """That of the named guideline, such as a stored result's, or else of the one in force."""
    return guideline_in_force(guideline).country
