"""The columns that may leave. Whatever is not listed here is never read."""

from dataclasses import dataclass, replace

import numpy as np

from riskportal.data_admin.anonymising.cells import Cells
from riskportal.data_admin.anonymising.measurements import BANDS, Bands
from scoring import inputs
from scoring.advice import Level
from scoring.catalogue import MODELS
from scoring.kinds import Choice, Floats, Input, Number, Privacy
from scoring.model import Model, Scale

DERIVED = "derived"
"""The privacy class of a column that is worked out from the rest of its released row."""


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    privacy: str
    codes: tuple[str, ...] = ()
    step: float = 0
    """What one count in a cell stands for. Zero in a column of codes."""
    unit: str = ""
    item: Input | None = None
    bands: Bands | None = None

    @property
    def is_number(self) -> bool:
        return self.step > 0

    @property
    def is_quasi_identifier(self) -> bool:
        return self.privacy == Privacy.QUASI_IDENTIFIER

    @property
    def is_guarded(self) -> bool:
        """No whole group may share a sensitive value of it."""
        return self.privacy == Privacy.SENSITIVE or self == ADVICE

    @property
    def can_be_anonymous(self) -> bool:
        """Other answers could be known, yet are too private for a whole group to show."""
        is_measured = self.bands is not None and self.item is not inputs.MEDICINES_COUNT
        return self.privacy != Privacy.SENSITIVE or self.item in EVERYDAY or is_measured

    @property
    def reason_name(self) -> str | None:
        """A number's reason for being empty has its own column, so that numbers read as such."""
        return f"{self.name}_unknown" if self.is_number and self.privacy != DERIVED else None

    def values(self, cells: Cells) -> Floats:
        """As `People` holds them: a number in its unit, or a code's position, or NaN."""
        values = np.round(cells * float(self.step or 1), 3)
        values[cells < 0] = np.nan
        return values


def _of_input(item: Input) -> Column:
    if isinstance(item, Choice):
        return Column(item.name, item.label, item.privacy, item.codes, item=item)
    assert isinstance(item, Number)  # noqa: S101  (narrows the type)
    bands = BANDS[item] if item.privacy is Privacy.SENSITIVE else None
    return Column(
        item.columns[0],
        item.label,
        item.privacy,
        step=bands.step if bands else 1,
        unit=item.units[0].symbol,
        item=item,
        bands=bands,
    )


def _of_outcome(item: Number) -> Column:
    """It has no `item`, so that no score rests on it."""
    name, label = f"outcome_{item.columns[0]}", f"{item.label}, from the practice"
    return replace(_of_input(item), name=name, label=label, item=None)


def _of_model(model: Model) -> Column:
    step = 1 if model.scale is Scale.POINTS else 0.001
    return Column(model.name, model.title, DERIVED, step=step, unit=model.scale)


PERIOD = Column("period", "When submitted", Privacy.QUASI_IDENTIFIER, step=0.25, unit="year")
PRACTICE = Column("practice", "Practice sent to", Privacy.QUASI_IDENTIFIER)
BMI = Column("bmi", "Body mass index", Privacy.QUASI_IDENTIFIER, step=0.1, unit="kg/m²")
INSTRUMENT = Column("instrument", "Latest check taken", Privacy.SENSITIVE)
ADVICE = Column("advice", "Advice level", DERIVED, tuple(level.code for level in Level))

REVEAL_SEX = (inputs.GESTATIONAL_DIABETES, inputs.LARGE_BABY, inputs.RECENT_BIRTH)
"""Men are not asked these, so they are safe only where a group shares its sex."""

RELATIVES = ("mother_diabetes", "father_diabetes", "sibling_diabetes")
"""The checks ask these, and `family_diabetes` follows from them."""

EVERYDAY = (
    inputs.DIABETES,
    inputs.INSULIN,
    inputs.HEART_DISEASE,
    inputs.STROKE,
    inputs.HIGH_BLOOD_PRESSURE,
    inputs.GENERAL_HEALTH,
    inputs.SMOKING,
    inputs.ACTIVE,
    inputs.FAMILY_DIABETES,
)
"""Facts about health that an acquaintance might well know. An anonymous release groups by them."""

_ALLOWED = (Privacy.QUASI_IDENTIFIER, Privacy.SENSITIVE)
ANSWERS = tuple(_of_input(item) for item in inputs.ALL if item.privacy in _ALLOWED)
OUTCOME_DAYS = 90
"""A practice's result counts for this long after a check, and someone may wait as long for one."""
OUTCOMES = {_of_outcome(item): item for item in (inputs.HBA1C, inputs.FASTING_GLUCOSE)}
FIGURES = tuple(_of_model(model) for model in MODELS.values() if model.for_patients)
COLUMNS = {
    column.name: column
    for column in (
        *(column for column in ANSWERS if column.is_quasi_identifier),
        BMI,
        PERIOD,
        PRACTICE,
        INSTRUMENT,
        *(column for column in ANSWERS if not column.is_quasi_identifier),
        *OUTCOMES,
        *FIGURES,
        ADVICE,
    )
}
