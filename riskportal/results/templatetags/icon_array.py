"""A hundred figures as two SVG paths, which are far quicker to print than a hundred shapes."""

from django import template

from questionnaires.frequencies import DENOMINATOR

register = template.Library()

ACROSS = 20
# Each figure starts with the path's only capital M, so that a script can deal them out again.
_FIGURES = [
    f"M{12 * (place % ACROSS) + 6} {22 * (place // ACROSS) + 1}"
    "a2.6 2.6 0 1 0 .01 0zm-4 9.6q0-3.2 4-3.2t4 3.2v4h-1.8v6h-4.4v-6h-1.8z"
    for place in range(DENOMINATOR)
]


@register.inclusion_tag("results/parts/icon_array.html")
def icon_array(count: int) -> dict[str, object]:
    return {
        "count": count,
        "affected": "".join(_FIGURES[:count]),
        "unaffected": "".join(_FIGURES[count:]),
    }
