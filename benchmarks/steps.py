"""Saved questionnaire steps a second: the product and its two peers, in turns, in one run."""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from operator import truediv

import psycopg
from psycopg.conninfo import make_conninfo

from benchmarks import sites, visiting
from benchmarks.browser import Browser
from benchmarks.visiting import Script

CLIENTS = 4
PEER_PAGES = 10
Journey = Callable[[Browser], int]
"""Makes one visit, and returns the steps that it saved."""


def ours(people: Iterator[Script], browser: Browser, *, finish: bool) -> int:
    script = next(people)
    check = visiting.answer(browser, script)
    if finish:
        browser.post(f"{check}/submit/")
        browser.find(rb"(Your risk)")
    return len(script)


def wizard(browser: Browser) -> int:
    browser.arrive()
    browser.get("/wizard/")
    for step in range(PEER_PAGES):
        browser.post("/wizard/", **{"wizard-current_step": step, f"{step}-answer": "yes"})
    browser.find(rb"(Finished)")
    return PEER_PAGES


def survey(browser: Browser) -> int:
    browser.arrive()
    browser.get("/1/")
    for _ in range(PEER_PAGES):
        browser.post(browser.address, **{browser.find(rb'name="(question_\d+)"'): "yes"})
    if not browser.address.startswith("/confirm/"):
        raise RuntimeError("The survey did not finish")
    return PEER_PAGES


def steps_a_second(port: int, journey: Journey, journeys: int) -> float:
    def client(_: int) -> int:
        browser = Browser(port)
        return sum(journey(browser) for _ in range(journeys // CLIENTS))

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        return sum(pool.map(client, range(CLIENTS))) / (time.perf_counter() - start)


def start_peers(site: sites.Site, stack: ExitStack) -> dict[str, int]:
    """Two workers of each kind, so that each peer can be given its better figure."""
    with psycopg.connect(site.database_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE peers")
    url = make_conninfo(site.database_url, dbname="peers")
    environment = {**os.environ, "PEER_DATABASE_URL": url}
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--journeys", type=int, default=100, help="in each turn")
    parser.add_argument("--turns", type=int, default=11)
    options = parser.parse_args()
    with ExitStack() as stack:
        site = stack.enter_context(sites.product())
        site.join()
        people = iter(visiting.scripts(4 * options.journeys * (options.turns + 1), seed=1))
        peers = {"formtools wizard": wizard, "django-survey-and-report": survey}
        contestants: dict[str, tuple[int, Journey]] = {
            f"riskportal, {extent}": (
                site.port,
                partial(ours, people, finish=finish),
            )
            for extent, finish in (("to the last answer", False), ("to the result", True))
        }
        for kind, port in start_peers(site, stack).items():
            contestants |= {f"{name} ({kind})": (port, visit) for name, visit in peers.items()}

        rates: dict[str, list[float]] = {name: [] for name in contestants}
        for turn in range(options.turns + 1):
            for name, (port, journey) in contestants.items():
                rate = steps_a_second(port, journey, options.journeys)
                if turn:  # the first warms up
                    rates[name].append(rate)

    medians = {name: statistics.median(each) for name, each in rates.items()}
    best = [max((name for name in rates if peer in name), key=medians.get) for peer in peers]
    sys.stdout.write(f"{'':48}steps/s  (range)    x wizard  x survey\n")
    for name, rate in medians.items():
        spread = f"({min(rates[name]):.0f}-{max(rates[name]):.0f})"
        # Within each turn, since a shared machine's speed drifts from one to the next.
        ratios = [statistics.median(map(truediv, rates[name], rates[peer])) for peer in best]
        sys.stdout.write(f"{name:48}{rate:7.0f}  {spread:11}{ratios[0]:8.2f}{ratios[1]:10.2f}\n")


if __name__ == "__main__":
    main()
