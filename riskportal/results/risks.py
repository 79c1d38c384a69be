"""One model's figure for one person, in words: how large, how sure, and why."""

import math
from collections.abc import Iterator, Mapping
from typing import TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from questionnaires.frequencies import Frequency, first_count_over, frequency
from questionnaires.instrument import Instrument
from scoring import explanation, inputs
from scoring.advice import Advice, Level, main_model, still_needed
from scoring.apps import guideline_in_force
from scoring.fitted.models import DIABETES_10Y, UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.model import Estimate, Model
from scoring.people import People
from scoring.published.aric import ARIC

BAR_STEPS = 10
LONGEST_BAR = math.log(5)
"""A factor that multiplies or divides the risk by five fills its bar."""

BANDED = {"framingham"}
"""Moves in steps, so it is shown for comparison and not explained."""

CAVEATS = {
    "diabetes_10y": gettext_lazy(
        "This figure is less sure. It rests on what people recalled about their past."
    ),
    "framingham": gettext_lazy("This is an older, rougher score. We show it just to compare."),
    "ukpds_chd_recalibrated": gettext_lazy(
        "This is a rough guide. Our main heart score is for ages 40 to 69, and needs a kidney test."
    ),
    "ukpds_stroke_recalibrated": gettext_lazy("This is a rough guide."),
}


class PresentedDriver(TypedDict):
    label: str
    comparison: str
    changeable: bool
    raises: bool
    effect: str
    bar: int


class PresentedRisk(TypedDict):
    name: str
    title: str
    outcome: str
    version: str
    caveat: str
    risk: Frequency
    range: list[Frequency]
    """Lowest and highest, or empty if the unknown answers could not change the count."""
    band: str
    test_from: int | None
    typical: Frequency | None
    among_diagnosed: bool
    drivers: list[PresentedDriver]


class PresentedScore(TypedDict):
    name: str
    title: str
    points: str
    band: str
    meaning: str
    only_to_compare: bool


def frequency_on(model: Model, probability: float) -> Frequency:
    """Rounded so that the count never seems to cross a threshold or a band's edge."""
    lines = [blood_test_threshold()] if model is UNDIAGNOSED_DIABETES else []
    lines += [band.lowest for band in model.bands if band.lowest > 0]
    return frequency(probability, min(lines, key=lambda at: abs(at - probability), default=None))


def present_risk(
    model: Model, person: People, estimate: Estimate, *, may_reassure: bool
) -> PresentedRisk:
    value = float(estimate.value[0])
    low, high = (frequency_on(model, float(end[0])) for end in (estimate.low, estimate.high))
    band = model.band(value)
    explained = model.name not in BANDED
    typical = explanation.typical_risk(model, person) if explained else None
    return PresentedRisk(
        name=model.name,
        title=_(model.title),
        outcome=_(model.outcome),
        version=model.version,
        caveat=" ".join(_caveats(model, person)),
        risk=frequency_on(model, value),
        range=[] if low == high else [low, high],
        band=_(band.label) if band and (may_reassure or band != model.bands[0]) else "",
        test_from=(
            first_count_over(blood_test_threshold()) if model is UNDIAGNOSED_DIABETES else None
        ),
        typical=None if typical is None else frequency_on(model, typical),
        among_diagnosed=bool(person.among(inputs.DIABETES, "type2")[0]),
        drivers=[
            _present_driver(d) for d in explanation.drivers(model, person, guideline_in_force())
        ]
        if explained
        else [],
    )


def _caveats(model: Model, person: People) -> Iterator[str]:
    if model.name in CAVEATS:
        yield str(CAVEATS[model.name])
    if model.name == DIABETES_10Y.name and person.among(inputs.RECENT_TEST, "normal")[0]:
        yield _("It leaves out your normal test result.")
    if model is ARIC and not person.among(inputs.ETHNICITY, "white", *inputs.BLACK_GROUPS)[0]:
        yield _("This score was made for Black and white adults, so it may not fit you.")


def headline_is_withdrawn(
    instrument: Instrument, person: People, estimates: Mapping[str, Estimate]
) -> bool:
    model = main_model(person, instrument.pathway) if instrument.pathway else None
    return model is not None and estimates[model.name].is_withdrawn


def withdrawn_titles(
    instrument: Instrument, person: People, estimates: Mapping[str, Estimate]
) -> list[str]:
    """The figures that this instrument exists to give, and that it can no longer give."""
    pathway = instrument.pathway
    expected = (main_model(person, pathway), pathway.score) if pathway else ()
    return [_(model.title) for model in expected if model and estimates[model.name].is_withdrawn]


def present_no_figure(
    instrument: Instrument, person: People, estimates: Mapping[str, Estimate]
) -> str:
    """Why a finished check gives no figure, and which answers would give one."""
    model = main_model(person, instrument.pathway) if instrument.pathway else None
    if model is None:
        return _("The scores we use were not made for people of your age.")
    if estimates[model.name].is_withdrawn:
        return ""
    needed = set(still_needed(model, person))
    labels = [
        str(question.label)
        for question in instrument.by_key.values()
        if needed & {*question.inputs, *question.implies}
    ]
    if not labels:
        return _("Your test result tells you more than an estimate could.")
    return _("To work one out, we also need: %(answers)s.") % {"answers": "; ".join(labels)}


def _present_driver(driver: explanation.Driver) -> PresentedDriver:
    raises = driver.ratio > 1
    times = driver.ratio if raises else 1 / driver.ratio
    if times >= 2:
        effect = _("Raises it a lot") if raises else _("Lowers it a lot")
    elif times >= 1.3:
        effect = _("Raises it") if raises else _("Lowers it")
    else:
        effect = _("Raises it a little") if raises else _("Lowers it a little")
    return PresentedDriver(
        label=_(driver.label),
        comparison=_("Compared with %(other)s") % {"other": _(driver.comparison)},
        changeable=driver.changeable,
        raises=raises,
        effect=effect,
        bar=min(BAR_STEPS, math.ceil(BAR_STEPS * math.log(times) / LONGEST_BAR)),
    )


def present_score(
    model: Model, estimate: Estimate, instrument: Instrument, *, may_reassure: bool
) -> PresentedScore:
    low, high = int(estimate.low[0]), int(estimate.high[0])
    band = model.band(low)
    if band is None or band != model.band(high):
        label, meaning = "", _("Some answers are missing, so we cannot say which band you are in.")
    elif band == model.bands[0] and not may_reassure:
        label, meaning = (
            "",
            _("This score leaves out some of your answers. Go by the advice above."),
        )
    else:
        label, meaning = _(band.label), _(band.meaning)
    own_score = instrument.pathway and instrument.pathway.score
    return PresentedScore(
        name=model.name,
        title=_(model.title),
        points=str(low) if low == high else _("%(low)d to %(high)d") % {"low": low, "high": high},
        band=label,
        meaning=meaning,
        only_to_compare=model not in (own_score, guideline_in_force().score),
    )


def may_be_called_low(advice: Advice, estimates: Mapping[str, Estimate]) -> bool:
    """Whether any score's lowest band may be named, or would contradict the rest of the page."""
    score = advice.guideline.score
    is_moderate = score.test_from is not None and estimates[score.name].low[0] >= score.test_from
    return bool(advice.level[0] == Level.SELF_CARE and not is_moderate)
