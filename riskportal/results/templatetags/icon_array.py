"""A hundred figures, with some filled in: as outlines for a page, and as dots for a letter."""

from django import template

from questionnaires.frequencies import DENOMINATOR

register = template.Library()

ACROSS = 20
WIDTH, HEIGHT = 12, 17
_BODY_STRETCH = 1.45
_FIGURES = [
    f"M{WIDTH * (place % ACROSS) + 3} {HEIGHT * (place // ACROSS) + 4}"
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


@register.inclusion_tag("letters/icon_array.html")
def printed_icon_array(count: int) -> dict[str, object]:
    everyone = range(DENOMINATOR)
    return {
        "count": count,
        "affected": _parts(everyone[:count]),
        "unaffected": _parts(everyone[count:]),
        "stretch": str(_BODY_STRETCH),  # not a number, which a template would localise
        "gaps": _lines(everyone, left=0, down=19.35),
    }


def _parts(places: range) -> dict[str, str]:
    return {
        "heads": _lines(places, left=5.7, down=4),
        "bodies": _lines(places, left=5.7, down=15, stretch=_BODY_STRETCH),
        "bases": _lines(places, left=1.2, down=15),
    }


def _lines(places: range, *, left: float, down: float, stretch: float = 1) -> str:
    """A line along each row of these places, from a point within the row's first figure."""
    lines = []
    for row in range(DENOMINATOR // ACROSS):
        if columns := [place % ACROSS for place in places if place // ACROSS == row]:
            x, y = WIDTH * columns[0] + left, (HEIGHT * row + down) / stretch
            # It stops just short of where the next figure's dash would start. Viewers snap a level
            # line to whole pixels, which makes the rings lopsided, so it slopes unseen.
            lines.append(f"M{x:g} {y:g}l{WIDTH * len(columns) - 1} .02")
    return "".join(lines)
