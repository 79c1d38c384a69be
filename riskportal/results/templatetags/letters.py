from collections.abc import Sequence

from django import template

register = template.Library()


@register.filter
def halves(rows: Sequence[object]) -> list[Sequence[object]]:
    """CSS columns would do this, but balancing them takes a fifth of the time to print a letter."""
    middle = (len(rows) + 1) // 2
    return [rows[:middle], rows[middle:]]
