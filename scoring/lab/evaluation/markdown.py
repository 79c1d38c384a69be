"""The cards and their parts as Markdown, for the terminal and for docs/model-cards.md."""

from collections.abc import Iterable, Sequence
from textwrap import fill

from scoring.fitted.card_wording import CREDIT
from scoring.fitted.cards import Card, Cards, Pattern, Rival, Screening, Shortening, Yield

OUTSIDE = "## Outside the US"
"""The cards' last section, which is written from other data."""
_THRESHOLDS_SHOWN = (0.01, 0.03, 0.05, 0.1)  # the admins' planner has the whole curve


def table(titles: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [titles, " | ".join("---" for _ in titles.split("|"))]
    lines += [" | ".join(map(str, row)) for row in rows]
    return "\n".join(f"| {line} |" for line in lines)


def paragraph(paragraph: str) -> str:
    return fill(paragraph, 100, break_on_hyphens=False)


def _p(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def _yield(result: Yield) -> str:
    return f"{result.tested:.1%} / {result.found:.1%}"


def _against_point_scores(rivals: tuple[Rival, ...]) -> list[str]:
    if not rivals:
        return ["Too few people answered the point scores' main items to compare them."]
    rows = ((f"`{row.name}`", f"{row.auc:.3f}", f"{row.lead:.3f}") for row in rivals)
    return [
        paragraph(
            f"In the {rivals[0].people:,} who answered the point scores' main items, the "
            f"model's AUC is {rivals[0].our_auc:.3f}."
        ),
        table("Point score | AUC | The model's lead", rows),
    ]


def _auc_with(pattern: Pattern) -> str:
    if pattern.auc_with_figure == pattern.auc.value:
        return f"{pattern.auc:.3f}"
    return f"{pattern.auc:.3f}; {pattern.auc_with_figure:.3f} in those given a figure"


def _with_measurements(patterns: tuple[Pattern, ...]) -> list[str]:
    rows = (
        (
            *(row.label, row.cases, f"{row.auc_without:.3f}", _auc_with(row)),
            *(f"{row.observed_expected:.2f}", f"{row.calibration_slope:.2f}"),
            f"{row.tests_per_ada_test:.2f}",
        )
        for row in patterns
    )
    titles = (
        "Measurements | Cases | AUC without | AUC with | "
        "Observed/expected | Slope | Tests per ADA test"
    )
    return [table(titles, rows)] if patterns else []


def accuracy_tables(card: Card) -> list[str]:
    variants = (
        (row.label, f"{row.auc:.3f}", f"{row.observed_expected:.2f}", f"{row.in_range:.0%}")
        for row in card.variants
    )
    subgroups = (
        (
            *(row.label, f"{row.people:,}", row.cases, f"{row.auc:.3f}"),
            *(f"{row.ada_auc:.3f}", _p(row.p_value), f"{row.observed_expected:.2f}"),
        )
        for row in card.subgroups
    )
    return [
        paragraph(
            f"**AUC {card.auc:.3f}** in {card.people:,} people with {card.cases:,} "
            f"cases. Observed/expected {card.observed_expected:.2f}; calibration slope "
            f"{card.calibration_slope:.2f}."
        ),
        table("Answers | AUC | Observed/expected | Range holds the full figure", variants),
        *_with_measurements(card.patterns),
        *_against_point_scores(card.rivals),
        table("Group | People | Cases | AUC | ADA's AUC | p | Observed/expected", subgroups),
    ]


def referral_tables(screening: Screening) -> list[str]:
    rows = (
        (row.label, row.cases, _yield(row.model), _yield(row.policy), _yield(row.ada))
        for row in (screening.everyone, *screening.groups)
    )
    return [
        paragraph(
            f"The threshold is {screening.threshold * 1000:.0f} in 1,000. Moved to find as many "
            f"cases as the ADA test, the model needs {screening.model_tests_per_ada_test:.2f} "
            f"times its blood tests, and the whole policy "
            f"{screening.policy_tests_per_ada_test:.2f} times. Each cell is the share of people "
            "tested / the share of cases found."
        ),
        table("Group | Cases | Model alone | Whole policy | ADA at 5 points", rows),
    ]


def adaptive_tables(adaptive: Shortening) -> list[str]:
    asked = f"median {adaptive.median_questions:g}, mean {adaptive.mean_questions:.1f}"
    rows = (
        ("Risk questions", adaptive.questions_in_full, asked),
        ("AUC", f"{adaptive.full_auc:.3f}", f"{adaptive.short_auc:.3f}"),
        ("Tested / found, whole policy", _yield(adaptive.full), _yield(adaptive.short)),
    )
    return [
        paragraph(
            f"{adaptive.same_advice:.1%} get the same advice as from every question but the "
            f"pulse, and {adaptive.eight_or_fewer:.0%} answer only the eight asked of everyone."
        ),
        table("Questionnaire | Full | Adaptive", rows),
    ]


def _limits(card: Card, shared: Sequence[str]) -> str:
    return " ".join(limit for limit in card.wording.limits if limit not in shared)


def _about(card: Card, shared_limits: Sequence[str]) -> dict[str, str]:
    words = card.wording
    return {
        "Population": words.population,
        "Outcome": words.outcome,
        "Data": words.data,
        "Other limits": _limits(card, shared_limits),
    }


def _card(card: Card, first: Card, shared_limits: Sequence[str]) -> list[str]:
    said = {} if card is first else _about(first, shared_limits)
    about = (
        (topic, f"As `{first.name}`." if text == said.get(topic) else text)
        for topic, text in _about(card, shared_limits).items()
    )
    levels = " and ".join(
        f"{level.observed_expected:.2f} in {level.years}" for level in card.shipped_level
    )
    forecasts = [(f.years, f"{f.by_latest_two:.2f}", f"{f.by_trend:.2f}") for f in card.forecasts]
    drift = "Observed/expected, with the level from earlier cycles | The latest two | The trend"
    return [
        f"## {card.title}",
        table(f"`{card.name}` | Version `{card.version}`", about),
        *accuracy_tables(card),
        *([table(drift, forecasts)] if forecasts else []),
        paragraph(f"The shipped fit, which has seen these years, has observed/expected {levels}."),
    ]


def document(cards: Cards) -> str:
    curve = (
        (f"{point.threshold * 1000:.0f}", _yield(point.model), _yield(point.policy))
        for point in cards.screening.curve
        if point.threshold in _THRESHOLDS_SHOWN
    )
    first = cards.models[0]
    shared_limits = [
        limit
        for limit in first.wording.limits
        if all(limit in card.wording.limits for card in cards.models)
    ]
    blocks = [
        "# Model cards",
        paragraph(f"`./run evaluate --nhanes DIR` writes this page. {CREDIT}"),
        paragraph(
            f"The shipped models are fitted on every year. Unless it says otherwise, a figure is "
            f"for the same fit made on {cards.fitted_on} and tested on {cards.tested_on}, with no "
            "measurement but height, weight and waist. Figures are unweighted, brackets hold 95% "
            "intervals, and p is from DeLong's test. A random glucose is from people who had not "
            "fasted, with a meter's error added. A glucose in the diabetes range gets a referral "
            "and no figure, so it ranks highest and is left out of calibration. "
            "[Fitting](fitting.md) gives the method."
        ),
        paragraph(f"Each model has these limits. {' '.join(shared_limits)}"),
        *(block for card in cards.models for block in _card(card, first, shared_limits)),
        "## The blood-test threshold",
        f"### Chosen on {cards.fitted_on}, tested on {cards.tested_on}",
        *referral_tables(cards.held_out_screening),
        *(
            paragraph(
                f"That policy is `nice`. Under `{each.guideline}`, the whole policy gives "
                f"{_yield(each.held_out_screening.everyone.policy)}."
            )
            for each in cards.other_guidelines
        ),
        f"### As shipped, in {cards.tested_on}",
        *referral_tables(cards.screening),
        table("Threshold in 1,000 | Model alone | With the screening rules", curve),
        "## The adaptive questionnaire",
        *adaptive_tables(cards.adaptive),
    ]
    return "\n\n".join(blocks) + "\n"
