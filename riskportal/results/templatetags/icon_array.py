"""A hundred figures as two SVG paths, which are far quicker to print than a hundred shapes."""

from django import template

from questionnaires.frequencies import DENOMINATOR

register = template.Library()

ACROSS = 20
# Each figure starts with the path's only capital M, so that a script can deal them out again.
_FIGURES = [
    f"M{12 * (place % ACROSS) + 3} {17 * (place // ACROSS) + 4}"
    "c0-4 5.4-4 5.4 0s-5.4 4-5.4 0zm-1.8 11c0-9 9-9 9 0z"
    for place in range(DENOMINATOR)
]


@register.inclusion_tag("results/parts/icon_array.html")
def icon_array(count: int) -> dict[str, object]:
    return {
        "count": count,
        "affected": "".join(_FIGURES[:count]),
        "unaffected": "".join(_FIGURES[count:]),
    }
