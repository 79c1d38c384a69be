"""Makes a patient of each person, and splits the links that 0.2.0 made without being asked.

It linked results by a name with its accents and vowel signs removed, so twins could share a record,
and it linked two NHS numbers through a result that had none.
"""

import unicodedata
import uuid
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F
from django.utils import timezone

# These two must agree with the release that is being installed, and read no table.
from riskportal.practices.search import terms_for
from riskportal.practices.triage import URGENT_WAIT, overlooked

BATCH = 1000
SAME_DAY = 3
DETAILS = ("given_name", "family_name", "date_of_birth", "postcode", "phone", "nhs_number")
BODY = ("height_cm", "weight_kg", "waist_cm")
TESTS = (
    "sbp_mmhg", "dbp_mmhg", "pulse_bpm", "hba1c", "fasting_glucose", "total_cholesterol", "hdl",
    "triglycerides", "egfr", "creatinine", "ketones_mmol_l",
)  # fmt: skip
RANK = """
    UPDATE practices_review review SET
        reason = report #>> '{advice,0,note}',
        suggestion = CASE WHEN review.level >= 3 THEN ''
            ELSE report #>> '{advice,0,practice_action}' END
    FROM results_result result WHERE result.id = result_id;
    UPDATE practices_decision SET filing = gen_random_uuid();
    SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED;
"""


def _name(identity: Any) -> str:
    return f"{identity.given_name} {identity.family_name}".strip()


def _spelling(identity: Any) -> tuple[Any, ...]:
    """Only case, spaces and punctuation may differ."""
    text = unicodedata.normalize("NFC", _name(identity)).casefold()
    return identity.date_of_birth, *(c for c in text if unicodedata.category(c)[0] in "LM")


def people_among(reviews: list[Any]) -> list[list[Any]]:
    """Only confirmed results stay together: by NHS number, or else by the very same name."""
    confirmed = [each for each in reviews if each.identity.matched_at]
    numbers = defaultdict(set)
    for identity in (each.identity for each in confirmed if each.identity.nhs_number):
        numbers[_spelling(identity)].add(identity.nhs_number)
    people = defaultdict(list)
    for review in reviews:
        identity, spelling = review.identity, _spelling(review.identity)
        if not identity.matched_at:
            key = review.id
        elif identity.nhs_number:
            key = identity.nhs_number
        elif len(numbers[spelling]) > 1:
            key = review.id  # it could be either namesake's
        else:
            key = min(numbers[spelling], default=spelling)
        people[key].append(review)
    return list(people.values())


def _recall(review: Any) -> dict[str, Any] | None:
    """Reopening or correcting used to drop a recall that its decision still showed."""
    last = max(review.decisions.all(), key=lambda each: each.decided_at, default=None)
    day = review.recall_on
    if day is None and last and last.recall_on and last.recall_on > timezone.localdate():
        day = last.recall_on
    by = {"recorded_by_id": last.decided_by_id, "recorded_at": last.decided_at} if last else {}
    return {"due_on": day, **by} if day else None


def _measurements(review: Any, results: list[Any]) -> Iterator[dict[str, Any]]:
    """Each value counts from the result that first held it. Tests were never dated."""
    for name in (*BODY, *TESTS):
        found: list[dict[str, Any]] = []
        for result in results:
            answer = result.submission.answers.get(name, {})
            column = name if name in result.inputs else f"{name}_{answer.get('unit')}"
            value = result.inputs.get(column)
            if value is None or (found and found[-1]["value"] == value):
                continue
            found.append(
                {
                    "column": column,
                    "value": value,
                    "taken_on": timezone.localdate(result.created_at) if name in BODY else None,
                    "source": "clinician" if answer.get("by_clinician") else "self_reported",
                    "recorded_at": result.created_at,
                }
            )
        # A clinician could only correct a height, weight or waist, and never add a second.
        yield from found[-1:] if name in BODY else found


def _rows_for(key: uuid.UUID, theirs: list[Any], results: Any) -> Iterator[tuple[str, Any]]:
    """One patient's rows, each with the name of its model."""
    identities, practice = (
        [each.identity for each in theirs],
        {"practice_id": theirs[0].practice_id},
    )
    details = {name: getattr(identities[-1], name) for name in DETAILS}
    details["nhs_number"] = max(each.nhs_number for each in identities)
    yield "Patient", {"id": key, "created_at": theirs[0].sent_at, **practice, **details}
    for identity in identities:
        identity.name, identity.identifiers = _name(identity), {"nhs": identity.nhs_number}
    for term in set().union(*map(terms_for, identities)):
        yield "SearchTerm", {"patient_id": key, "term": term, **practice}
    for review in theirs:
        owner = {"patient_id": key, "review_id": review.id}
        if recall := _recall(review):
            yield "Recall", owner | practice | recall
        held = results.filter(submission__kept_for=review.id).select_related("submission")
        for values in _measurements(review, list(held.defer("report").order_by("id"))):
            yield "Measurement", owner | values


def make_patients(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    reviews = apps.get_model("practices", "Review").objects
    results = apps.get_model("results", "Result").objects
    rows: dict[Any, list[Any]] = defaultdict(list)
    moved = {}

    def write() -> None:
        for model, made in rows.items():
            model.objects.bulk_create(made)
        rows.clear()

    everything = reviews.select_related("identity").prefetch_related("decisions")
    linked = everything.order_by("patient", "sent_at").iterator(BATCH)
    for old_key, group in groupby(linked, key=lambda review: review.patient):
        for place, theirs in enumerate(people_among(list(group))):
            key = uuid.uuid4() if place else old_key
            if place:
                moved[key] = [review.id for review in theirs]
            for name, values in _rows_for(key, theirs, results):
                model = apps.get_model("practices", name)
                rows[model].append(model(**values))
        if sum(map(len, rows.values())) >= BATCH:
            write()
    write()
    # Their bundles name another patient now, so practices' systems must fetch them again.
    for key, keys in moved.items():
        reviews.filter(id__in=keys).update(
            patient=key, version=F("version") + 1, changed_at=timezone.now()
        )


def raise_overlooked(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A result that is still waiting must not be offered as needing nothing, if it now would."""
    waiting = apps.get_model("practices", "Review").objects.filter(closed_at=None)
    for review in waiting.select_related("result__submission").iterator(BATCH):
        result, now = review.result, timezone.now()
        day, slug = timezone.localdate(result.created_at), result.submission.instrument_slug
        if found := overlooked(result.inputs, slug, review.level, day):
            rule = found[0]
            is_urgent = rule.level >= SAME_DAY
            waiting.filter(id=review.id).update(
                level=int(rule.level),
                reason=rule.note,
                suggestion="" if is_urgent else rule.practice_action.value,
                is_recall=False,
                due_at=min(review.due_at, now + URGENT_WAIT) if is_urgent else review.due_at,
            )


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0009_patients"),
        ("questionnaires", "0005_one_code_for_each_person"),
        ("results", "0005_word_earlier_results"),
    ]

    operations = [
        migrations.RunSQL(RANK),
        migrations.RunPython(make_patients),
        migrations.RunPython(raise_overlooked),
        migrations.RunSQL("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED"),
    ]
