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
from pathlib import Path

from django.conf import settings
from django.template.loader import render_to_string
from weasyprint import HTML

from benchmarks import sites, visiting
from benchmarks.browser import Browser
from benchmarks.visiting import Script

BURST = 16
LETTER = "letters/result.html"
PLAIN_STYLES = Path(__file__).parent / "peers" / "letter.css"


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
    """The letter as one HTML file: as one would write it before tuning it, and as we do."""
    from riskportal.results.letters import STYLES, letter_source
    from riskportal.results.models import Result
    from riskportal.results.templatetags.icon_array import icon_array
    from riskportal.results.views import result_context

    context = result_context(Result.objects.get(submission=check.rpartition("/")[2]))

    def a_shape_each(path: re.Match[str]) -> str:
        return "".join(f'<path d="M{icon}"{path[2]}/>' for icon in path[1].split("M")[1:])

    def outlines(_: re.Match[str]) -> str:
        figures = icon_array(context["headline"]["risk"]["count"])
        picture = render_to_string("results/parts/icon_array.html", figures).strip()
        return re.sub(r'<path d="([^"]*)"([^>]*)/>', a_shape_each, picture)

    plain = render_to_string(LETTER, {"service": settings.SERVICE, **context})
    plain = re.sub(r"<svg.*</svg>", outlines, plain, flags=re.DOTALL)
    sheets = [STYLES / f"{name}.css" for name in ("letter", "standard")]
    return {
        "plain WeasyPrint": styled(plain, [PLAIN_STYLES]),
        "the same, on our tuned HTML": styled(letter_source(LETTER, context), sheets),
    }


def styled(source: str, sheets: list[Path]) -> str:
    styles = "".join(sheet.read_text() for sheet in sheets)
    return source.replace("</head>", f"<style>{styles}</style></head>")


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
