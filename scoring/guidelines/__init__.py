"""Every guideline by its public name. Each is a folder with a `guideline(options)`."""

from collections.abc import Callable
from functools import cache

from scoring.advice import Guideline, Options
from scoring.guidelines import ada, nice

GUIDELINES: dict[str, Callable[[Options], Guideline]] = {
    "nice": nice.guideline,
    "ada": ada.guideline,
}


@cache
def load(name: str, options: Options) -> Guideline:
    if name not in GUIDELINES:
        raise ValueError(f"{name!r} is not one of {', '.join(GUIDELINES)}")
    return GUIDELINES[name](options)


NICE = load("nice", Options())
"""The default, as it is shipped."""
