"""The point scores as the papers used them."""

from scoring.catalogue import MODELS
from scoring.kinds import Floats
from scoring.people import People


def points(label: str, people: People) -> Floats:
    """Everyone's score, whether or not the form is meant for them. An unknown item earns none."""
    return MODELS[label.lower()].compute(people).low
