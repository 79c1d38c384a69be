"""Reference pages in Markdown, generated from the declarations so that they cannot drift."""

from collections.abc import Callable
from functools import partial

from questionnaires.reference.advice import advice_page
from questionnaires.reference.flows import flows_page
from questionnaires.reference.tables import inputs_page, models_page
from scoring.advice import Options
from scoring.guidelines import load

PAGES: dict[str, Callable[[], str]] = {
    "inputs.md": inputs_page,
    "models.md": models_page,
    "advice.md": advice_page,
    "advice-ada.md": partial(advice_page, load("ada", Options())),
    "flows.md": flows_page,
}
