"""FHIR's rules for HTTP: the JSON format, ETags, and an OperationOutcome for every error."""

import hashlib
import json
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers, get_conditional_response
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from riskportal.accounts.access import View
from riskportal.results.fhir.elements import MEDIA_TYPE, Json
from riskportal.web.shortcuts import public_link

BASE = "api/fhir"
_AS_A_FILE = 'attachment; filename="api.json"'
_ISSUE_TYPES: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "invalid",
    HTTPStatus.UNAUTHORIZED: "login",
    HTTPStatus.FORBIDDEN: "forbidden",
    HTTPStatus.NOT_FOUND: "not-found",
    HTTPStatus.METHOD_NOT_ALLOWED: "not-supported",
    HTTPStatus.NOT_ACCEPTABLE: "not-supported",
    HTTPStatus.GONE: "deleted",
    HTTPStatus.PRECONDITION_FAILED: "conflict",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "too-long",
    HTTPStatus.TOO_MANY_REQUESTS: "throttled",
    HTTPStatus.SERVICE_UNAVAILABLE: "transient",
}
_EXPLANATIONS: dict[int, str] = {
    HTTPStatus.NOT_FOUND: f"There is nothing here. /{BASE}/metadata says what the API serves.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The service is unavailable. Ask again after Retry-After.",
}
# Clients that also speak older FHIR versions send application/json+fhir.
_JSON = {"json", MEDIA_TYPE, "application/json", "application/json+fhir", "application/*", "*/*"}


def base_address(request: HttpRequest) -> str:
    return public_link(request, f"/{BASE}")


def _respond(resource: Json, **options: Any) -> HttpResponse:
    response = JsonResponse(resource, content_type=MEDIA_TYPE, **options)
    response["Content-Disposition"] = _AS_A_FILE
    return response


def digest(content: object) -> str:
    """A version for what has no number of its own."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def answer(request: HttpRequest, version: object, build: Callable[[], Json]) -> HttpResponse:
    """The resource is built only if the client does not hold this version already."""
    etag = f'W/"{version}"'
    indent = 2 if request.GET.get("_pretty") == "true" else None
    response = get_conditional_response(request, etag=etag) or _respond(
        build(), json_dumps_params={"indent": indent}
    )
    response["ETag"] = etag
    return response


def _outcome(status: int, why: str) -> Json:
    issue = {"severity": "error", "code": _ISSUE_TYPES.get(status, "exception"), "diagnostics": why}
    return {"resourceType": "OperationOutcome", "issue": [issue]}


def refusal(status: HTTPStatus, why: str, headers: dict[str, str] | None = None) -> HttpResponse:
    return _respond(_outcome(status, why), status=status, headers=headers)


def _takes_json(request: HttpRequest) -> bool:
    """Django's `accepts` would refuse a type that has a parameter, such as fhirVersion."""
    wanted = request.GET.get("_format") or request.headers.get("Accept") or "*/*"
    types = (each.partition(";")[0].strip() for each in wanted.lower().split(","))
    # A plus sign that was not escaped in the address arrives as a space.
    return any(each.replace(" ", "+") in _JSON for each in types)


def read_only_json(view: View) -> View:
    @csrf_exempt  # so that a write is told why it is refused
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "GET":
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED, "The API is read-only.", {"Allow": "GET"})
        if not _takes_json(request):
            return refusal(HTTPStatus.NOT_ACCEPTABLE, f"The API gives only {MEDIA_TYPE}.")
        return view(request, *args, **kwargs)

    return guarded


def operation_outcomes(get_response: View) -> View:
    """Middleware. Under the API, the site's error pages become OperationOutcomes."""

    def replace_error_page(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        status = response.status_code
        if (
            status >= HTTPStatus.BAD_REQUEST
            and f"{request.path_info}/".startswith(f"/{BASE}/")
            and response.get("Content-Type") != MEDIA_TYPE
        ):
            why = _EXPLANATIONS.get(status, f"{response.reason_phrase}.")
            response.content = json.dumps(_outcome(status, why))
            response["Content-Type"] = MEDIA_TYPE
            response["Content-Length"] = len(response.content)
            response["Content-Disposition"] = _AS_A_FILE
            add_never_cache_headers(response)
        return response

    return replace_error_page
