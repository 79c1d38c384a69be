"""The inputs and the models."""

from collections.abc import Iterator

from questionnaires.reference.markdown import code, page, table
from scoring import inputs
from scoring.catalogue import MODELS
from scoring.kinds import Choice, Date, Input, Number, Unit
from scoring.model import Model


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
