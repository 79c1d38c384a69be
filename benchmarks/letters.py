"""A letter over HTTP beside plain WeasyPrint, and what a burst of letters does to questions."""

import argparse
import logging
import re
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from weasyprint import HTML

from benchmarks import sites, visiting
from benchmarks.visiting import Browser, Script

BURST = 16


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def finished(site: sites.Site, script: Script) -> tuple[Browser, str]:
    browser = Browser(site.port)
    check = visiting.answer(browser, script, with_script=True)
    browser.post(f"{check}/submit/")
    return browser, check


def plain_sources(check: str) -> dict[str, str]:
    """The letter as one HTML file: as we write it, and as one would before tuning it."""
    from riskportal.results.letters import STYLES, letter_source
    from riskportal.results.models import Result
    from riskportal.results.views import result_context

    result = Result.objects.get(submission=check.rpartition("/")[2])
    styles = "".join((STYLES / f"{name}.css").read_text() for name in ("letter", "standard"))
    same = letter_source("letters/result.html", result_context(result))
    same = same.replace("</head>", f"<style>{styles}</style></head>")

    def a_shape_each(path: re.Match[str]) -> str:
        return "".join(f'<path d="M{icon}"{path[2]}/>' for icon in path[1].split("M")[1:])

    plain = re.sub(r'<path d="([^"]*)"([^>]*)/>', a_shape_each, same)
    return {
        "plain WeasyPrint": plain.replace("table-layout: fixed;", ""),
        "the same, on our tuned HTML": same,
    }


def step_times(site: sites.Site, people: list[Script]) -> list[float]:
    browser = Browser(site.port)
    return [
        milliseconds(lambda script=script: visiting.answer(browser, script, with_script=True))
        / len(script)
        for script in people
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--letters", type=int, default=20)
    count = parser.parse_args().letters
    with sites.product() as site:
        site.join()
        logging.disable(logging.WARNING)
        people = visiting.scripts(count + BURST + 200, seed=2)
        times: dict[str, list[float]] = {}
        for _ in range(count):
            browser, check = finished(site, people.pop())
            ours = milliseconds(lambda b=browser, c=check: b.get(f"{c}/letter.pdf"))
            times.setdefault("riskportal, over HTTP", []).append(ours)
            for name, source in plain_sources(check).items():
                plain = milliseconds(
                    lambda s=source: HTML(string=s).write_pdf(pdf_variant="pdf/ua-1")
                )
                times.setdefault(name, []).append(plain)
        ours = statistics.median(times["riskportal, over HTTP"])
        for name, each in times.items():
            median = statistics.median(each)
            sys.stdout.write(f"{name:32}{median:6.0f} ms a letter{median / ours:6.2f}x\n")

        quiet, done = step_times(site, people[:100]), threading.Event()

        def keep_printing(visit: tuple[Browser, str]) -> None:
            while not done.is_set():
                visit[0].get(f"{visit[1]}/letter.pdf")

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
