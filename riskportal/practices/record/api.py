"""The read-only API. A token opens its own practice's bundles, and a session opens nothing."""

from collections.abc import Sequence
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from riskportal.accounts.access import View
from riskportal.audit.log import Action, record_many
from riskportal.practices.models import ApiToken, Review
from riskportal.practices.record import feed, tokens
from riskportal.practices.record.bundle import bundle_for
from riskportal.practices.record.forms import PageForm
from riskportal.results.fhir.elements import MEDIA_TYPE, Json
from riskportal.web.shortcuts import public_link

_ISSUE_TYPES = {
    HTTPStatus.BAD_REQUEST: "invalid",
    HTTPStatus.UNAUTHORIZED: "login",
    HTTPStatus.NOT_FOUND: "not-found",
    HTTPStatus.METHOD_NOT_ALLOWED: "not-supported",
    HTTPStatus.NOT_ACCEPTABLE: "not-supported",
    HTTPStatus.TOO_MANY_REQUESTS: "throttled",
}
# Clients that also speak older FHIR versions send application/json+fhir.
_ACCEPTABLE = {MEDIA_TYPE, "application/json", "application/json+fhir", "application/*", "*/*"}


def bundles_address(request: HttpRequest) -> str:
    return public_link(request, reverse("practices:record:api_bundles"))


def _answer(resource: Json, **options: Any) -> HttpResponse:
    response = JsonResponse(resource, content_type=MEDIA_TYPE, **options)
    response["Content-Disposition"] = 'attachment; filename="api.json"'
    return response


def _takes_json(request: HttpRequest) -> bool:
    """Django's `accepts` would refuse a type that has a parameter, such as fhirVersion."""
    wanted = (request.headers.get("Accept") or "*/*").lower().split(",")
    return any(each.partition(";")[0].strip() in _ACCEPTABLE for each in wanted)


def _refusal(status: HTTPStatus, why: str, headers: dict[str, str] | None = None) -> HttpResponse:
    issue = {"severity": "error", "code": _ISSUE_TYPES[status], "diagnostics": why}
    outcome = {"resourceType": "OperationOutcome", "issue": [issue]}
    return _answer(outcome, status=status, headers=headers)


def token_required(view: View) -> View:
    @csrf_exempt  # so that a write is told why it is refused
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **rest: Any) -> HttpResponse:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        token = tokens.use(secret.strip()) if scheme.lower() == "bearer" else None
        if token is None:
            why = "Send a token that is not revoked or expired, as “Authorization: Bearer TOKEN”."
            return _refusal(HTTPStatus.UNAUTHORIZED, why, {"WWW-Authenticate": "Bearer"})
        if wait := tokens.seconds_to_wait(token):
            why = f"A token may make {tokens.REQUESTS_A_MINUTE} requests a minute."
            return _refusal(HTTPStatus.TOO_MANY_REQUESTS, why, {"Retry-After": str(wait)})
        if request.method != "GET":
            return _refusal(
                HTTPStatus.METHOD_NOT_ALLOWED, "The API is read-only.", {"Allow": "GET"}
            )
        if not _takes_json(request):
            return _refusal(HTTPStatus.NOT_ACCEPTABLE, f"The API gives only {MEDIA_TYPE}.")
        return view(request, token, **rest)

    return guarded


def _read(token: ApiToken, reviews: Sequence[Review]) -> list[Json]:
    """The log names the token, then each review that it read."""
    if reviews:
        subjects = [token.id, *(review.id for review in reviews)]
        record_many(Action.API_READ, subjects, practice_id=token.practice_id)
    return [bundle_for(review) for review in reviews]


@token_required
def bundles(request: HttpRequest, token: ApiToken) -> HttpResponse:
    form = PageForm(request.GET)
    if not form.is_valid():
        why = " ".join(str(error) for errors in form.errors.values() for error in errors)
        return _refusal(HTTPStatus.BAD_REQUEST, why)
    after, count = form.cleaned_data["after"], form.cleaned_data["_count"]
    reviews = feed.changes_after(token.practice, after, count)

    address = bundles_address(request)
    first = f"{address}?_count={count}"
    links = [{"relation": "self", "url": f"{first}&after={after}" if after else first}]
    page: Json = {"resourceType": "Bundle", "type": "searchset", "link": links}
    if reviews:
        last = feed.Position(reviews[-1].changed_at, reviews[-1].id)
        links.append({"relation": "next", "url": f"{first}&after={last}"})
        page["entry"] = [
            {"fullUrl": f"{address}/{each['id']}", "resource": each, "search": {"mode": "match"}}
            for each in _read(token, reviews)
        ]
    return _answer(page)


@token_required
def one_bundle(request: HttpRequest, token: ApiToken, key: UUID) -> HttpResponse:
    found = _read(token, list(feed.reviews_of(token.practice).filter(id=key)))
    if not found:
        return _refusal(HTTPStatus.NOT_FOUND, "This practice has no bundle with that id.")
    return _answer(found[0])
