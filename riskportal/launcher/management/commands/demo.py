from argparse import ArgumentParser
from random import Random
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.shortcuts import resolve_url
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]
from tqdm import tqdm

from riskportal.launcher.command_line import program
from riskportal.practices import recalls
from riskportal.practices.demo import campaign, staff, visits
from riskportal.practices.demo.follow_up import FollowUp
from riskportal.practices.demo.simulate import Surgery

REFUSAL = (
    "This database holds real submissions or staff, so nothing was added. "
    "Give the demo a data folder of its own, with DATABASE_URL unset:\n"
    f"  export RISKPORTAL_DATA=~/riskportal-demo\n  {program()} demo\n  {program()}"
)


class Command(BaseCommand):
    help = "Fill an empty or demo database with a fictional practice, and print how to sign in."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--responses", type=int, default=200, metavar="N", help="checks to add (default: 200)"
        )
        parser.add_argument(
            "--listed",
            type=int,
            default=400,
            metavar="N",
            help="patients in its campaign (default: 400)",
        )
        parser.add_argument(
            "--tested",
            type=int,
            default=0,
            metavar="N",
            help="further patients with a blood result; 400 are enough for a recalibration",
        )
        parser.add_argument("--seed", type=int, help="for the patients, and not the credentials")

    def handle(
        self, *args: Any, responses: int, listed: int, tested: int, seed: int | None, **options: Any
    ) -> None:
        if responses < 0:
            raise CommandError("--responses must be 0 or more.")
        try:
            practice = staff.open_practice()
        except staff.RealDatabaseError:
            raise CommandError(REFUSAL) from None
        chance = Random(seed)
        surgery = Surgery(practice, chance)
        room = max(0, visits.INBOX - practice.reviews.open().count())
        planned = list(visits.plan_visits(chance, responses, room))
        # One person's matrices are too small to share out, and idle threads spin as they wait.
        with threadpool_limits(1):
            for visit in tqdm(planned, unit=" visits", disable=None, leave=False):
                surgery.play(visit)
            follow_up = FollowUp(practice, chance)
            for visit in tqdm(follow_up.visits(tested), unit=" tests", disable=None, leave=False):
                follow_up.play(visit)
            if listed > 0 and not practice.campaigns.exists():
                campaign.play(practice, chance, listed)
        recalls.bring_back(practice)

        site = settings.SERVICE.address
        sign_in = site + resolve_url(settings.LOGIN_URL)
        self.stdout.write(
            f"Added {responses:,} responses. {practice} has {practice.reviews.open().count()} "
            f"to review.\nStart the server with {program()}, then sign in at "
            f"{sign_in}\n"
            "When it asks for a code, use an authenticator app or one of the recovery codes.\n"
            f"Patients start at {site}{practice.url('practices:welcome')}"
        )
        for credentials in staff.fresh_credentials():
            self.stdout.write(f"\n{credentials}")
