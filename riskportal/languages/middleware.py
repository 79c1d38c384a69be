"""Shows each public page wholly in the visitor's language, or else wholly in English."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from riskportal.languages import names
from riskportal.languages.catalogues import in_english, noting_gaps
from riskportal.languages.offered import nearest_offered
from riskportal.web.headers import View

PARAMETER = "language"
NEVER_TRANSLATED = ("/staff/", "/practice/", "/manage/", "/api/", "/health/")
_READS = "riskportal.language"


def language_of(request: HttpRequest) -> str:
    """What the visitor reads, though this page may be in English. Blank for English."""
    return str(request.META.get(_READS, ""))


def has_chosen(request: HttpRequest) -> bool:
    return PARAMETER in request.GET or settings.LANGUAGE_COOKIE_NAME in request.COOKIES


def _first_offered(codes: list[str]) -> str:
    for code in filter(None, codes):
        if names.is_english(code):
            return settings.LANGUAGE_CODE
        if offered := nearest_offered(code):
            return offered
    return ""


def translate_pages(get_response: View) -> View:
    """Goes last, because it runs the view a second time for a page that has a gap.

    A form that changes something redirects, and a redirect is never made again. Nor is a failure,
    whose view may be half done: its page chooses its own language.
    """

    def translate_page(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(NEVER_TRANSLATED):
            return get_response(request)
        chosen = _first_offered([request.GET.get(PARAMETER, "")])
        accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
        remembered = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        code = chosen or _first_offered(
            [remembered, *(each for each, weight in accepted if weight)]
        )
        if not code or names.is_english(code):
            with in_english():  # a sentence takes twice as long to look up with no language active
                response = get_response(request)
        else:
            request.META[_READS] = code
            with noting_gaps(code) as gaps:
                response = get_response(request)
            has_failed = response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
            if gaps and "Location" not in response and not has_failed:
                response = get_response(request)
        if chosen:
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                chosen,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return translate_page
