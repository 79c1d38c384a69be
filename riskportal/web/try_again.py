"""A page that turns a request away for now, and can send it again with nothing retyped."""

import math
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

# Pages under this address take codes and new passwords. Any staff page may ask for a password.
_CREDENTIALS = "/staff/"


def try_again_page(
    request: HttpRequest, template: str, status: HTTPStatus, wait_seconds: int
) -> HttpResponse:
    context = {"kept": _fields_to_keep(request), "minutes": math.ceil(wait_seconds / 60)}
    response = render(request, template, context, status=status)
    response["Retry-After"] = wait_seconds
    add_never_cache_headers(response)
    return response


def _fields_to_keep(request: HttpRequest) -> list[tuple[str, str]]:
    # Otherwise this page would put a good token on a form that another site had forged.
    is_ours = getattr(request, "csrf_processing_done", False)
    if not is_ours or request.path.startswith(_CREDENTIALS) or request.FILES:
        return []
    return [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if "password" not in name
    ]
