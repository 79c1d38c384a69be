"""Which threshold a number of blood tests allows, and the share of cases that it finds."""

from dataclasses import dataclass

from scoring.fitted.cards import CurvePoint, shipped_cards
from scoring.fitted.models import blood_test_threshold


@dataclass(frozen=True)
class Choice:
    """Shares are in per cent, and counts are for a month."""

    threshold: float
    tested: int
    found: int
    tests: int
    cases_found: float
    is_in_force: bool


def _choice(point: CurvePoint, people: int) -> Choice:
    everyone = shipped_cards().screening.everyone
    return Choice(
        threshold=round(100 * point.threshold, 1),
        tested=round(100 * point.policy.tested),
        found=round(100 * point.policy.found),
        tests=round(people * point.policy.tested),
        cases_found=round(people * everyone.cases / everyone.people * point.policy.found, 1),
        is_in_force=point.threshold == blood_test_threshold(),
    )


def choices(people: int) -> list[Choice]:
    """Lowest threshold first. Each counts the tests that the rules ask for whatever the score."""
    return [_choice(point, people) for point in shipped_cards().screening.curve]


def best_within(tests: int, among: list[Choice]) -> Choice | None:
    """The most cases, and then the fewest tests."""
    affordable = [choice for choice in among if choice.tests <= tests]
    return max(affordable, key=lambda choice: (choice.found, -choice.tests), default=None)
