"""Previewing and freezing a release."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from questionnaires.models import Submission, Withdrawal
from riskportal.data_admin.anonymising import COLUMNS, LOWEST_K, Plan, Refusal, safe_count
from riskportal.data_admin.anonymising.plan import FEWEST_GROUPS
from riskportal.data_admin.anonymising.releasing import Outcome, anonymise
from riskportal.data_admin.anonymising.responses import Responses
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases import files, outcomes, pool, reading

State = Release.State
Watcher = Callable[[int], object]
"""Is told the percentage that is done."""

NEWCOMERS = FEWEST_GROUPS * LOWEST_K
ATTEMPTS = 3
_READING = 60  # per cent of the time


def preview_cut_off() -> datetime:
    """Previews share one set of responses until many people are new, so none shows one arrive."""
    previews = Release.objects.filter(state__in=[State.PREVIEWING, State.PREVIEWED])
    last: datetime | None = previews.aggregate(last=Max("answered_by"))["last"]
    if last:
        since = Submission.objects.filter(for_research=True, submitted_at__gt=last)
        if since.values("person").distinct()[:NEWCOMERS].count() < NEWCOMERS:
            return last
    return timezone.now()


def _anonymised(release: Release, watch: Watcher) -> Outcome:
    def reach(percent: float) -> None:
        if int(percent) != release.percent_done:
            release.change(percent_done=int(percent))
            watch(release.percent_done)

    plan = Plan(
        release.k,
        release.columns,
        release.is_extract,
        settings.SERVICE.region,
        Withdrawal.current_models(),
    )
    size = pool.gather(release.answered_by, is_extract=plan.is_extract)
    results = outcomes.first_results(release.answered_by)
    awaiting = outcomes.hold_back_awaiting(release.answered_by, results)
    batches = reading.batches(size, plan.inputs_needed, results, lambda d: reach(_READING * d))
    responses = Responses.read(batches)
    reach(_READING)
    outcome = anonymise(responses, plan)
    outcome.frozen.facts["awaiting_test"] = safe_count(awaiting, plan.k)
    return outcome


def _describe(release: Release, outcome: Outcome, state: str, **more: object) -> None:
    left_out = [COLUMNS[name].label for name in outcome.true_of_everyone]
    release.change(state=state, facts=outcome.frozen.facts, true_of_everyone=left_out, **more)


@transaction.atomic
def _commit(release: Release, outcome: Outcome) -> None:
    files.keep_rows(release, outcome.frozen)
    pool.mark_released(outcome.held_back.to_pylist(), is_extract=release.is_extract)
    number = Release.objects.aggregate(last=Max("number", default=0))["last"] + 1
    now = timezone.now()
    outcome.frozen.facts.update({"number": number, "frozen_on": str(timezone.localdate(now))})
    _describe(release, outcome, State.FROZEN, number=number, frozen_at=now)
    Release.objects.filter(state=State.PREVIEWED).update(
        state=State.FAILED, facts=None, failure=f"{release} has since taken these people."
    )


def _freeze(release: Release, watch: Watcher) -> None:
    for _ in range(ATTEMPTS):
        try:
            return _commit(release, _anonymised(release, watch))
        except pool.SomeoneLeftError:
            continue
    raise Refusal(
        f"Someone withdrew or was erased during each of {ATTEMPTS} attempts. Try again later."
    )


def build(key: UUID, watch: Watcher = lambda percent: None) -> Release:
    """Do what the release is waiting for, if anything. A failure is recorded, then raised."""
    with pool.one_at_a_time():
        release = Release.objects.get(id=key)
        try:
            if release.state == State.PREVIEWING:
                _describe(release, _anonymised(release, watch), State.PREVIEWED)
            elif release.state == State.FREEZING:
                _freeze(release, watch)
        except Refusal as refusal:
            release.change(state=State.FAILED, facts=None, failure=str(refusal))
            raise
        except Exception:
            failure = "Something went wrong. The server's log says where."
            release.change(state=State.FAILED, facts=None, failure=failure)
            raise
    return release
