"""Refuses a body by its stated size, unread. Django would store a file of any size from anyone."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.web.headers import View


def limit_uploads(get_response: View) -> View:
    def refuse_if_too_large(request: HttpRequest) -> HttpResponse:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        size = int(length) if length.isdecimal() else 0
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        is_upload = request.content_type == "multipart/form-data"
        if size > most and is_upload and request.user.is_authenticated:
            most = settings.STAFF_UPLOAD_MAX_SIZE
        if size > most:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return render(request, "413.html", {"most": most}, status=status)
        return get_response(request)

    return refuse_if_too_large
