"""How many checks are started and finished, and where the rest stop."""

from collections import Counter
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models.submissions import Submission, SubmissionQuerySet
from riskportal.data_admin.dashboard.disclosure_control import percent, shown, suppressed
from riskportal.web import retention

Figures = dict[str, Any] | None

MOST_REPLAYS = 5_000


def visits() -> SubmissionQuerySet:
    """Neither the finder nor a clinician's correction is a check that someone took."""
    slugs = [check.slug for check in SCORED_INSTRUMENTS]
    return Submission.objects.filter(by_clinician=False, instrument_slug__in=slugs)


def recent_starts() -> SubmissionQuerySet:
    """Any earlier, and those who left would have been purged while those who finished remain."""
    return visits().filter(started_at__gte=timezone.now() - retention.DRAFTS)


def _stopped_at(draft: Submission) -> str:
    path = draft.path()
    if path.interruption:
        return "Advice that ends the check early"
    return str(path.next.questions[0].label) if path.next else "Check your answers"


def journeys() -> Figures:
    starts, since = recent_starts(), timezone.now() - retention.DRAFTS
    newest_first = starts.drafts().order_by("-started_at").values_list("started_at", flat=True)
    if too_many := list(newest_first[MOST_REPLAYS : MOST_REPLAYS + 1]):
        since = too_many[0]
        starts = starts.filter(started_at__gt=since)
    stopped = Counter(map(_stopped_at, starts.drafts().iterator()))
    finished = starts.exclude(submitted_at=None).count()
    if not (started := shown(finished + stopped.total())):
        return None
    # Either of the two would give the other away, beside the number who started.
    both = shown(finished) and shown(stopped.total())
    # Naming a page with a hidden count would show that somebody stopped there.
    pages: list[dict[str, Any]] = [
        {"label": page, "count": count, "share": percent(stopped[page], stopped.total())}
        for page, count in suppressed(dict(sorted(stopped.items()))).items()
        if count and both
    ]
    return {
        "since": date_format(timezone.localtime(since), "MONTH_DAY_FORMAT"),
        "started": started,
        "finished": shown(finished) if both else None,
        "left": shown(stopped.total()) if both else None,
        "nearly_all_finished": not both and finished > stopped.total(),
        "stopped_at": sorted(pages, key=lambda page: -page["count"]),
    }
