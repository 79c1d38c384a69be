"""The three fitted models, and the parameters that this process applies."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, partial

import numpy as np

from scoring import inputs, populations, recency
from scoring.fitted import factors
from scoring.fitted.adjustment import adjustment_in_force
from scoring.fitted.equation import Equation
from scoring.fitted.parameters import SHIPPED, Parameters
from scoring.fitted.updates import MEASUREMENTS, UPDATED
from scoring.kinds import Floats, Mask, Number
from scoring.model import Estimate, Exclusion, Model, Note, Status
from scoring.people import People
from scoring.text import gettext_noop as _

_BOUNDED = (factors.AGE, factors.BODY, factors.WAIST)
_RECALIBRATED = ", recalibrated on this site's own patients"


class _InForce:
    def __init__(self, parameters: Parameters) -> None:
        self.parameters = parameters

    # Built on first use, so that `fit` can start when the factors have outgrown the parameters.
    @cached_property
    def equations(self) -> dict[str, Equation]:
        models = self.parameters.models
        return {name: Equation(read, models[name]) for name, read in factors.FACTORS.items()}


_in_force = _InForce(Parameters.read(SHIPPED))


def parameters_in_force() -> Parameters:
    return _in_force.parameters


def equation(model: Model) -> Equation:
    return _in_force.equations[model.name]


def blood_test_threshold() -> float:
    """The risk of undiagnosed diabetes from which the policy advises a blood test."""
    adjustment = adjustment_in_force()
    fitted = adjustment.threshold or _in_force.parameters.threshold
    return adjustment.of(UNDIAGNOSED_DIABETES.name).risk(fitted)


def _read_by(name: str) -> tuple[factors.Predictor, ...]:
    return (*factors.FACTORS[name], *(MEASUREMENTS if name in UPDATED else ()))


@cache
def _measurements(name: str) -> list[Number]:
    read = {item for factor in _read_by(name) for item in factor.inputs}
    return [item for item in inputs.DATE_OF if item in read]


def _edges(name: str, people: People) -> Iterator[Note]:
    read = {factor.name for factor in factors.FACTORS[name]}
    for curve in (factor.curves[0] for factor in _BOUNDED if factor.name in read):
        values, first, last = curve.read(people), curve.knots[0], curve.knots[-1]
        yield Note(f"{curve.name} under {first:g} is scored as {first:g}", values < first)
        yield Note(f"{curve.name} over {last:g} is scored as {last:g}", values > last)


def _figures(name: str, people: People) -> Floats:
    """Value, low and high. An old measurement may raise them, and never lowers them."""

    def given(known: People) -> Floats:
        estimate = _in_force.equations[name].estimate(known)
        figures = np.array([estimate.value, estimate.low, estimate.high])
        return adjustment_in_force().of(name).risks(figures)

    old = {
        item: recency.old(people, item) for item in filter(people.has_column, _measurements(name))
    }
    if not any(rows.any() for rows in old.values()):
        return given(people)
    return np.maximum(given(people), given(recency.hiding(people, old)))


def _estimate(name: str, people: People) -> Estimate:
    figures = _figures(name, people)
    if name == "raised_blood_sugar":  # which everyone in the diabetes range has
        figures = np.maximum(figures, _figures("undiagnosed_diabetes", people))
    value, low, high = figures
    unknown = Note("expected risk, since some answers are unknown", low < high)
    unread = Note("does not count the raised blood sugar result", _measured_raised(people))
    return Estimate(value, low, high, (*_edges(name, people), unknown, unread))


def _measured_raised(people: People) -> Mask:
    return populations.RAISED_HBA1C.reached(people) | populations.RAISED_GLUCOSE.reached(people)


def _after_raised_glucose(people: People) -> Mask:
    """Remembered, or measured in NICE's high-risk band."""
    return factors.had_raised_glucose(people) | _measured_raised(people)


class _AdjustableModel(Model):
    """Holds the version and source as fitted, and gives them as the site has adjusted them."""

    @property
    def version(self) -> str:
        return adjustment_in_force().version(self.name, vars(self)["version"])

    @version.setter
    def version(self, fitted: str) -> None:
        vars(self)["version"] = fitted

    @property
    def source(self) -> str:
        is_local = self.name in adjustment_in_force().recalibrations
        return f"{vars(self)['source']}{_RECALIBRATED if is_local else ''}"

    @source.setter
    def source(self, fitted: str) -> None:
        vars(self)["source"] = fitted


def _fitted(
    name: str,
    title: str,
    outcome: str,
    *exclusions: Exclusion,
    horizon_years: int | None = None,
) -> Model:
    read = _read_by(name)
    return _AdjustableModel(
        name=name,
        title=title,
        outcome=outcome,
        horizon_years=horizon_years,
        source=_in_force.parameters.source,
        version=_in_force.parameters.version(name),
        status=Status.FITTED,
        compute=partial(_estimate, name),
        needs=tuple(item for factor in read if factor.required for item in factor.inputs),
        uses=tuple(item for factor in read if not factor.required for item in factor.inputs),
        exclusions=(*populations.SCREENING, *exclusions),
    )


UNDIAGNOSED_DIABETES = _fitted(
    "undiagnosed_diabetes",
    _("Diabetes now"),
    _("have a blood test result in the diabetes range"),
)
RAISED_BLOOD_SUGAR = _fitted(
    "raised_blood_sugar",
    _("Raised blood sugar now"),
    _("have raised blood sugar on a blood test"),
)
DIABETES_10Y = _fitted(
    "diabetes_10y",
    _("Diabetes in the next 10 years"),
    _("be told they have diabetes in the next 10 years"),
    populations.outside_ages(26, 69),
    Exclusion("not after a raised glucose result", _after_raised_glucose),
    horizon_years=10,
)
FITTED = (UNDIAGNOSED_DIABETES, RAISED_BLOOD_SUGAR, DIABETES_10Y)


def put_in_force(parameters: Parameters) -> None:
    global _in_force  # noqa: PLW0603
    candidate = _InForce(parameters)
    candidate.equations  # noqa: B018  (parameters that do not fit fail here, and change nothing)
    _in_force = candidate
    for model in FITTED:
        # Other modules hold these objects already, so each must change in place.
        object.__setattr__(model, "version", parameters.version(model.name))
        object.__setattr__(model, "source", parameters.source)


@contextmanager
def trying(parameters: Parameters) -> Iterator[None]:
    """Run the models, the advice and the short questionnaire on other parameters for a while."""
    before = parameters_in_force()
    put_in_force(parameters)
    try:
        yield
    finally:
        put_in_force(before)
