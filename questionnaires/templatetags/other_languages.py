"""What someone who reads another language is told where we have only English."""

from typing import Any

from django import template

from questionnaires.catalogue import TRANSLATED_INSTRUMENTS
from questionnaires.instrument import Instrument
from questionnaires.presenters import PresentedAdvice, in_words
from riskportal.languages.catalogues import in_english, is_translating, noting_gaps
from riskportal.languages.middleware import language_of
from riskportal.languages.offered import OFFERED
from riskportal.languages.urgent import urgent_rules

register = template.Library()


@register.filter
def will_be_in_english(instrument: Instrument) -> bool:
    return is_translating() and instrument not in TRANSLATED_INSTRUMENTS


@register.inclusion_tag("languages/urgent_advice.html", takes_context=True)
def urgent_advice_in_their_language(
    context: template.Context, advice: PresentedAdvice, more: list[PresentedAdvice] | None = None
) -> dict[str, Any]:
    """The one exception to a page in one language, since this advice cannot wait for a reader."""
    request = context.get("request")
    language = OFFERED.last.get(language_of(request) if request else context.get("reads") or "")
    if is_translating() or not language:
        return {}
    cards = [_checked_lines(each, language.code) for each in (advice, *(more or ()))]
    return {"language": language, "cards": [lines for lines in cards if lines]}


def _checked_lines(advice: PresentedAdvice, code: str) -> list[str]:
    """Leaves out a line with no checked translation, or that today's rule words differently."""
    rules = [rule for rule in urgent_rules() if rule.name == advice["rule"]]
    with in_english():
        sources = {in_words(text): text for rule in rules for text in rule.patient_texts}
    lines = []
    for shown in (advice["action"], advice["deadline"], advice["reason"], *advice["steps"]):
        with noting_gaps(code) as gaps:
            line = in_words(sources[shown]) if shown in sources else ""
        if line and not gaps:
            lines.append(line)
    return lines
