"""Made-up people for the fault drill, who press "Try again" and remember what was acknowledged."""

import html
import http.client
import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple, Self

import django
import psycopg

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from benchmarks.browser import Browser, Fields  # noqa: E402
from tests.deployments import eventually  # noqa: E402
from tests.visitors import AT_RISK, fields_on, question_at, questions_in  # noqa: E402

PEOPLE = 8
MOST_SECONDS = 180
HIDDEN = re.compile(r'type="hidden" name="(.*?)" value="(.*?)"')


class Site(NamedTuple):
    port: int
    certificate: Path | None = None


@dataclass
class Crowd:
    site: Site
    saved: list[tuple[str, str]] = field(default_factory=list)
    submitted: list[str] = field(default_factory=list)
    calm_pages: list[float] = field(default_factory=list)
    last_save_began: float = 0
    retries: int = 0

    def __enter__(self) -> Self:
        self.give_up = time.monotonic() + MOST_SECONDS
        self.leaving = False
        self.pool = ThreadPoolExecutor(PEOPLE)
        self.people = [self.pool.submit(self._keep_checking) for _ in range(PEOPLE)]
        eventually(lambda: self.submitted or any(person.done() for person in self.people))
        return self

    def __exit__(self, *error: object) -> None:
        self.leaving = True
        if any(error):
            self.give_up = 0
        self.pool.shutdown()
        for person in self.people:
            person.result()

    def seconds_to_recover(self) -> float:
        # PostgreSQL's backends can finish a statement or two after their parent is killed.
        began = time.monotonic()
        eventually(lambda: self.last_save_began > began + 0.1)
        return time.monotonic() - began

    def audit(self, database_url: str) -> str:
        with psycopg.connect(database_url) as connection:
            rows = connection.execute(
                "SELECT id::text, answers, (SELECT count(*) FROM results_result r"
                " WHERE r.submission_id = s.id) FROM questionnaires_submission s"
            ).fetchall()
        answers = {key: given for key, given, _ in rows}
        results = {key: count for key, _, count in rows}
        # A lost answer would be asked for again, and so be acknowledged twice.
        lost = len(self.saved) - len(set(self.saved))
        lost += sum(name not in answers.get(key, {}) for key, name in self.saved)
        wrong = sum(results.get(key) != 1 for key in self.submitted)
        summary = (
            f"  {len(self.saved)} answers, {lost} lost; {len(self.submitted)} submissions, "
            f"{wrong} missing or doubled; {self.retries} retries, {len(self.calm_pages)} from the "
            f"503 page, the slowest in {max(self.calm_pages, default=0):.1f} s"
        )
        if lost or wrong:
            raise SystemExit(summary)
        return summary

    def _keep_checking(self) -> None:
        while not self.leaving:
            self._do_a_check(Browser(*self.site))

    def _do_a_check(self, browser: Browser) -> None:
        self._insist(browser, "/check/diabetes-risk/")
        check = self._insist(browser, "/check/diabetes-risk/", {}).partition("q/")[0]
        key = check.split("/")[3]
        while question := question_at(address := self._insist(browser, check)):
            self._insist(browser, address)
            fields = fields_on(questions_in("diabetes-risk", browser.page.decode()), AT_RISK)
            self._insist(browser, address, fields)
            given = [item.name for item in question.inputs if item.name in fields]
            self.saved.append((key, (given or [question.inputs[0].name])[0]))
        self._insist(browser, f"{check}submit/", {})
        self.submitted.append(key)

    def _insist(self, browser: Browser, address: str, fields: Fields | None = None) -> str:
        """Returns where the answer redirects to."""
        while (began := time.monotonic()) < self.give_up:
            try:
                with closing(browser.connection):
                    status, headers = browser.send(address, fields)
                text = browser.page.decode()
            except (OSError, http.client.HTTPException):
                status, text = HTTPStatus.SERVICE_UNAVAILABLE, ""
            if status == HTTPStatus.FOUND or (status, fields) == (HTTPStatus.OK, None):
                if fields:
                    self.last_save_began = max(began, self.last_save_began)
                return headers.get("Location", "")
            if status != HTTPStatus.SERVICE_UNAVAILABLE:
                raise RuntimeError(f"{address} answered {status}")
            if "hard to wake" in text:
                self.calm_pages.append(time.monotonic() - began)
                # Only what the page kept is sent again.
                kept = {name: html.unescape(value) for name, value in HIDDEN.findall(text)}
                fields = None if fields is None else dict(kept)
            self.retries += 1
            time.sleep(0.2)
        raise TimeoutError(address)
