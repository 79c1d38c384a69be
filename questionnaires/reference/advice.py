"""The page that an approving clinician reads: every rule of a guideline, in full."""

from collections.abc import Callable

from questionnaires.reference.markdown import page, table
from scoring.advice import Guideline, Level, Purpose, Rule
from scoring.catalogue import POINT_SCORES
from scoring.fitted.models import blood_test_threshold
from scoring.guidelines import NICE


def _rule_row(rule: Rule, told: Callable[[str], str]) -> tuple[str, ...]:
    where = "All" if set(rule.purposes) == set(Purpose) else ", ".join(rule.purposes)
    action, deadline, *rest = map(told, rule.patient_texts)
    ends = " Ends the questions." if rule.ends_early else ""
    return (
        f"`{rule.name}`",
        f"{rule.criterion}.{ends}",
        where.replace("_", " "),
        "<br>".join((f"**{action}**", f"*{deadline}*", *rest)),
        rule.practice_action.replace("_", " "),
        rule.source,
    )


def advice_page(guideline: Guideline = NICE) -> str:
    country = guideline.country
    numbers = {"emergency_number": country.emergency_number, "urgent_number": country.urgent_number}

    def told(text: str) -> str:
        return guideline.reworded(text) % {**guideline.terms, **numbers}

    lines = ", ".join(f"`{score.name}` {score.test_from}" for score in POINT_SCORES)
    return page(
        "Advice",
        f"The `{guideline.name}` guideline: {guideline.title}. A clinician must compare these "
        "rules with current guidance before real use: most sources were checked through quotations "
        "and summaries. Tags are [C] confirmed, [S] single source and [U] unconfirmed.",
        "The most urgent rule that applies is the headline, and a person is told at most one "
        "rule on each topic. The blood-test threshold on `undiagnosed_diabetes` is "
        f"{blood_test_threshold():.1%}. It is ours, not the guideline's; the "
        "[model cards](../model-cards.md) give its sensitivity and the share referred, by group. "
        f"The point scores' own lines for a test are: {lines}.",
        *(
            f"## `{level.code}`\n\n"
            + table(
                ("Rule", "Applies when", "Pathway", "The person is told", "Practice", "Source"),
                (_rule_row(rule, told) for rule in guideline.stated_rules if rule.level is level),
            )
            for level in reversed(Level)
        ),
        "## Guidance\n\nIt goes beside the advice and never changes the level.",
        table(
            ("Name", "The person is told", "Source"),
            (
                (f"`{each.name}`", f"**{told(each.heading)}**<br>{told(each.text)}", each.source)
                for each in guideline.guidance
            ),
        ),
        "## Left out",
        table(("Rule", "Source", "Why"), guideline.left_out),
    )
