"""Whole checks, from the start page to the scored result, beside two peers, in turns.

The peers serve CANRISK's 12 questions and store the answers. They score nothing.
"""

import argparse
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from operator import truediv

import psycopg
from playwright.sync_api import sync_playwright
from psycopg.conninfo import make_conninfo

from benchmarks import sites, visiting
from benchmarks.browser import Browser
from benchmarks.peers.canrisk import QUESTIONS
from benchmarks.visiting import Script
from benchmarks.waiting import seconds_waited

CLIENTS = 4
OURS = {"riskportal, CANRISK": "canrisk", "riskportal, main check": "diabetes-risk"}
WIZARD, SURVEY = "formtools wizard", "django-survey-and-report"
Journey = Callable[[Browser], object]
Figures = dict[str, list[float]]
"""Each contestant's figure in each turn."""


def ours(slug: str, people: Iterator[Script], browser: Browser) -> None:
    visiting.answer(browser, next(people), slug)


def wizard(browser: Browser) -> None:
    browser.arrive()
    browser.get("/wizard/")
    for step in range(len(QUESTIONS)):
        browser.post("/wizard/", **{"wizard-current_step": step, f"{step}-answer": 0})
    browser.find(rb"(Finished)")


def survey(browser: Browser) -> None:
    browser.arrive()
    browser.get("/1/")
    for _ in QUESTIONS:
        name = browser.find(rb'name="(question_\d+)"')
        browser.post(browser.address, **{name: browser.find(rb'question_\d+" value="(.+?)"')})
    if not browser.address.startswith("/confirm/"):
        raise RuntimeError("The survey did not finish")


def checks_a_second(port: int, journey: Journey, each: int) -> float:
    def client(_: int) -> None:
        browser = Browser(port)
        for _ in range(each):
            journey(browser)

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(client, range(CLIENTS)))
    return CLIENTS * each / (time.perf_counter() - start)


def start_peers(site: sites.Site, stack: ExitStack) -> dict[str, int]:
    """Two workers of each kind, so that each peer can be given its better figure."""
    with psycopg.connect(site.database_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE peers")
    url = make_conninfo(site.database_url, dbname="peers")
    static = stack.enter_context(tempfile.TemporaryDirectory())
    environment = {**os.environ, "PEER_DATABASE_URL": url, "PEER_STATIC_ROOT": static}
    environment.pop("DJANGO_SETTINGS_MODULE")
    subprocess.run([sys.executable, "-m", "benchmarks.peers.prepare"], env=environment, check=True)
    ports = {}
    for kind, threads in (("sync", 1), ("gthread", 4)):
        with socket.create_server(("127.0.0.1", 0)) as free:
            ports[kind] = free.getsockname()[1]
        options = [f"--bind=127.0.0.1:{ports[kind]}", "--workers=2", f"--threads={threads}"]
        quiet = ["--log-level=warning", "--no-control-socket", "--preload"]
        command = ["-m", "gunicorn", *options, *quiet, "benchmarks.peers.site"]
        stack.enter_context(sites.running(command, environment))
    time.sleep(5)
    return ports


def server_rates(port: int, peer_ports: dict[str, int], turns: int, each: int) -> Figures:
    contestants: dict[str, tuple[int, Journey]] = {}
    for name, slug in OURS.items():
        people = iter(visiting.scripts(CLIENTS * each * (turns + 1), seed=1, slug=slug))
        contestants[name] = port, partial(ours, slug, people)
    for kind, peer_port in peer_ports.items():
        contestants[f"{WIZARD} ({kind})"] = peer_port, wizard
        contestants[f"{SURVEY} ({kind})"] = peer_port, survey
    rates: Figures = {name: [] for name in contestants}
    for _ in range(turns + 1):
        for name, contestant in contestants.items():
            rates[name].append(checks_a_second(*contestant, each))
    return {name: each_turn[1:] for name, each_turn in rates.items()}  # the first warms up


def waiting_times(port: int, peer_port: int, turns: int) -> Figures:
    site, peers = f"http://127.0.0.1:{port}", f"http://127.0.0.1:{peer_port}"
    people = {name: visiting.scripts(turns, seed=2, slug=slug) for name, slug in OURS.items()}
    first_options = [None] * len(QUESTIONS)
    waits: Figures = defaultdict(list)
    with sync_playwright() as playwright:
        visit = partial(
            seconds_waited, playwright.chromium.launch(executable_path=shutil.which("chromium"))
        )
        for turn in range(turns):
            for name, slug in OURS.items():
                pages = [{}, *(fields for _, fields in people[name][turn])]
                check = partial(visit, f"{site}/check/{slug}/", pages, "Your result")
                waits[name].append(check())
                waits[f"{name}, no script"].append(check(scripts=False))
            waits[WIZARD].append(visit(f"{peers}/wizard/", first_options, "Finished"))
            waits[SURVEY].append(visit(f"{peers}/1/", first_options, "Survey submitted"))
    return waits


def report(title: str, figures: Figures) -> None:
    medians = {name: statistics.median(each) for name, each in figures.items()}
    best = [max((n for n in figures if peer in n), key=medians.get) for peer in (WIZARD, SURVEY)]
    sys.stdout.write(f"\n{title:38} median  (range)       x wizard  x survey\n")
    for name, each in figures.items():
        spread = f"({min(each):.1f}-{max(each):.1f})"
        # Within each turn, since a shared machine's speed drifts from one to the next.
        ratios = "".join(
            f"{statistics.median(map(truediv, each, figures[peer])):10.2f}" for peer in best
        )
        sys.stdout.write(f"{name:38}{medians[name]:7.1f}  {spread:12}{ratios}\n")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checks", type=int, default=6, help="by each client in each turn")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--browser-turns", type=int, default=3)
    options = parser.parse_args()
    with ExitStack() as stack:
        site = stack.enter_context(sites.product())
        site.join()
        peers = start_peers(site, stack)
        report("Checks a second", server_rates(site.port, peers, options.turns, options.checks))
        waits = waiting_times(site.port, peers["gthread"], options.browser_turns)
        report("Seconds waited on a slow connection", waits)


if __name__ == "__main__":
    main()
