"""Takes a shared rule into this guideline, with its source and its staff text made true here."""

from dataclasses import replace

from scoring.advice import Guidance, Rule
from scoring.advice.findings import Finding
from scoring.guidelines.ada.country import COUNTRY
from scoring.guidelines.ada.sources import CRITERIA, NO_US_SOURCE, NOTES, SOURCES
from scoring.guidelines.ada.urgent import STEPS


def _finding_for_us_staff(finding: Finding) -> Finding:
    return lambda case, row: COUNTRY.for_staff(finding(case, row))


def with_us_finding(rule: Rule) -> Rule:
    return replace(rule, finding=rule.finding and _finding_for_us_staff(rule.finding))


def adopt_rules(*shared: Rule) -> tuple[Rule, ...]:
    return tuple(
        replace(
            rule,
            source=SOURCES.get(rule.name, NO_US_SOURCE),
            criterion=COUNTRY.for_staff(CRITERIA.get(rule.name, rule.criterion)),
            note=COUNTRY.for_staff(NOTES.get(rule.name, rule.note)),
            steps=STEPS.get(rule.name, rule.steps),
        )
        for rule in shared
    )


def adopt_guidance(*shared: Guidance) -> tuple[Guidance, ...]:
    return tuple(replace(item, source=SOURCES.get(item.name, NO_US_SOURCE)) for item in shared)
