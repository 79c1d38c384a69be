"""The inputs, the models and the advice."""

from collections.abc import Iterator

from questionnaires.reference.markdown import code, page, table
from scoring import inputs
from scoring.advice import GUIDANCE, LEFT_OUT, POLICY_VERSION, RULES, Level, Rule, pathways
from scoring.catalogue import MODELS
from scoring.fitted.models import blood_test_threshold
from scoring.kinds import Choice, Date, Input, Number, Unit
from scoring.model import Model

_NUMBERS = {"emergency_number": "999", "urgent_number": "111"}


def _unit_codes(unit: Unit) -> str:
    codes = {
        "LOINC {}": unit.loinc,
        "SNOMED CT {}": unit.snomed,
        "SNOMED CT {} (self-reported)": unit.snomed_self_reported,
        "UCUM `{}`": unit.ucum,
    }
    return ", ".join(form.format(value) for form, value in codes.items() if value)


def _input_rows(item: Input) -> Iterator[tuple[str, ...]]:
    if isinstance(item, Choice):
        codes = [f"LOINC {item.loinc}"] if item.loinc else []
        codes += [f"SNOMED CT {number} ({name})" for name, number in item.snomed.items()]
        yield f"`{item.name}`", item.label, code(item.codes), ", ".join(codes), item.privacy
    elif isinstance(item, Date):
        yield f"`{item.name}`", item.label, "A date, such as `2027-03-01`", "", item.privacy
    elif isinstance(item, Number):
        for unit in item.units:
            values = f"{unit.low:g} to {unit.high:g} {unit.symbol}".strip()
            yield f"`{item.column(unit)}`", item.label, values, _unit_codes(unit), item.privacy


def inputs_page() -> str:
    return page(
        "Inputs",
        "These are the columns of `./run score` and of a stored result. Empty means unknown.",
        table(
            ("Column", "Meaning", "Values", "Code", "Privacy class"),
            (row for item in inputs.ALL for row in _input_rows(item)),
        ),
    )


def _model_section(model: Model) -> str:
    facts = {
        "Gives": f"{model.title}, as {model.scale}",
        "Status": f"{model.status}, version {model.version}",
        "Shown to": "patients and clinicians" if model.for_patients else "clinicians only",
        "Needs": code(item.name for item in model.needs),
        "Also reads": code(item.name for item in model.uses),
        "Limits": "; ".join(exclusion.reason for exclusion in model.exclusions),
        "Bands": "; ".join(f"{band.label} from {band.lowest:g}" for band in model.bands),
        "Source": model.source,
    }
    lines = (f"- **{name}:** {fact}" for name, fact in facts.items() if fact)
    return "\n".join((f"## `{model.name}`", "", *lines))


def models_page() -> str:
    return page(
        "Models",
        "A `provisional` model has unconfirmed or rebuilt coefficients. It is never shown to a "
        "patient and never affects advice. The fitted models' accuracy is on their "
        "[cards](../model-cards.md).",
        *map(_model_section, MODELS.values()),
    )


def _rule_row(rule: Rule) -> tuple[str, ...]:
    where = "All" if rule.checks == pathways.EVERYWHERE else ", ".join(rule.checks)
    where = where.replace(", ".join(pathways.SCREENING), "screening")
    told = "<br>".join((f"**{rule.action}**", f"*{rule.deadline}*", rule.reason, *rule.steps))
    ends = " Ends the check." if rule.ends_check else ""
    return f"`{rule.name}`", f"{rule.criterion}.{ends}", where, told % _NUMBERS, rule.source


def advice_page() -> str:
    return page(
        "Advice",
        f"Policy version {POLICY_VERSION}. A clinician must compare these rules with current "
        "guidance before real use: most sources were checked through quotations and summaries. "
        "Tags are [C] confirmed, [S] single source and [U] unconfirmed.",
        "The most urgent rule that applies is the headline, and a person is told at most one "
        "rule on each topic. The blood-test threshold on `undiagnosed_diabetes` is "
        f"{blood_test_threshold():.1%}. It is ours, not NICE's; the "
        "[model cards](../model-cards.md) give its sensitivity and the share referred, by group. "
        f"“Screening” means {', '.join(pathways.SCREENING)}.",
        *(
            f"## `{level.code}`\n\n"
            + table(
                ("Rule", "Applies when", "In", "The person is told", "Source"),
                (_rule_row(rule) for rule in RULES if rule.level is level),
            )
            for level in reversed(Level)
        ),
        "## Guidance\n\nIt goes beside the advice and never changes the level.",
        table(
            ("Name", "The person is told", "Source"),
            (
                (f"`{each.name}`", f"**{each.heading}**<br>{each.text}" % _NUMBERS, each.source)
                for each in GUIDANCE
            ),
        ),
        "## Left out",
        table(("Rule", "Source", "Why"), ((each.rule, each.source, each.why) for each in LEFT_OUT)),
    )
