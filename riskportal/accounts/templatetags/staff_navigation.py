from typing import Any

from django import template
from django.template.context import RequestContext
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def section(context: RequestContext, label: str, name: str, *args: object) -> SafeString:
    """A navigation item, marked as current on its own page and those under it."""
    address = reverse(name, args=args)
    if context.request.path.startswith(address):
        return format_html('<li><a href="{}" aria-current="true">{}</a></li>', address, label)
    return format_html('<li><a href="{}">{}</a></li>', address, label)


@register.filter
def other_memberships(membership: Any) -> list[Any]:
    others = membership.user.memberships.exclude(id=membership.id).select_related("practice")
    return list(others.order_by("practice__name"))
