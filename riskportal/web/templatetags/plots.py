from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def largest(rows: Sequence[Mapping[str, Any]], *keys: str) -> float:
    return float(max((row.get(key) or 0 for row in rows for key in keys), default=0))


@register.simple_tag
def bar(value: float, longest: float, kind: str = "plain") -> SafeString:
    """Drawn in the table's cell beside its number, so a screen reader loses nothing without it."""
    return format_html(
        '<svg class="plot-bar plot-bar--{}" aria-hidden="true">'
        '<rect width="{}%" height="100%" rx="2"/></svg>',
        kind,
        f"{100 * value / (longest or 1):.1f}",
    )


@register.filter
def figure(row: Mapping[str, Any], key: str) -> Any:
    return row[key]
