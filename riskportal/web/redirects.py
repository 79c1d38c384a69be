"""Saves a round trip by following a form's redirect here, for a script that asks (RFC 7240).

The page is what a GET of that address gives, and `Content-Location` names it. A browser that posts
a form itself still gets the redirect, because WebKit would otherwise post again on refresh.
"""

from http import HTTPStatus
from io import BytesIO
from urllib.parse import unquote, urlsplit

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse

from riskportal.web.headers import View


def follow_redirects(get_response: View) -> View:
    """Goes before the receipt, session and CSRF middleware, which then see two usual requests."""

    def follow(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or request.headers.get("Prefer") != "return=representation":
            return get_response(request)
        environ = dict(request.META)  # as it arrived, since middleware adds to it
        response = get_response(request)
        # A new cookie must reach the browser before the next page is asked for.
        if response.status_code != HTTPStatus.FOUND or response.cookies:
            return response
        address = urlsplit(response["Location"])
        if address.netloc or not address.path.startswith("/"):
            return response
        environ |= {
            "REQUEST_METHOD": "GET",
            "PATH_INFO": unquote(address.path, "latin-1"),  # as WSGI has it
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": "",
            "CONTENT_LENGTH": "",
            "wsgi.input": BytesIO(),
        }
        page = get_response(WSGIRequest(environ))
        page["Content-Location"] = response["Location"]
        return page

    return follow
