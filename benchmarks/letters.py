"""How long a letter takes, and how much a burst of letters slows the question pages."""

import argparse
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks import sites, visiting
from benchmarks.browser import Browser
from benchmarks.visiting import Script

BURST = 16


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def finished(site: sites.Site, script: Script) -> tuple[Browser, str]:
    browser = Browser(site.port)
    check = visiting.answer(browser, script)
    return browser, check


def step_times(site: sites.Site, people: list[Script]) -> list[float]:
    browser = Browser(site.port)
    return [
        milliseconds(lambda script=script: visiting.answer(browser, script)) / len(script)
        for script in people
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--letters", type=int, default=20)
    count = parser.parse_args().letters
    with sites.product() as site:
        site.join()
        people = visiting.scripts(count + BURST + 200, seed=2)
        times = []
        for _ in range(count):
            browser, check = finished(site, people.pop())
            times.append(milliseconds(partial(browser.get, f"{check}/letter.pdf")))
        sys.stdout.write(f"A letter: median {statistics.median(times):.0f} ms\n")

        quiet, done = step_times(site, people[:100]), threading.Event()

        def keep_printing(visit: tuple[Browser, str]) -> None:
            while not done.is_set():
                try:
                    visit[0].get(f"{visit[1]}/letter.pdf")
                except RuntimeError as refusal:
                    # When most clients land on one worker, it asks the last few to try again.
                    if not str(refusal).endswith("gave 503"):
                        raise
                    done.wait(1)

        visits = [finished(site, people.pop()) for _ in range(BURST)]
        with ThreadPoolExecutor(BURST) as pool:
            printing = pool.map(keep_printing, visits)
            try:
                busy = step_times(site, people[100:200])
            finally:
                done.set()
            list(printing)
        for name, each in (("quiet", quiet), (f"while {BURST} clients fetch letters", busy)):
            median, slow = statistics.median(each), statistics.quantiles(each, n=20)[-1]
            sys.stdout.write(
                f"A step, {name}: median {median:.1f} ms, 95th centile {slow:.1f} ms\n"
            )


if __name__ == "__main__":
    main()
