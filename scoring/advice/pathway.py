"""Which advice applies. Each instrument declares its pathway, and a file has `FILE`."""

from dataclasses import dataclass
from enum import StrEnum

from scoring.model import Model


class Purpose(StrEnum):
    """The question that the person came with. A rule names the purposes that it serves."""

    SCREENING = "screening"
    BLOOD_RESULTS = "blood_results"
    DIABETES_TYPE = "diabetes_type"
    HEART_RISK = "heart_risk"
    FILE = "file"  # a practice's list, which may hold anyone


WITH_SCORES = (Purpose.SCREENING, Purpose.FILE)
BEFORE_DIAGNOSIS = (Purpose.SCREENING, Purpose.BLOOD_RESULTS, Purpose.FILE)
EVERYWHERE = tuple(Purpose)


@dataclass(frozen=True)
class Pathway:
    purpose: Purpose
    score: Model | None = None
    """The instrument's own point score. It is always shown, and a high one means a test."""

    def __post_init__(self) -> None:
        if self.score is None:
            return
        if self.purpose is not Purpose.SCREENING or not self.score.for_patients:
            raise ValueError(f"{self.score.name} cannot advise on the {self.purpose} pathway")
        if self.score.test_from is None:
            raise ValueError(f"{self.score.name} needs `test_from`, the score that means a test")


FILE = Pathway(Purpose.FILE)
