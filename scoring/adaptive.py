"""Which question to ask next, and when to stop. One rule serves a page and a file.

The next question is the one whose answer varies most in its effect on this person's risk of
undiagnosed diabetes. Asking stops when the rest are unlikely to change the advice and none would
move the figure far.
"""

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from scoring import inputs, populations
from scoring.advice import FILE, Guideline, Level, floor_level
from scoring.advice.advising import floor_rank
from scoring.advice.case import Case
from scoring.fitted import factors
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES, blood_test_threshold, equation
from scoring.kinds import Choice, Floats, Input, Mask
from scoring.logistic import logistic
from scoring.model import excluded
from scoring.people import People

SETTLED_DEVIATIONS = 2.0
"""The advice is settled this many standard deviations of the unasked answers from the threshold."""
WORTH_ASKING = 0.02
"""A question is asked even so if it typically moves the risk this far."""

_STOP = -1


@dataclass(frozen=True)
class Topic:
    """One page, which counts as one question."""

    name: str
    inputs: tuple[Input, ...]


_SCREENING = factors.FACTORS[UNDIAGNOSED_DIABETES.name]
_FACTORS = {factor.name: factor for read in factors.FACTORS.values() for factor in read}
_TOPICS = {name: Topic(name, factor.inputs) for name, factor in _FACTORS.items()}
TOPICS = tuple(_TOPICS.values())

_ROW = {factor.name: row for row, factor in enumerate(_SCREENING)}
_CORE = [_ROW[f.name] for f in (factors.AGE, factors.SEX, factors.BODY, factors.RAISED_GLUCOSE)]
_ETHNICITY = _ROW[factors.ETHNICITY.name]
_WAIST = _ROW[factors.WAIST.name]
# Few people have a measurement to hand, so it must tell twice as much to come first.
_PREFERENCE = np.array([[0.5 if factor.optional_measurement else 1.0] for factor in _SCREENING])


def _assuming(people: People, item: Choice, code: str, where: Mask) -> People:
    if not where.any():
        return people
    return people.replace({item: np.where(where, item.position(code), people[item])})


def _could_raise_the_floor(people: People, asked: Mask, guideline: Guideline) -> Mask:
    """The unasked factors that a floor rule reads, if their worst answers would raise it."""
    open_to_ask = np.zeros_like(asked)
    worst = {}
    for item, value in guideline.worst_answers.items():
        row = _ROW[item.name]
        open_to_ask[row] = ~asked[row] & ~people.known(item)
        worst[item] = np.where(open_to_ask[row], value, people[item])
    if not open_to_ask.any():
        return open_to_ask
    return open_to_ask & (
        floor_rank(people.replace(worst), guideline) > floor_rank(people, guideline)
    )


def _rank(people: People, asked: Mask, guideline: Guideline) -> tuple[Floats, Mask]:
    """Each screening factor's claim to be asked next, and whether to ask anything at all.

    `asked` and the claims have a row for each factor. A claim is 0 if there is nothing to ask.
    """
    # With sex withheld the more cautious advice applies, and men's risk is the higher.
    cautious = _assuming(people, inputs.SEX, "male", ~people.known(inputs.SEX))
    screening = equation(UNDIAGNOSED_DIABETES)
    terms = screening.terms(cautious)
    variance = terms.variance * ~asked
    log_odds = screening.log_odds(terms)

    essential = np.zeros_like(asked)
    essential[_CORE] = ~asked[_CORE]
    # The floor as it would be after the answer that could raise it.
    may_be_asian = ~asked[_ETHNICITY] & ~people.known(inputs.ETHNICITY)
    floor = floor_level(_assuming(people, inputs.ETHNICITY, "south_asian", may_be_asian), guideline)
    test_by_rule = floor >= Level.BLOOD_TEST
    essential[_ETHNICITY] = may_be_asian & test_by_rule

    threshold = blood_test_threshold()
    distance = np.abs(log_odds - log(threshold / (1 - threshold)))
    unsettled = ~test_by_rule & (distance < SETTLED_DEVIATIONS * np.sqrt(variance.sum(axis=0)))
    risk = logistic(log_odds)
    claims = variance * _PREFERENCE
    imprecise = risk * (1 - risk) * np.sqrt(claims.max(axis=0)) > WORTH_ASKING
    has_figure = ~np.isnan(people[inputs.AGE] + people.bmi)
    go_on = essential.any(axis=0) | (has_figure & (unsettled | imprecise))
    # Nobody is sent away without a test while an unasked answer could bring in a rule.
    leaving = ~go_on & has_figure & (risk < threshold) & ~test_by_rule
    if leaving.any():
        essential[:, leaving] = _could_raise_the_floor(
            people.take(leaving), asked[:, leaving], guideline
        )
    # A waist comes last among these, because it needs a tape measure.
    essential[_WAIST] &= essential.sum(axis=0) == 1
    return np.where(essential, np.inf, claims), go_on | essential.any(axis=0)


