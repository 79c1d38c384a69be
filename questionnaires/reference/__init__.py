"""Reference pages in Markdown, generated from the declarations so that they cannot drift."""

from collections.abc import Callable
from functools import partial

from questionnaires.reference.advice import advice_page
from questionnaires.reference.flows import flows_page
from questionnaires.reference.tables import inputs_page, models_page
from scoring.advice import Options
from scoring.guidelines import GUIDELINES, NICE, load


def advice_file(guideline: str) -> str:
    return "advice.md" if guideline == NICE.name else f"advice-{guideline}.md"


PAGES: dict[str, Callable[[], str]] = {
    "inputs.md": inputs_page,
    "models.md": models_page,
    **{advice_file(name): partial(advice_page, load(name, Options())) for name in GUIDELINES},
    "flows.md": flows_page,
}
