"""The server's memory over many whole journeys, one in fifty of which fetches its letter."""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from benchmarks import sites, visiting
from benchmarks.browser import Browser
from benchmarks.visiting import Script

CLIENTS, READINGS, LETTER_EVERY = 4, 10, 50


def megabytes(root: int) -> float:
    """Resident memory of the launcher and all that it started, apart from PostgreSQL."""
    listing = subprocess.check_output(["ps", "-eo", "pid=,ppid=,rss=,comm="], text=True)
    processes = [line.split(maxsplit=3) for line in listing.splitlines()]
    family = {str(root)}
    for _generation in range(2):
        family |= {
            pid for pid, parent, _, name in processes if parent in family and "postgres" not in name
        }
    return sum(int(size) for pid, _, size, _ in processes if pid in family) / 1024


def visit(port: int, people: list[Script]) -> None:
    browser = Browser(port)
    for number, script in enumerate(people):
        check = visiting.answer(browser, script)
        browser.post(f"{check}/submit/")
        if number % LETTER_EVERY == 0:
            browser.get(f"{check}/letter.pdf")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--journeys", type=int, default=10_000)
    batch = parser.parse_args().journeys // READINGS
    with sites.product() as site, ThreadPoolExecutor(CLIENTS) as pool:
        site.join()
        for reading in range(1, READINGS + 1):
            people = visiting.scripts(batch, seed=reading)
            shares = [people[client::CLIENTS] for client in range(CLIENTS)]
            list(pool.map(visit, [site.port] * CLIENTS, shares))
            sys.stdout.write(f"After {reading * batch:6,} journeys: {megabytes(site.pid):.0f} MB\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
