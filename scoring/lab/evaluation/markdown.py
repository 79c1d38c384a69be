"""The cards and their parts as Markdown, for the terminal and for docs/model-cards.md."""

from collections.abc import Iterable
from textwrap import fill

from scoring.fitted.card_wording import CREDIT
from scoring.fitted.cards import Card, Cards, Rival, Screening, Shortening, Yield


def _table(titles: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [titles, " | ".join("---" for _ in titles.split("|"))]
    lines += [" | ".join(map(str, row)) for row in rows]
    return "\n".join(f"| {line} |" for line in lines)


def _text(paragraph: str) -> str:
    return fill(paragraph, 100, break_on_hyphens=False)


def _p(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def _yield(result: Yield) -> str:
    return f"{result.tested:.1%} / {result.found:.1%}"


def _against_point_scores(rivals: tuple[Rival, ...]) -> list[str]:
    if not rivals:
        return ["Too few people answered the point scores' main items to compare them."]
    rows = ((row.title, f"{row.auc:.3f}", f"{row.lead:.3f}", _p(row.p_value)) for row in rivals)
    return [
        _text(
            f"In the {rivals[0].people:,} who answered the point scores' main items, the "
            f"model's AUC is {rivals[0].our_auc:.3f}."
        ),
        _table("Point score | AUC | The model's lead | p", rows),
    ]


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
        _text(
            f"**AUC {card.auc:.3f}** in {card.people:,} people with {card.cases:,} "
            f"cases. Observed/expected {card.observed_expected:.2f}; calibration slope "
            f"{card.calibration_slope:.2f}."
        ),
        _table("Answers | AUC | Observed/expected | Range holds the full figure", variants),
        *_against_point_scores(card.rivals),
        _table("Group | People | Cases | AUC | ADA's AUC | p | Observed/expected", subgroups),
    ]


def referral_tables(screening: Screening) -> list[str]:
    rows = (
        (row.label, row.cases, _yield(row.model), _yield(row.policy), _yield(row.ada))
        for row in (screening.everyone, *screening.groups)
    )
    return [
        _text(
            f"The threshold is {screening.threshold * 1000:.0f} in 1,000. Moved to find as many "
            f"cases as the ADA test, the model needs {screening.model_tests_per_ada_test:.2f} "
            f"times its blood tests, and the whole policy "
            f"{screening.policy_tests_per_ada_test:.2f} times. Each cell is the share of people "
            "tested / the share of cases found."
        ),
        _table("Group | Cases | Model alone | Whole policy | ADA at 5 points", rows),
    ]


def adaptive_tables(adaptive: Shortening) -> list[str]:
    asked = f"median {adaptive.median_questions:g}, mean {adaptive.mean_questions:.1f}"
    rows = (
        ("Risk questions", adaptive.questions_in_full, asked),
        ("AUC", f"{adaptive.full_auc:.3f}", f"{adaptive.short_auc:.3f}"),
        ("Tested / found, whole policy", _yield(adaptive.full), _yield(adaptive.short)),
    )
    return [
        _text(
            f"{adaptive.same_advice:.1%} get the same advice as from the full questionnaire, pulse "
            f"included, and {adaptive.six_or_fewer:.0%} answer six risk questions or fewer."
        ),
        _table("Questionnaire | Full | Adaptive", rows),
    ]


def _card(card: Card) -> list[str]:
    words = card.wording
    about = (
        ("Population", words.population),
        ("Outcome", words.outcome),
        ("Data", words.data),
        ("Limits", " ".join(words.limits)),
    )
    levels = " and ".join(
        f"{level.observed_expected:.2f} in {level.years}" for level in card.shipped_level
    )
    return [
        f"## {card.title}",
        _table(f"`{card.name}` | Version `{card.version}`", about),
        *accuracy_tables(card),
        _text(f"The shipped fit, whose level these years set, has observed/expected {levels}."),
    ]


def document(cards: Cards) -> str:
    curve = (
        (f"{point.threshold * 1000:.0f}", _yield(point.model), _yield(point.policy))
        for point in cards.screening.curve
    )
    blocks = [
        "# Model cards",
        _text(f"`./run evaluate --nhanes DIR` writes this page. {CREDIT}"),
        _text(
            f"The shipped models are fitted on every year. Unless it says otherwise, a figure is "
            f"for the same fit made on {cards.fitted_on} and tested on {cards.tested_on}, with no "
            "measurement but height, weight and waist. Figures are unweighted, brackets hold 95% "
            "intervals, and p is from DeLong's test. [Fitting](fitting.md) gives the method."
        ),
        *(block for card in cards.models for block in _card(card)),
        "## The blood-test threshold",
        f"### Chosen on {cards.fitted_on}, tested on {cards.tested_on}",
        *referral_tables(cards.held_out_screening),
        f"### As shipped, in {cards.tested_on}",
        *referral_tables(cards.screening),
        _table("Threshold in 1,000 | Model alone | Whole policy", curve),
        "## The adaptive questionnaire",
        *adaptive_tables(cards.adaptive),
    ]
    return "\n\n".join(blocks) + "\n"