def _choose(people: People, asked: Mask, guideline: Guideline) -> NDArray[np.intp]:
    claims, go_on = _rank(people, asked, guideline)
    return np.where(go_on, claims.argmax(axis=0), _STOP)


def _asked_rows(asked: frozenset[Input]) -> Mask:
    return np.array([[factor.inputs[0] in asked] for factor in _SCREENING])


def next_topic(person: People, asked: frozenset[Input], guideline: Guideline) -> Topic | None:
    """What to ask one person next, or None to stop. "I don't know" counts as asked."""
    rows = _asked_rows(asked)
    # The core comes first whatever the answers, so there is nothing to weigh until it is asked.
    core = [row for row in _CORE if not rows[row, 0]]
    row = core[0] if core else _choose(person, rows, guideline)[0]
    return None if row == _STOP else _TOPICS[_SCREENING[row].name]


def remaining_topics(person: People, asked: frozenset[Input], guideline: Guideline) -> list[Topic]:
    """Every unasked topic that could move one of this person's figures, most telling first."""
    claims = _rank(person, _asked_rows(asked), guideline)[0][:, 0]
    first = {f.name: claim for f, claim in zip(_SCREENING, claims, strict=True) if claim > 0}
    variances = dict.fromkeys(first, 0.0)
    for model in FITTED:
        if excluded(person, model.exclusions)[0]:
            continue
        terms = equation(model).terms(person)
        for row, factor in enumerate(equation(model).factors):
            if terms.unanswered[row, 0] and factor.inputs[0] not in asked:
                variances[factor.name] = variances.get(factor.name, 0) + terms.variance[row, 0]

    def order(name: str) -> tuple[float, float]:
        claim = first.get(name, 0.0)
        return -claim, 0.0 if claim == np.inf else -variances[name]

    return [_TOPICS[name] for name in sorted(variances, key=order)]


def _showing(people: People, shown: dict[str, Mask]) -> People:
    """The same people, with each named factor's answers hidden except where it is shown."""
    return people.replace(
        {
            item: np.where(rows, people.given(item), np.nan)
            for name, rows in shown.items()
            for item in _FACTORS[name].sources
            if people.has_column(item)
        }
    )


def answer_adaptively(people: People, guideline: Guideline) -> tuple[People, NDArray[np.int64]]:
    """Hide the risk answers that the short questionnaire would not have asked for; count the rest.

    Whom screening does not describe leave after age and sex, and nothing of theirs is hidden.
    """
    # The advice reads an age at diagnosis with no type as type 2, and needs all their answers.
    leaves = excluded(people, populations.SCREENING) | Case(people, FILE, guideline.cut_offs).type2
    asked = np.zeros((len(_SCREENING), len(people)), dtype=bool)
    asked[[_ROW[factors.AGE.name], _ROW[factors.SEX.name]]] = True
    rows = np.flatnonzero(~leaves)
    while rows.size:
        so_far = _showing(people.take(rows), dict(zip(_ROW, asked[:, rows], strict=True)))
        chosen = _choose(so_far, asked[:, rows], guideline)
        rows = rows[chosen != _STOP]
        asked[chosen[chosen != _STOP], rows] = True
    shown = dict.fromkeys(_FACTORS, leaves) | dict(zip(_ROW, asked | leaves, strict=True))
    return _showing(people, shown), asked.sum(axis=0)
