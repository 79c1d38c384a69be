"""What an admin asks for, and whether it can be given."""

from collections.abc import Collection
from dataclasses import dataclass

from riskportal.data_admin.anonymising.columns import (
    ADVICE,
    ANSWERS,
    COLUMNS,
    DERIVED,
    INSTRUMENT,
    OUTCOMES,
    RELATIVES,
    REVEAL_SEX,
    Column,
)
from riskportal.data_admin.anonymising.responses import Responses
from scoring import inputs
from scoring.catalogue import MODELS
from scoring.fitted.models import FITTED
from scoring.kinds import Input

LOWEST_K = 5
FEWEST_GROUPS = 4
"""With fewer, knowing that someone took part is nearly knowing their group."""

COMPACT = (
    *("age", "sex", "ethnicity", "height_cm", "weight_kg", "bmi", "waist_cm"),
    *("diabetes", "family_diabetes", "high_blood_pressure", "hba1c_mmol_mol"),
    *(column.name for column in OUTCOMES),
)
"""The usual answers in an anonymous release. Each one more would blur the rest."""


class Refusal(ValueError):  # noqa: N818
    """No release or file can be made. The message is for the admin."""


class TooFew(Refusal):
    """Waiting for more people is the only remedy, short of smaller groups."""


@dataclass(frozen=True)
class Plan:
    k: int = LOWEST_K
    columns: Collection[str] | None = None
    """Names from `COLUMNS`, of which those that nobody was asked are skipped; or the usual ones."""
    is_extract: bool = False
    """Health answers leave as given, so an acquaintance may be able to single out a row."""
    region: str | None = None
    """The service's SCORE2 region, for working figures and advice out again."""
    withdrawn: Collection[str] = ()
    """The models that may give no figure, and on which no advice may rest."""

    def __post_init__(self) -> None:
        if self.k < LOWEST_K:
            raise Refusal(f"Groups must hold at least {LOWEST_K} people. Choose a larger size.")
        if unknown := sorted(set(self.columns or ()) - set(COLUMNS)):
            raise Refusal(f"These columns cannot be released: {', '.join(unknown)}.")
        private = [name for name in self.columns or () if not COLUMNS[name].can_be_anonymous]
        if private and not self.is_extract:
            raise Refusal(
                f"An anonymous release cannot hold {', '.join(private)}. "
                "Choose other columns, or ask for an extract."
            )

    @property
    def inputs_needed(self) -> list[Input]:
        """Reading these is enough. Some lie behind other columns."""
        usual = COLUMNS if self.is_extract else COMPACT
        wanted = {*(self.columns or usual), *RELATIVES, "sex", "height_cm", "weight_kg"}
        return [column.item for column in ANSWERS if column.item and column.name in wanted]

    def columns_for(self, responses: Responses) -> list[Column]:
        if len(responses) < (fewest := FEWEST_GROUPS * self.k):
            raise TooFew(
                f"Too few people to hide anyone among: groups of {self.k} need at least {fewest} "
                f"people who agreed to {'extracts' if self.is_extract else 'research'}, are in no "
                "earlier release and await no blood test. Try again when more have answered."
            )
        wanted = self._usual(responses) if self.columns is None else set(self.columns)
        wanted -= set(self.withdrawn)
        if wanted & {item.name for item in REVEAL_SEX}:
            wanted.add(inputs.SEX.name)
        chosen = [column for name, column in responses.columns.items() if name in wanted]
        known = {column.item for column in chosen} | ({inputs.REGION} if self.region else set())
        return [c for c in chosen if c.name not in MODELS or known >= set(MODELS[c.name].needs)]

    def _usual(self, responses: Responses) -> set[str]:
        """An extract has every answer, the advice, and the point score of any instrument taken."""
        ours = {model.name for model in FITTED}
        if not self.is_extract:
            return {*COMPACT, *ours}
        answers = {name for name, column in responses.columns.items() if column.privacy != DERIVED}
        return {*answers, *responses.columns[INSTRUMENT.name].codes, *ours, ADVICE.name}
