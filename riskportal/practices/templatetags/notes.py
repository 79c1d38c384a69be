from django import template

from scoring.text import as_sentence

register = template.Library()
register.filter(as_sentence)
