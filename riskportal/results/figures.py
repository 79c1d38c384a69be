"""A stored result's figures for an audience: the one filter for pages, letters and FHIR."""

from dataclasses import dataclass

from riskportal.results.models import Result, Withdrawal
from scoring.catalogue import MODELS
from scoring.model import Audience, Scale, Status


@dataclass(frozen=True)
class Figure:
    name: str
    title: str
    value: float | None
    low: float
    high: float
    is_probability: bool
    notes: list[str]
    version: str
    status: str
    was_shown: bool
    """To the patient."""
    is_withdrawn: bool

    @property
    def is_provisional(self) -> bool:
        return self.status == Status.PROVISIONAL

    @property
    def text(self) -> str:
        style = ".1%" if self.is_probability else ".0f"
        span = f"{self.low:{style}} to {self.high:{style}}"
        if self.value is None:
            return span
        return f"{self.value:{style}}" + (f" ({span})" if self.low < self.high else "")


def figures_for(result: Result, audience: Audience) -> list[Figure]:
    """Patients get what their page showed. Clinicians also get every other settled figure."""
    shown = [each["name"] for each in (*result.report["risks"], *result.report["scores"])]
    others = [
        name
        for name in MODELS
        if name not in shown and result.figures.get(name, {}).get("value") is not None
    ]
    withdrawn = Withdrawal.versions()
    return [
        Figure(
            name=name,
            title=MODELS[name].title if name in MODELS else name,
            value=stored["value"],
            low=stored["low"],
            high=stored["high"],
            is_probability=stored["scale"] == Scale.PROBABILITY,
            notes=stored["notes"],
            version=stored["version"],
            status=stored["status"],
            was_shown=name in shown,
            is_withdrawn=(name, stored["version"]) in withdrawn,
        )
        for name in (shown if audience is Audience.PATIENT else shown + others)
        for stored in [result.figures[name]]
    ]
