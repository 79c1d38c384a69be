"""Django's sessions, users and messages, for every page but those of the public's checks."""

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse

from riskportal.headers import View


def sessions_outside_checks(get_response: View) -> View:
    """A check is the same whoever is signed in, and is what is asked for most."""
    with_session = SessionMiddleware(AuthenticationMiddleware(MessageMiddleware(get_response)))

    def route(request: HttpRequest) -> HttpResponse:
        is_check = request.path_info.startswith("/check/")
        return (get_response if is_check else with_session)(request)  # type: ignore[return-value]

    return route
