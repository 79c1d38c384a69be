"""The figures for people like this one but for a change, as a table with a column a model."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from django.utils.translation import gettext as _

from questionnaires.answers import Answers
from questionnaires.frequencies import Frequency
from questionnaires.presenters import in_words
from questionnaires.questions.unit_options import KG_PER_POUND, POUNDS_PER_STONE
from riskportal.results.risks import BANDED, frequency_on
from scoring import explanation, inputs
from scoring.apps import guideline_in_force
from scoring.model import Estimate, Model
from scoring.people import People


class WhatIfRow(TypedDict):
    label: str
    risks: list[Frequency]


class WhatIfTable(TypedDict):
    titles: list[str]
    rows: list[WhatIfRow]
    """The person as they are now comes first."""
    rounding_hides_a_drop: bool


def present_what_ifs(
    models: Sequence[Model], person: People, estimates: Mapping[str, Estimate], answers: Answers
) -> WhatIfTable | None:
    by_model = {
        model: {_label(each, answers): each.risk for each in what_ifs}
        for model in models
        if model.name not in BANDED
        and (what_ifs := explanation.what_ifs(model, person, guideline_in_force()))
    }
    now = {model: float(estimates[model.name].value[0]) for model in by_model}
    labels = dict.fromkeys(label for risks in by_model.values() for label in risks)
    rows = [
        WhatIfRow(
            label=label,
            risks=[frequency_on(m, risks.get(label, now[m])) for m, risks in by_model.items()],
        )
        for label in (_("As you are now"), *labels)
    ]
    if all(row["risks"] == rows[0]["risks"] for row in rows):
        return None
    return WhatIfTable(
        titles=[_(model.title) for model in by_model],
        rows=rows,
        rounding_hides_a_drop=any(row["risks"] == rows[0]["risks"] for row in rows[1:]),
    )


def _label(what_if: explanation.WhatIf, answers: Answers) -> str:
    if what_if.weight_lost_kg is None:
        return in_words(what_if.label, **what_if.values)
    way = answers.get(inputs.WEIGHT.name, {}).get("way")
    if way not in ("st_lb", "lb"):
        return _("%(kilograms)d kg lighter") % {"kilograms": round(what_if.weight_lost_kg)}
    lost = round(what_if.weight_lost_kg / KG_PER_POUND)
    stones, pounds = divmod(lost, POUNDS_PER_STONE) if way == "st_lb" else (0, lost)
    label = _("%(stones)d st %(pounds)d lb lighter") if stones else _("%(pounds)d lb lighter")
    return label % {"stones": stones, "pounds": pounds}
