"""The language switcher, and the attributes that say what language a page is in."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template.base import FilterExpression, Parser, Token
from django.utils.translation import get_language, gettext

from riskportal.languages import names
from riskportal.languages.catalogues import is_translating, noting_gaps, wholly_in
from riskportal.languages.middleware import NEVER_TRANSLATED, PARAMETER, language_of
from riskportal.languages.offered import OFFERED, Language, nearest_offered

register = template.Library()


class Link(NamedTuple):
    code: str
    name: str
    address: str


@register.simple_tag
def page_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


@register.simple_tag
def page_direction() -> str:
    return names.direction(page_language()) if is_translating() else "ltr"


class WhollyIn(template.Node):
    def __init__(self, code: FilterExpression, nodelist: template.NodeList) -> None:
        self.code, self.nodelist = code, nodelist

    def render(self, context: template.Context) -> str:
        code = self.code.resolve(context)
        offered = code and not names.is_english(code) and nearest_offered(code)
        return wholly_in(offered or settings.LANGUAGE_CODE, lambda: self.nodelist.render(context))


@register.tag("wholly_in")
def wholly_in_tag(parser: Parser, token: Token) -> WhollyIn:
    """A part of a letter in a language of its own. It is in English unless that one is offered."""
    _, code = token.split_contents()
    nodelist = parser.parse(["endwholly_in"])
    parser.delete_first_token()
    return WhollyIn(parser.compile_filter(code), nodelist)


@register.simple_tag
def translated_into() -> Language | None:
    """Nothing on a page in English."""
    return OFFERED.get().get(page_language()) if is_translating() else None


@register.simple_tag(takes_context=True)
def language_switcher(context: template.Context, *, fresh: bool = True) -> dict[str, Any] | None:
    """Unless it is `fresh` it does not ask the database, which may be down."""
    request = context.get("request")
    if not request or request.path.startswith(NEVER_TRANSLATED):
        return None
    if not (offered := OFFERED.get() if fresh else OFFERED.last):
        return None
    reads = language_of(request)
    missed = None if is_translating() else offered.get(reads)
    return {
        "links": list(_links(request, offered)),
        "reads": reads or settings.LANGUAGE_CODE,
        "missed": missed,
        "apology": missed and _only_in_english(missed),
    }


def _links(request: HttpRequest, offered: dict[str, Language]) -> Iterator[Link]:
    own_names = {code: language.own_name for code, language in offered.items()}
    query = request.GET.copy()
    for code, name in {settings.LANGUAGE_CODE: "English", **own_names}.items():
        query[PARAMETER] = code
        yield Link(code, name, f"?{query.urlencode()}")


def _only_in_english(language: Language) -> str:
    with noting_gaps(language.code) as gaps:
        words = gettext("This page is only in English.")
    return "" if gaps else words


register.filter("language_name_in_english", names.in_english)
