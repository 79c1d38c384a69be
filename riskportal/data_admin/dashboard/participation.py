"""Who starts a check, who finishes, and what they are told."""

from bisect import bisect_right
from collections import Counter
from datetime import timedelta
from typing import Any

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone
from django.utils.dateformat import format as format_date

from questionnaires.bank import about
from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models.submissions import Submission, SubmissionQuerySet
from questionnaires.questions import PickOne
from riskportal.data_admin.dashboard.disclosure_control import in_order, pooled, shown
from riskportal.results.models import Result
from riskportal.web import retention
from scoring.advice import Level

Figures = dict[str, Any] | None

MOST_REPLAYS = 5_000
PERIOD, PERIODS = timedelta(days=30), 12
_NOT_GIVEN = "Not given"
_AGE_EDGES = (40, 50, 60, 70)
_AGES = ("Under 40", "40 to 49", "50 to 59", "60 to 69", "70 or over")
_LEVELS = {
    Level.SELF_CARE: "Self-care",
    Level.BLOOD_TEST: "Blood test",
    Level.SEE_GP: "See a GP",
    Level.SAME_DAY: "Same day",
    Level.EMERGENCY: "Emergency",
}


def _visits() -> SubmissionQuerySet:
    """Neither the finder nor a clinician's correction is a check that someone took."""
    slugs = [check.slug for check in SCORED_INSTRUMENTS]
    return Submission.objects.filter(by_clinician=False, instrument_slug__in=slugs)


def recent_starts() -> SubmissionQuerySet:
    """Any earlier, and those who left would have been purged while those who finished remain."""
    return _visits().filter(started_at__gte=timezone.now() - retention.DRAFTS)


def completions() -> SubmissionQuerySet:
    return _visits().exclude(submitted_at=None)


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
    by_size = sorted(stopped.items(), key=lambda each: (-(shown(each[1]) or 0), each[0]))
    return {
        "since": format_date(timezone.localtime(since), "j F"),
        "started": started,
        "finished": shown(finished) if both else None,
        "left": shown(stopped.total()) if both else None,
        "nearly_all_finished": not both and finished > stopped.total(),
        "stopped_at": pooled(dict(by_size), "Pages where few stopped, together", name_them=False)
        if both
        else [],
    }


def _by_period() -> dict[str, int]:
    now = timezone.localtime()
    first = completions().aggregate(first=Min("submitted_at", default=now))["first"]
    ends = [end for back in reversed(range(PERIODS)) if (end := now - back * PERIOD) >= first]
    counts = completions().aggregate(
        **{
            f"to_{place}": Count(
                "id", filter=Q(submitted_at__gt=end - PERIOD, submitted_at__lte=end)
            )
            for place, end in enumerate(ends)
        }
    )
    return {format_date(end, "j M Y"): counts[f"to_{place}"] for place, end in enumerate(ends)}


def _latest_results() -> QuerySet[Result]:
    """One for each person, so that nobody makes a group large by repeating a check."""
    latest = completions().order_by("person", "-submitted_at").distinct("person")
    return Result.objects.filter(submission__in=latest.values("id"))


def _option(question: PickOne, code: str | None) -> str:
    return str(question.options.get(code or "", _NOT_GIVEN))


def people() -> Figures:
    titles = {check.slug: str(check.title) for check in SCORED_INSTRUMENTS}
    counts = {
        "advice": dict.fromkeys(_LEVELS.values(), 0),
        "check": dict.fromkeys(titles.values(), 0),
        "age": dict.fromkeys((*_AGES, _NOT_GIVEN), 0),
        "sex": dict.fromkeys((*map(str, about.SEX.options.values()), _NOT_GIVEN), 0),
        "ethnicity": dict.fromkeys((*map(str, about.ETHNICITY.options.values()), _NOT_GIVEN), 0),
    }
    kinds = _latest_results().values_list(
        "level", "submission__instrument_slug", "inputs__age", "inputs__sex", "inputs__ethnicity"
    )
    for level, slug, age, sex, ethnicity, count in kinds.annotate(count=Count("id")):
        counts["advice"][_LEVELS[Level(level)]] += count
        counts["check"][titles[slug]] += count
        counts["age"][_NOT_GIVEN if age is None else _AGES[bisect_right(_AGE_EDGES, age)]] += count
        counts["sex"][_option(about.SEX, sex)] += count
        counts["ethnicity"][_option(about.ETHNICITY, ethnicity)] += count
    if not (total := shown(sum(counts["advice"].values()))):
        return None
    return {
        "total": total,
        "periods": in_order(_by_period()),
        **{name: in_order(counts[name]) for name in ("advice", "age")},
        **{name: pooled(counts[name], "All others") for name in ("check", "sex", "ethnicity")},
    }
