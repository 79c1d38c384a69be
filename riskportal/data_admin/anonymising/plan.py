"""What an admin asks for, and whether it can be given."""

from collections.abc import Collection
from dataclasses import dataclass

from riskportal.data_admin.anonymising.columns import (
    ADVICE,
    COLUMNS,
    DERIVED,
    INSTRUMENT,
    REVEAL_SEX,
    Column,
)
from riskportal.data_admin.anonymising.responses import Responses
from scoring import inputs
from scoring.catalogue import MODELS
from scoring.fitted.models import FITTED

LOWEST_K = 5
FEWEST_GROUPS = 4
"""With fewer, knowing that someone took part is nearly knowing their group."""


class Refusal(ValueError):  # noqa: N818
    """No release or file can be made. The message is for the admin."""


class TooFew(Refusal):
    """Waiting for more people is the only remedy, short of smaller groups."""


@dataclass(frozen=True)
class Plan:
    k: int = LOWEST_K
    columns: Collection[str] | None = None
    """Names from `COLUMNS`, of which those that nobody was asked are skipped; or the usual ones."""
    region: str | None = None
    """The service's SCORE2 region, for working figures and advice out again."""
    withdrawn: Collection[str] = ()
    """The models that may give no figure, and on which no advice may rest."""

    def __post_init__(self) -> None:
        if self.k < LOWEST_K:
            raise Refusal(f"Groups must hold at least {LOWEST_K} people. Choose a larger size.")
        if unknown := sorted(set(self.columns or ()) - set(COLUMNS)):
            raise Refusal(f"These columns cannot be released: {', '.join(unknown)}.")

    def columns_for(self, responses: Responses) -> list[Column]:
        if len(responses) < (fewest := FEWEST_GROUPS * self.k):
            raise TooFew(
                f"Too few people to hide anyone among: groups of {self.k} need at least {fewest} "
                "people who are in no earlier release. Try again when more have answered."
            )
        wanted = _usual(responses) if self.columns is None else set(self.columns)
        wanted -= set(self.withdrawn)
        if wanted & {item.name for item in REVEAL_SEX}:
            wanted.add(inputs.SEX.name)
        chosen = [column for name, column in responses.columns.items() if name in wanted]
        known = {column.item for column in chosen} | ({inputs.REGION} if self.region else set())
        return [c for c in chosen if c.name not in MODELS or known >= set(MODELS[c.name].needs)]


def _usual(responses: Responses) -> set[str]:
    """Every answer, the advice, our models, and the point score of any instrument taken."""
    answers = {name for name, column in responses.columns.items() if column.privacy != DERIVED}
    scores = responses.columns[INSTRUMENT.name].codes
    return {*answers, *scores, *(model.name for model in FITTED), ADVICE.name}
