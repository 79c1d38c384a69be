"""Reference pages in Markdown, generated from the declarations so that they cannot drift."""

from questionnaires.reference.advice import advice_page
from questionnaires.reference.flows import flows_page
from questionnaires.reference.tables import inputs_page, models_page

PAGES = {
    "inputs.md": inputs_page,
    "models.md": models_page,
    "advice.md": advice_page,
    "flows.md": flows_page,
}
