"""Which questions to ask next, and when to stop. One rule serves a page and a file.

Everyone is asked the Leicester score's items, and about past blood sugar. The other questions come
in groups, a page each. The next group is the one whose answers vary most in their effect on this
person's risk of undiagnosed diabetes. Asking stops when the rest are unlikely to change the advice
and would not move the figure far.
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
from scoring.fitted.adjustment import adjustment_in_force
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES, blood_test_threshold, equation
from scoring.kinds import Choice, Input, Mask
from scoring.logistic import logistic
from scoring.model import excluded
from scoring.people import People

SETTLED_DEVIATIONS = 2.0
"""The advice is settled this many standard deviations of the unasked answers from the threshold."""
WORTH_ASKING = 0.0025
"""A group is asked even so if it typically moves the risk this far. Both were chosen on NHANES
1999–2012, to keep the AUC well within 0.003 of asking every group."""

_STOP = -1


@dataclass(frozen=True)
class Topic:
    """What one question asks about."""

    name: str
    inputs: tuple[Input, ...]


_SCREENING = factors.FACTORS[UNDIAGNOSED_DIABETES.name]
_FACTORS = {factor.name: factor for read in factors.FACTORS.values() for factor in read}
_TOPICS = {name: Topic(name, factor.inputs) for name, factor in _FACTORS.items()}
TOPICS = tuple(_TOPICS.values())

_ROW = {factor.name: row for row, factor in enumerate(_SCREENING)}
_OF_EVERYONE = (
    factors.AGE,
    factors.SEX,
    factors.ETHNICITY,
    factors.RAISED_GLUCOSE,
    factors.BODY,
    factors.WAIST,
    factors.FAMILY,
    factors.HIGH_BLOOD_PRESSURE,
)
_CORE = [_ROW[factor.name] for factor in _OF_EVERYONE]
GROUPS = tuple(
    tuple(_TOPICS[factor.name] for factor in group)
    for group in (
        (factors.GENERAL_HEALTH, factors.MEDICINES, factors.CHOLESTEROL_MEDICINE),
        (factors.SMOKING, factors.ACTIVE, factors.EDUCATION),
    )
)
"""The pulse is in none, since it takes minutes. A result offers it with `remaining_topics`."""
_MEMBERS = np.array([[_TOPICS[name] in group for name in _ROW] for group in GROUPS])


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


def _choose(people: People, asked: Mask, guideline: Guideline) -> NDArray[np.intp]:
    """Each person's next group, or `_STOP`. `asked` has a row for each screening factor."""
    # With sex withheld the more cautious advice applies, and men's risk is the higher.
    cautious = _assuming(people, inputs.SEX, "male", ~people.known(inputs.SEX))
    screening = equation(UNDIAGNOSED_DIABETES)
    terms = screening.terms(cautious)
    recalibration = adjustment_in_force().of(UNDIAGNOSED_DIABETES.name)
    claims = _MEMBERS @ (terms.variance * ~asked) * recalibration.slope**2
    log_odds = recalibration.log_odds(screening.log_odds(terms))
    test_by_rule = floor_level(people, guideline) >= Level.BLOOD_TEST

    threshold = blood_test_threshold()
    distance = np.abs(log_odds - log(threshold / (1 - threshold)))
    unsettled = ~test_by_rule & (distance < SETTLED_DEVIATIONS * np.sqrt(claims.sum(axis=0)))
    risk = logistic(log_odds)
    imprecise = risk * (1 - risk) * np.sqrt(claims.max(axis=0)) > WORTH_ASKING
    has_figure = ~np.isnan(people[inputs.AGE] + people.bmi)
    go_on = has_figure & (unsettled | imprecise)
    # Nobody is sent away without a test while an unasked answer could bring in a rule.
    leaving = ~go_on & has_figure & (risk < threshold) & ~test_by_rule
    essential = np.zeros(claims.shape, dtype=bool)
    if leaving.any():
        essential[:, leaving] = _MEMBERS @ _could_raise_the_floor(
            people.take(leaving), asked[:, leaving], guideline
        )
    best = np.where(essential, np.inf, claims).argmax(axis=0)
    return np.where(go_on | essential.any(axis=0), best, _STOP)


def next_topic(person: People, asked: frozenset[Input], guideline: Guideline) -> Topic | None:
    """What to ask one person next, with the rest of its group. "I don't know" counts as asked."""
    if factor := next((each for each in _OF_EVERYONE if each.inputs[0] not in asked), None):
        return _TOPICS[factor.name]
    rows = np.array([[factor.inputs[0] in asked] for factor in _SCREENING])
    group = _choose(person, rows, guideline)[0]
    return None if group == _STOP else next(t for t in GROUPS[group] if t.inputs[0] not in asked)


def remaining_topics(person: People, asked: frozenset[Input]) -> list[Topic]:
    """Every unasked topic that could move one of this person's figures, most telling first."""
    variances: dict[str, float] = {}
    for model in FITTED:
        if excluded(person, model.exclusions)[0]:
            continue
        terms = equation(model).terms(person)
        for row, factor in enumerate(equation(model).factors):
            if terms.unanswered[row, 0] and factor.inputs[0] not in asked:
                variances[factor.name] = variances.get(factor.name, 0) + terms.variance[row, 0]
    return [_TOPICS[name] for name in sorted(variances, key=lambda name: -variances[name])]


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
    asked[_CORE] |= ~leaves
    rows = np.flatnonzero(~leaves)
    while rows.size:
        so_far = _showing(people.take(rows), dict(zip(_ROW, asked[:, rows], strict=True)))
        chosen = _choose(so_far, asked[:, rows], guideline)
        rows = rows[chosen != _STOP]
        asked[:, rows] |= _MEMBERS[chosen[chosen != _STOP]].T
    shown = dict.fromkeys(_FACTORS, leaves) | dict(zip(_ROW, asked | leaves, strict=True))
    return _showing(people, shown), asked.sum(axis=0)
