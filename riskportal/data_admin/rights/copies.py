"""A person's data as a JSON file."""

import json
from collections.abc import Iterable
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict

from questionnaires.models import Submission
from riskportal.languages.catalogues import in_english
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.drafts import TEXTS
from riskportal.practices.models import Patient, Review, ReviewDraft
from riskportal.results.current import current_report
from riskportal.results.figures import figures_for
from scoring.model import Audience


def _check(submission: Submission, audience: Audience) -> dict[str, Any]:
    check = {
        "check": submission.instrument_slug,
        "started": submission.started_at,
        "finished": submission.submitted_at,
        "corrected_by_a_clinician": submission.by_clinician,
        "used_for_research": submission.for_research,
        "answers": submission.answers,
    }
    if submission.submitted_at:
        result = submission.result
        check["what_you_were_told"] = current_report(result)
        check["figures"] = [vars(figure) for figure in figures_for(result, audience)]
    return check


def _sending(review: Review, audience: Audience) -> dict[str, Any]:
    identity = review.identity
    carer = getattr(identity, "carer", None)
    told = ["decided_at", "message"]
    recorded = [*told, "action", "note", "recall_on"]
    return {
        "practice": review.practice.name,
        "sent": review.sent_at,
        **({"venue": review.venue} if review.venue else {}),
        "patient": identity.details,
        **({"language": identity.language_needs} if identity.language_needs else {}),
        "carer": carer and model_to_dict(carer, ("name", "phone", "relationship")),
        "reviews": list(
            review.decisions.values(*(told if audience is Audience.PATIENT else recorded))
        ),
    }


def _checks_and_sendings(submissions: Iterable[Submission], audience: Audience) -> dict[str, Any]:
    submissions = sorted(submissions, key=lambda each: each.started_at)
    reviews = Review.objects.filter(id__in=[each.kept_for for each in submissions if each.kept_for])
    return {
        "checks": [_check(submission, audience) for submission in submissions],
        "sent_to_practices": [_sending(review, audience) for review in reviews.order_by("sent_at")],
    }


def _participation(participant: Participant) -> dict[str, Any]:
    listed = ("record_number", "address", "email", "language", "record", "faults", "reason", "risk")
    steps = ("listed_at", "invited_at", "answered_at", "tested_on", "finding", "referred_at")
    return {
        "campaign": participant.campaign.name,
        "group": participant.get_group_display(),
        **model_to_dict(participant, (*listed, "status", *steps, "diagnosed_at", "declined_at")),
    }


def _as_file(data: dict[str, Any]) -> bytes:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()


def copy_of(submissions: Iterable[Submission], audience: Audience) -> bytes:
    """What a return code gives: what the person gave, and what they were told."""
    with in_english():
        return _as_file(_checks_and_sendings(submissions, audience))


def copy_of_record(patient: Patient) -> bytes:
    """All that a practice holds on one patient."""
    held = Submission.objects.filter(kept_for__in=patient.reviews.values("id"))
    measured = ("column", "value", "taken_on", "is_date_rough", "source")
    drafts = ReviewDraft.objects.filter(review__patient=patient)
    record = {
        "patient": patient.details,
        "recalls": list(patient.recalls.values("due_on", "recorded_at", "ended_at")),
        "notes": list(patient.notes.values("text", "recorded_at")),
        "typed_but_not_filed": [
            text for draft in drafts for name, text in draft.typed.items() if name in TEXTS
        ],
        "measurements": list(patient.measurements.values(*measured)),
        "campaigns": [_participation(each) for each in patient.participations.all()],
    }
    return _as_file(record | _checks_and_sendings(held, Audience.CLINICIAN))
