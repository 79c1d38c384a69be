"""Sends forms as a browser does: URL-encoded, with the page's hidden fields, and maybe twice."""

from copy import deepcopy
from html.parser import HTMLParser
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.test import Client


class _HiddenFields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = {}

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and attrs.get("type") == "hidden":
            self.found[attrs["name"]] = attrs.get("value", "")


def hidden_fields(page):
    parser = _HiddenFields()
    parser.feed(page.text)
    return parser.found


def new_token(client):
    """The CSRF field of a page that this browser has just opened."""
    request = HttpRequest()
    if cookie := client.cookies.get(settings.CSRF_COOKIE_NAME):
        request.META["CSRF_COOKIE"] = cookie.value
    token = get_token(request)
    client.cookies[settings.CSRF_COOKIE_NAME] = request.META["CSRF_COOKIE"]
    return {"csrfmiddlewaretoken": token}


def copy_of(client):
    """The browser as it is now, which checks CSRF and misses what the original gets later."""
    copy = Client(enforce_csrf_checks=True, **client.defaults)
    copy.cookies = deepcopy(client.cookies)
    return copy


def send_form(client, address, fields, **options):
    body = urlencode(fields, doseq=True)
    return client.post(address, body, "application/x-www-form-urlencoded", **options)


def send_twice(client, address, fields, *, first_arrives=False):
    """Returns both responses. The browser gets the second, and perhaps the first's cookies."""
    fields = fields | new_token(client)
    client.handler.enforce_csrf_checks = True
    first = send_form(client if first_arrives else copy_of(client), address, fields)
    second = send_form(client, address, fields)
    client.handler.enforce_csrf_checks = False
    return first, second
