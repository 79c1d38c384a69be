"""A light stand-in for a browser, which keeps its connection and cookies."""

import re
import ssl
import time
import zlib
from http import HTTPStatus
from http.client import HTTPConnection, HTTPMessage, HTTPSConnection
from pathlib import Path
from urllib.parse import urlencode

Fields = dict[str, object]


class Browser:
    def __init__(self, port: int, certificate: Path | None = None, *, source: str = "") -> None:
        self.headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        # Binding slows a new connection, which a sync worker needs for each request.
        options = {"timeout": 60, "source_address": (source, 0) if source else None}
        if certificate:
            context = ssl.create_default_context(cafile=certificate)
            self.connection = HTTPSConnection("localhost", port, context=context, **options)
            self.headers["Origin"] = f"https://localhost:{port}"
        else:
            self.connection = HTTPConnection("127.0.0.1", port, **options)
        self.cookies: dict[str, str] = {}
        self.address = ""
        self.page = b""
        self.last_used = 0.0

    def arrive(self) -> None:
        """As a new visitor, with no cookies and a new connection."""
        self.cookies.clear()
        self.connection.close()

    def get(self, address: str) -> None:
        self._visit(address, None)

    def post(self, address: str, **fields: object) -> None:
        self._visit(address, fields)

    def find(self, pattern: bytes) -> str:
        return re.search(pattern, self.page)[1].decode()

    def send(self, address: str, fields: Fields | None = None) -> tuple[int, HTTPMessage]:
        """One request, which is a POST if it has fields."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        token = {"csrfmiddlewaretoken": self.cookies.get("csrftoken")}
        method, body = ("GET", None) if fields is None else ("POST", urlencode(token | fields))
        if time.monotonic() - self.last_used > 1:  # the server drops idle connections
            self.connection.close()
        self.connection.request(method, address, body, self.headers | {"Cookie": cookies})
        response = self.connection.getresponse()
        content, self.last_used = response.read(), time.monotonic()
        headers = response.headers
        for cookie in headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        self.page = zlib.decompress(content, 31) if headers["Content-Encoding"] else content
        return response.status, headers

    def _visit(self, address: str, fields: Fields | None) -> None:
        """Follow redirects, and fail on anything but a page."""
        status, headers = self.send(address, fields)
        if status == HTTPStatus.FOUND:
            self.get(headers["Location"].partition("#")[0])
        elif status == HTTPStatus.OK:
            self.address = address
        else:
            raise RuntimeError(f"{address} gave {status}")
