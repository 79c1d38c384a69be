"""Django limits a form's fields, but would store a file of any size from anyone."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.headers import View


def limit_uploads(get_response: View) -> View:
    def refuse_if_too_large(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        size = int(length) if length.isdecimal() else 0
        if request.content_type == "multipart/form-data" and (
            size > settings.STAFF_UPLOAD_MAX_SIZE
            or (size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and request.user.is_anonymous)
        ):
            return render(request, "400.html", status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return get_response(request)

    return refuse_if_too_large
