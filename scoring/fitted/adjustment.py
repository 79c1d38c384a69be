"""What a site has changed about the screening models: their calibration, and the threshold.

It always applies to the models as they were fitted, so one adjustment never builds on another.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np

from scoring.kinds import Floats
from scoring.logistic import logistic

ADJUSTABLE = ("raised_blood_sugar", "undiagnosed_diabetes")
"""The models whose outcome a blood test shows at once."""
_LOCAL = "local-"


@dataclass(frozen=True)
class Recalibration:
    """A straight line on the log odds. Its slope is positive, so people keep their order."""

    shift: float = 0.0
    slope: float = 1.0

    def __post_init__(self) -> None:
        if not self.slope > 0:
            raise ValueError("A recalibration's slope must be positive.")

    def log_odds(self, fitted: Floats) -> Floats:
        return self.shift + self.slope * fitted

    def risks(self, fitted: Floats) -> Floats:
        if self == UNCHANGED:
            return fitted
        return logistic(self.log_odds(np.log(fitted / (1 - fitted))))

    def risk(self, fitted: float) -> float:
        return float(self.risks(np.array([fitted]))[0]) if fitted else 0.0


UNCHANGED = Recalibration()


@dataclass(frozen=True)
class Adjustment:
    recalibrations: Mapping[str, Recalibration] = field(default_factory=dict)
    """By model."""
    threshold: float | None = None
    """Before recalibration, so that the same people are over it afterwards."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        lines = {name: Recalibration(**line) for name, line in data["recalibrations"].items()}
        return cls(lines, data["threshold"])

    def of(self, model: str) -> Recalibration:
        return self.recalibrations.get(model, UNCHANGED)

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(json.dumps(asdict(self), sort_keys=True).encode()).hexdigest()[:8]

    def version(self, model: str, fitted: str) -> str:
        """Both screening models' change together: an approval names one, which bounds the other."""
        if self == AS_FITTED or model not in ADJUSTABLE:
            return fitted
        return f"{fitted}.{_LOCAL if model in self.recalibrations else ''}{self.fingerprint}"


AS_FITTED = Adjustment()
_in_force = ContextVar("adjustment", default=AS_FITTED)


def adjustment_in_force() -> Adjustment:
    return _in_force.get()


@contextmanager
def adjusted(adjustment: Adjustment) -> Iterator[None]:
    """For this thread alone, so a request or job keeps one model from start to end."""
    token = _in_force.set(adjustment)
    try:
        yield
    finally:
        _in_force.reset(token)


def fitted_version(version: str) -> str:
    """The version that this one adjusts, or itself."""
    fitted, _, _ = version.rpartition(".")
    return fitted if fitted.startswith(("nhanes-", _LOCAL)) else version


def rests_on_local_data(version: str) -> bool:
    """From a site's recalibration, or from a deployer's own fit."""
    return _LOCAL in version
