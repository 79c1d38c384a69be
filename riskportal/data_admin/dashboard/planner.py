"""Which threshold a number of blood tests allows, and the share of cases that it finds."""

from dataclasses import dataclass

from scoring.apps import guideline_in_force
from scoring.fitted.adjustment import adjustment_in_force
from scoring.fitted.cards import CurvePoint, shipped_cards
from scoring.fitted.models import UNDIAGNOSED_DIABETES, blood_test_threshold, parameters_in_force

USUAL_PEOPLE = 1000
_HIGHEST_TO_APPLY = 0.05
"""A higher threshold saves almost no tests, and would call a high risk low."""


@dataclass(frozen=True)
class Choice:
    """Shares are in per cent, and counts are for a month."""

    fitted: float
    """The threshold as a probability, before any recalibration."""
    threshold: float
    tested: int
    found: int
    tests: int
    cases_found: float
    is_in_force: bool

    @property
    def may_be_applied(self) -> bool:
        """The curve says nothing of a deployer's own fit."""
        return 0 < self.fitted <= _HIGHEST_TO_APPLY and parameters_in_force().origin != "local"


def _choice(point: CurvePoint, people: int) -> Choice:
    everyone = shipped_cards().under(guideline_in_force().name).screening.everyone
    threshold = adjustment_in_force().of(UNDIAGNOSED_DIABETES.name).risk(point.threshold)
    return Choice(
        fitted=point.threshold,
        threshold=round(100 * threshold, 1),
        tested=round(100 * point.policy.tested),
        found=round(100 * point.policy.found),
        tests=round(people * point.policy.tested),
        cases_found=round(people * everyone.cases / everyone.people * point.policy.found, 1),
        is_in_force=threshold == blood_test_threshold(),
    )


def choices(people: int) -> list[Choice]:
    """Lowest threshold first. Each counts the tests that the rules ask for whatever the score."""
    return [
        _choice(point, people)
        for point in shipped_cards().under(guideline_in_force().name).screening.curve
    ]


def best_within(tests: int, among: list[Choice]) -> Choice | None:
    """The most cases, and then the fewest tests."""
    affordable = [choice for choice in among if choice.tests <= tests]
    return max(affordable, key=lambda choice: (choice.found, -choice.tests), default=None)
