"""A stored result's figures for an audience: the one filter for pages, letters and FHIR."""

from dataclasses import dataclass

from questionnaires.models import Withdrawal
from riskportal.results.models import Result
from scoring.catalogue import MODELS
from scoring.fitted.adjustment import rests_on_local_data
from scoring.model import Audience, Scale, Status


@dataclass(frozen=True)
class Figure:
    name: str
    title: str
    outcome: str
    horizon_years: int | None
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
    """If so, it has no value or range."""
    steps: list[str]
    """From the answers alone, and then with each measurement added."""

    @property
    def is_provisional(self) -> bool:
        return self.status == Status.PROVISIONAL

    @property
    def basis(self) -> str:
        """Whose data one of our own figures rests on."""
        if self.status != Status.FITTED:
            return ""
        is_local = rests_on_local_data(self.version)
        return "US data, adjusted to this site’s patients" if is_local else "US data"

    @property
    def text(self) -> str:
        if self.is_withdrawn:
            return "No figure"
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
        for name in dict.fromkeys([*MODELS, *result.figures])
        if name not in shown and result.figures.get(name, {}).get("value") is not None
    ]
    withdrawn = Withdrawal.versions()
    return [
        Figure(
            name=name,
            title=stored["title"],
            outcome=stored["outcome"],
            horizon_years=stored["horizon_years"],
            value=None if is_withdrawn else stored["value"],
            low=0 if is_withdrawn else stored["low"],
            high=0 if is_withdrawn else stored["high"],
            is_probability=stored["scale"] == Scale.PROBABILITY,
            notes=stored["notes"],
            version=stored["version"],
            status=stored["status"],
            was_shown=name in shown,
            is_withdrawn=is_withdrawn,
            steps=[
                f"{step['label']} → {step['risk']:.1%}"
                for step in ([] if is_withdrawn else stored.get("steps", []))
            ],
        )
        for name in (shown if audience is Audience.PATIENT else shown + others)
        for stored in [result.figures[name]]
        for is_withdrawn in [(name, stored["version"]) in withdrawn]
    ]
