"""Times a campaign through the real pages: list to links, letters, and each page at two sizes."""

import argparse
import re
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone

from benchmarks import sites
from benchmarks.browser import Browser

REPEATS = 15


class Staff(Browser):
    """The inbox owner of a practice of their own, who starts a campaign."""

    def __init__(self, site: sites.Site, name: str, size: int) -> None:
        from riskportal.practices.demo.campaign import as_csv, make_list
        from tests.staff import make_practice, signed_in

        super().__init__(site.port)
        self.connection.timeout = 600
        self.practice = make_practice(f"{name} {size}")
        self.list = as_csv(line for line, _ in make_list(Random(1), size, timezone.localdate()))
        client = signed_in(self.practice.inbox_owner.user)
        self.cookies["sessionid"] = client.cookies["sessionid"].value

    def start_campaign(self) -> None:
        address = self.practice.url("practices:campaigns:new")
        self.get(address)
        fields = {
            "csrfmiddlewaretoken": self.cookies["csrftoken"],
            "name": "Benchmark",
            "file": SimpleUploadedFile("list.csv", self.list),
        }
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Content-Type": MULTIPART_CONTENT, "Cookie": cookies}
        self.connection.request("POST", address, encode_multipart(BOUNDARY, fields), headers)
        page = self.connection.getresponse().read().decode()
        sent = re.findall(r'name="(ticket|campaign_name|save)" value="([^"]+)"', page)
        self.post(f"{address}check/", **dict(sent))
        self.campaign = self.practice.campaigns.get()

    def invite(self, number: int) -> None:
        self.post(self.campaign.url("invite"), number=number, counted_in="patients", invited=0)

    def wait_for_the_inbox(self) -> None:
        while self.campaign.participants.filter(for_inbox=True).exists():
            time.sleep(0.5)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def list_to_links(site: sites.Site, size: int) -> None:
    staff = Staff(site, "Links", size)
    saving, inviting = seconds(staff.start_campaign), seconds(partial(staff.invite, size))
    taking = seconds(partial(staff.post, staff.campaign.url("download"), view="last_invited"))
    sys.stdout.write(
        f"{size:,} patients to {len(staff.page.splitlines()) - 1:,} links: "
        f"{saving + inviting + taking:.1f} s (preview and save {saving:.1f}, "
        f"invite {inviting:.1f}, download {taking:.1f})\n"
    )
    staff.wait_for_the_inbox()


def letters(staff: Staff) -> None:
    def print_them() -> None:
        staff.post(staff.campaign.url("print"), view="last_invited")
        while b"<progress" in staff.page:
            time.sleep(1)
            staff.get(staff.address)

    taken = seconds(print_them)
    sys.stdout.write(f"{staff.campaign.print_runs.get().printed:,} letters: {taken:.1f} s\n")


def page_times(staff: Staff) -> dict[str, float]:
    from riskportal.practices.campaigns import links

    campaign, practice = staff.campaign, staff.practice
    invited = campaign.participants.filter(status="invited").first()
    views = ("act_now", "test", "no_need", "to_invite", "not_answered", "eligible")
    visits = {
        "campaigns": partial(staff.get, practice.url("practices:campaigns:index")),
        **{v: partial(staff.get, f"{campaign.get_absolute_url()}?view={v}") for v in views},
        "a patient": partial(staff.get, invited.patient.get_absolute_url()),
        "inbox": partial(staff.get, practice.get_absolute_url()),
        "search": partial(staff.post, practice.url("practices:search"), text="pat"),
        "personal link": partial(staff.get, f"/my/{links.secret_of(invited)}/"),
    }

    def mark() -> None:
        for name in ("declined", "unmark"):
            staff.post(campaign.url("mark"), participant=invited.id, mark=name, view="test")

    visits["mark and undo"] = mark
    rounds = [{name: seconds(visit) for name, visit in visits.items()} for _ in range(REPEATS)]
    return {name: 1000 * statistics.median(each[name] for each in rounds) for name in visits}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patients", type=int, default=20_000)
    parser.add_argument("--letters", type=int, default=1000)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    options, times = parser.parse_args(), []
    with sites.product() as site:
        site.join()
        for size in options.sizes:
            staff = Staff(site, "Pages", size)
            staff.start_campaign()
            staff.invite(options.letters)
            staff.wait_for_the_inbox()
            times.append(page_times(staff))
            if len(times) == 1:
                list_to_links(site, options.patients)
                letters(staff)
    sys.stdout.write(f"{'Milliseconds, with patients':28}")
    sys.stdout.write("".join(f"{size:>10,}" for size in options.sizes) + "\n")
    for name in times[0]:
        sys.stdout.write(f"{name:28}{''.join(f'{each[name]:10.1f}' for each in times)}\n")


if __name__ == "__main__":
    main()
