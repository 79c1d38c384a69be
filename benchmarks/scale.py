"""Times each kind of page with more and more results stored, nearly all at one practice.

The inbox grows in step with the rest, as if the practice had fallen ever further behind.
"""

import argparse
import io
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from django.core.management import call_command

from benchmarks import sites, stored, visiting
from benchmarks.browser import Browser

REPEATS = 29  # one browser may try 30 return codes


def pages(site: sites.Site) -> dict[str, Callable[[], object]]:
    from riskportal.accounts.models import User
    from riskportal.practices import inbox
    from riskportal.practices.models import Practice, Role
    from riskportal.practices.record import tokens
    from riskportal.results.models import Withdrawal
    from scoring.catalogue import MODELS
    from tests.staff import signed_in

    def browser_of(user: User) -> Browser:
        browser = Browser(site.port)
        browser.cookies["sessionid"] = signed_in(user).cookies["sessionid"].value
        browser.get("/return/")
        return browser

    practice = Practice.objects.get()
    member = practice.memberships.filter(role=Role.MANAGER).first()
    gp, manager = browser_of(practice.inbox_owner.user), browser_of(member.user)
    admin = browser_of(User.objects.filter(is_data_admin=True).first())
    review = practice.reviews.open().exclude(identity__identifiers={}).earliest("sent_at", "id")
    identity = review.identity

    (script,), patient, other = visiting.scripts(1, seed=4), Browser(site.port), Browser(site.port)
    check = visiting.answer(patient, script)
    code = patient.find(rb">(\w{4}-\w{4}-\w{4})<")
    patient.post(f"{check}/submit/")
    system = Browser(site.port)
    system.headers["Authorization"] = f"Bearer {tokens.create(member, 'Benchmark')}"

    ada = {"model_name": "ada", "version": MODELS["ada"].version}
    withdrawal, _ = Withdrawal.objects.get_or_create(**ada)

    def journey() -> None:
        other.post(f"{visiting.answer(other, script)}/submit/")

    searches = {
        "name": identity.family_name[:3],
        "date of birth": f"{identity.date_of_birth:%d/%m/%Y}",
        "NHS number": identity.identifier,
    }
    return {
        "home": partial(patient.get, "/"),
        "a whole check": journey,
        "result": partial(patient.get, f"{check}/result/"),
        "your data": partial(patient.get, f"{check}/your-data/"),
        "return code": partial(patient.post, "/return/", code=code),
        **{
            f"inbox: {view}": partial(gp.get, f"{practice.get_absolute_url()}?view={view}")
            for view in inbox.VIEWS
        },
        **{
            f"search: {kind}": partial(gp.post, practice.url("practices:search"), text=text)
            for kind, text in searches.items()
        },
        "scored by a withdrawn model": partial(
            gp.get, practice.url("practices:withdrawn", withdrawal.id)
        ),
        "review": partial(gp.get, review.get_absolute_url()),
        "next review": partial(gp.get, review.url("practices:next")),
        "audit log": partial(manager.get, practice.url("administration:audit_log")),
        "API, one bundle a page": partial(system.get, "/api/fhir/Bundle?_count=1"),
        **{
            f"/manage/{page}": partial(admin.get, f"/manage/{page}")
            for page in ("", "practices/", "models/", "releases/", "audit/")
        },
    }


def median_milliseconds(visits: dict[str, Callable[[], object]]) -> dict[str, float]:
    """In rounds, so that a slow spell on the machine falls on every page alike."""
    times: dict[str, list[float]] = {name: [] for name in visits}
    for turn in range(REPEATS):
        for name, visit in visits.items():
            if not (name.startswith("API") and turn % 3):  # it allows 20 requests a minute
                start = time.perf_counter()
                visit()
                times[name].append(1000 * (time.perf_counter() - start))
    return {name: statistics.median(each) for name, each in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    sizes = parser.parse_args().sizes
    with sites.product() as site:
        site.join()
        from riskportal.results.models import Result

        call_command("demo", responses=500, listed=0, seed=1, stdout=io.StringIO())
        each, copies, times = Result.objects.count(), 0, {}
        stored.keep_originals()
        for size in sizes:
            stored.add_copies(copies + 1, copies := round(size / each) - 1)
            for name, median in median_milliseconds(pages(site)).items():
                times.setdefault(name, []).append(median)

    sys.stdout.write(
        f"{'Milliseconds, with results':28}{''.join(f'{n:>11,}' for n in sizes)}  worst step\n"
    )
    for name, row in times.items():
        worst = max((after / before for before, after in pairwise(row)), default=1)
        sys.stdout.write(f"{name:28}{''.join(f'{ms:11.1f}' for ms in row)}{worst:11.2f}x\n")


if __name__ == "__main__":
    main()
