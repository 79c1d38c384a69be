"""What the main journey is made of. A page that shows any other sentence stays in English."""

from collections.abc import Iterator

import numpy as np

from questionnaires.bank.about import ETHNICITY, ethnicity_in
from questionnaires.catalogue import (
    DIABETES_RISK,
    MAIN_INSTRUMENTS,
    POINT_SCORES,
    SCORED_INSTRUMENTS,
    TRANSLATED_INSTRUMENTS,
)
from scoring import catalogue, inputs
from scoring.advice import Guideline, Pathway, Purpose
from scoring.advice.case import Case
from scoring.advice.rule import Guidance, Rule
from scoring.fitted.models import DIABETES_10Y, RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.kinds import Choice, Floats, Input, Number, day_number
from scoring.people import People

FILES = (
    "templates/base.html",
    "templates/languages/*.html",
    "riskportal/languages/templatetags/*.py",
    "templates/[45]*.html",
    "templates/faults/*.html",
    "templates/parts/*.html",
    "templates/portal/**/*.html",
    "templates/questionnaires/*.html",
    "questionnaires/*.py",
    "questionnaires/forms/*.py",
    "questionnaires/questions/*.py",
    "questionnaires/views/*.py",
    "templates/results/**/*.html",
    "riskportal/results/*.py",
    "scoring/conflicts.py",
    "scoring/explanation/*.py",
    "templates/site/*.html",
    "templates/letters/base.html",
    "templates/letters/running.html",
    "templates/letters/result.html",
    "templates/letters/printable.html",
    "templates/practices/welcome.html",
    "templates/practices/invitation_gone.html",
    "templates/practices/choose.html",
    "templates/practices/do_not_wait.html",
    "templates/practices/send*.html",
    "riskportal/practices/forms/sending.py",
    "riskportal/web/*.py",
    "templates/campaigns/personal_link.html",
    "templates/campaigns/link_gone.html",
    "templates/campaigns/declined.html",
    "templates/campaigns/on_the_result.html",
    "templates/campaigns/reply.html",
    "templates/campaigns/letters/base.html",
    "templates/campaigns/letters/opening.html",
    "templates/campaigns/letters/invitation.html",
    "riskportal/practices/campaigns/forms.py",
    "riskportal/practices/campaigns/views/patients.py",
)
"""Every marked sentence in these files."""

_CROWD = 50_000


def declarations(guideline: Guideline) -> Iterator[object]:
    """The questions, models and advice whose own sentences are shown."""
    for instrument in TRANSLATED_INSTRUMENTS:
        yield instrument.title, instrument.summary, instrument.bring
        yield [page.title for page in instrument.every_page]
        yield [extra.offer for extra in instrument.extras]
        yield [each for each in instrument.sequence if each.key != ETHNICITY.key]
    yield ethnicity_in(guideline.country), guideline.country
    yield [(each.title, each.summary, each.bring) for each in MAIN_INSTRUMENTS]
    yield [each.title for each in POINT_SCORES]
    yield [
        (m.title, m.outcome, m.bands)
        for m in (UNDIAGNOSED_DIABETES, RAISED_BLOOD_SUGAR, DIABETES_10Y)
    ]
    yield [(m.title, m.bands) for m in catalogue.POINT_SCORES if m.for_patients]
    yield from _advice(guideline)


def _advice(guideline: Guideline) -> Iterator[tuple[str, ...]]:
    """All screening advice, but for what needs an answer that only another check asks for.

    A rule's test is code, so it is tried on a made-up crowd, with and without those answers.
    """
    elsewhere = {item for each in SCORED_INSTRUMENTS for item in each.inputs}
    elsewhere -= set(DIABETES_RISK.inputs)
    crowd = _crowd()
    with_them, without_them = (
        Case(
            People({i.columns[0]: v for i, v in crowd.items() if i not in left_out}, _CROWD),
            Pathway(Purpose.SCREENING),
            guideline.cut_offs,
        )
        for left_out in (set(), elsewhere)
    )
    rows: list[Rule | Guidance] = [
        *guideline.rules_by_purpose[Purpose.SCREENING],
        *guideline.guidance,
    ]
    for row in rows:
        if row.applies(without_them).any() or not row.applies(with_them).any():
            yield row.patient_texts if isinstance(row, Rule) else row.texts


def _crowd() -> dict[Input, Floats]:
    """Some people answer nearly everything, and some nearly nothing."""
    chance = np.random.default_rng(0)
    answering = chance.random(_CROWD)
    today = day_number(People({}, 0).as_of)

    def anything(item: Input) -> Floats:
        if isinstance(item, Choice):
            return chance.integers(len(item.codes), size=_CROWD).astype(float)
        if isinstance(item, Number):
            low, high = item.units[0].low, item.units[0].high
            return np.interp(chance.random(_CROWD) ** 2, (0, 1), (low, high))
        return np.subtract(today, chance.integers(800, size=_CROWD), dtype=np.float64)

    return {
        item: np.where(chance.random(_CROWD) < answering, anything(item), np.nan)
        for item in dict.fromkeys(inputs.BY_COLUMN.values())
    }
