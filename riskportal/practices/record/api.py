"""The read-only API. A token opens its own practice's bundles, and a session opens nothing."""

from collections.abc import Sequence
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from riskportal.accounts.access import View
from riskportal.audit.log import Action, record_many
from riskportal.practices.models import ApiToken, Review
from riskportal.practices.record import feed, tokens
from riskportal.practices.record.bundle import bundle_for
from riskportal.practices.record.capabilities import capability_statement
from riskportal.practices.record.http import answer, base_address, digest, read_only_json, refusal
from riskportal.practices.record.questionnaires import all_versions
from riskportal.practices.record.search import BundleSearch, QuestionnaireSearch
from riskportal.results.fhir.elements import Json, pruned


def bundles_address(request: HttpRequest) -> str:
    return f"{base_address(request)}/Bundle"


def token_required(view: View) -> View:
    @csrf_exempt  # so that a write is told why it is refused
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **rest: Any) -> HttpResponse:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        token = tokens.use(secret.strip()) if scheme.lower() == "bearer" else None
        if token is None:
            why = "Send a token that is not revoked or expired, as “Authorization: Bearer TOKEN”."
            return refusal(HTTPStatus.UNAUTHORIZED, why, {"WWW-Authenticate": "Bearer"})
        if wait := tokens.seconds_to_wait(token):
            why = f"A token may make {tokens.REQUESTS_A_MINUTE} requests a minute."
            return refusal(HTTPStatus.TOO_MANY_REQUESTS, why, {"Retry-After": str(wait)})
        return view(request, token, **rest)

    return guarded


def _read(request: HttpRequest, token: ApiToken, changes: Sequence[feed.Change]) -> list[Json]:
    """The log names the token, then each review that it read."""
    if reviews := [each.id for each in changes if isinstance(each, Review)]:
        record_many(Action.API_READ, [token.id, *reviews], practice_id=token.practice_id)
    return [bundle_for(each, request) for each in changes]


def _links(request: HttpRequest, count: int, last: object) -> dict[str, QueryDict]:
    """The next page is the same search, after the last entry of this one."""
    this, following = request.GET.copy(), request.GET.copy()
    this["_count"] = following["_count"] = str(count)
    following["after"] = str(last)
    return {"self": this, "next": following} if last else {"self": this}


def _searchset(address: str, links: dict[str, QueryDict], found: list[Json]) -> Json:
    page: Json = pruned(
        {
            "resourceType": "Bundle",
            "type": "searchset",
            "link": [
                {"relation": relation, "url": f"{address}?{query.urlencode()}"}
                for relation, query in links.items()
            ],
            "entry": [
                {"fullUrl": f"{address}/{one['id']}", "resource": one, "search": {"mode": "match"}}
                for one in found
            ],
        }
    )
    return page


@read_only_json
def metadata(request: HttpRequest) -> HttpResponse:
    """Open to all, since a client asks for it before it signs in."""
    statement = capability_statement(base_address(request))
    return answer(request, digest(statement), lambda: statement)


@token_required
@read_only_json
def bundles(request: HttpRequest, token: ApiToken) -> HttpResponse:
    search = BundleSearch(request.GET)
    if not search.is_valid():
        return refusal(HTTPStatus.BAD_REQUEST, search.problems)
    after, count = search.cleaned_data["after"], search.cleaned_data["_count"]
    changes = feed.changes_after(token.practice, after, count, search.condition)
    links = _links(request, count, feed.Position.of(changes[-1]) if changes else None)
    version = digest([(str(each.id), each.version) for each in changes])
    address = bundles_address(request)
    return answer(
        request, version, lambda: _searchset(address, links, _read(request, token, changes))
    )


@token_required
@read_only_json
def one_bundle(request: HttpRequest, token: ApiToken, key: UUID) -> HttpResponse:
    if review := feed.reviews_of(token.practice).filter(id=key).first():
        return answer(request, review.version, lambda: _read(request, token, [review])[0])
    if token.practice.erased_reviews.filter(id=key).exists():
        return refusal(HTTPStatus.GONE, "This result was erased.")
    return refusal(HTTPStatus.NOT_FOUND, "This practice has no bundle with that id.")


@token_required
@read_only_json
def questionnaires(request: HttpRequest, token: ApiToken) -> HttpResponse:
    search = QuestionnaireSearch(request.GET)
    if not search.is_valid():
        return refusal(HTTPStatus.BAD_REQUEST, search.problems)
    matching, count = list(filter(search.matches, all_versions())), search.cleaned_data["_count"]
    links = _links(request, count, matching[count - 1].id if len(matching) > count else None)
    found = [each.resource() for each in matching[:count]]
    page = _searchset(f"{base_address(request)}/Questionnaire", links, found)
    return answer(request, digest(page), lambda: page)


@token_required
@read_only_json
def one_questionnaire(request: HttpRequest, token: ApiToken, key: str) -> HttpResponse:
    version = next((each for each in all_versions() if each.id == key), None)
    if version is None:
        return refusal(HTTPStatus.NOT_FOUND, "There is no Questionnaire with that id.")
    found = version.resource()
    return answer(request, found["meta"]["versionId"], lambda: found)
