"""A light stand-in for a browser, and made-up people for it to answer as."""

import http.client
import random
import re
import time
import zlib
from urllib.parse import urlencode

Script = list[tuple[str, dict[str, object]]]
"""Each question's key, and what to send for it."""


class Browser:
    """Keeps its connection and cookies, follows redirects, and fails on any other status."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookies: dict[str, str] = {}
        self.headers: dict[str, str] = {}
        self.address = ""
        self.page = b""
        self.last_used = 0.0

    def arrive(self) -> None:
        """As a new visitor, with no cookies and a new connection."""
        self.cookies.clear()
        self.connection.close()

    def get(self, address: str) -> None:
        self._request("GET", address, None)

    def post(self, address: str, **fields: object) -> None:
        token = {"csrfmiddlewaretoken": self.cookies["csrftoken"]}
        self._request("POST", address, urlencode(token | fields))

    def find(self, pattern: bytes) -> str:
        return re.search(pattern, self.page)[1].decode()

    def _request(self, method: str, address: str, body: str | None) -> None:
        headers = self.headers | {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }
        if time.monotonic() - self.last_used > 1:  # the server drops idle connections
            self.connection.close()
        self.connection.request(method, address, body, headers)
        response = self.connection.getresponse()
        content, self.last_used = response.read(), time.monotonic()
        for cookie in response.headers.get_all("Set-Cookie", ()):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if response.status == http.client.FOUND:
            return self.get(response.headers["Location"].partition("#")[0])
        if response.status != http.client.OK:
            raise RuntimeError(f"{method} {address} gave {response.status}")
        self.address = response.headers.get("Content-Location", address)
        self.page = (
            zlib.decompress(content, 31) if response.headers["Content-Encoding"] else content
        )
        return None


def scripts(count: int, seed: int) -> list[Script]:
    """Everyone differs, so that no cache in the product can know a journey in advance."""
    from questionnaires.catalogue import DIABETES_RISK
    from questionnaires.flow import replay
    from questionnaires.forms import form_for
    from tests.visitors import AT_RISK, HEALTHY, fields_for

    chance, made = random.Random(seed), []
    for _ in range(count):
        height, bmi = chance.gauss(169, 9), min(max(chance.gauss(28, 5), 18), 50)
        person = {name: chance.choice((HEALTHY, AT_RISK)).get(name) for name in AT_RISK} | {
            "age": chance.randint(20, 80),
            "height_cm": round(height, 1),
            "weight_kg": round(bmi * (height / 100) ** 2, 1),
            "waist_cm": round(25 + 2.5 * bmi + chance.gauss(0, 4)),
        }
        saved, script = {}, []
        while (path := replay(DIABETES_RISK, saved)).next:
            fields = {name: str(value) for name, value in fields_for(path.next, person).items()}
            form = form_for(path.next, saved, path.record, fields)
            form.full_clean()
            saved |= form.answers()
            script.append((path.next.key, fields))
        made.append(script)
    return made


def answer(browser: Browser, script: Script, *, with_script: bool) -> str:
    """Answer every question as a new visitor, and return the address of the check."""
    browser.arrive()
    browser.get("/check/diabetes-risk/")
    direct = "?direct" if with_script else ""
    browser.post(browser.address + direct)
    check = browser.address.partition("/q/")[0]
    for key, fields in script:
        if browser.address != f"{check}/q/{key}/":
            raise RuntimeError(f"Expected to be asked {key}, at {browser.address}")
        browser.post(browser.address + direct, page=key, **fields)
    return check
