"""A person's data as a JSON file."""

import json
from collections.abc import Iterable
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.forms import model_to_dict

from questionnaires.models import Submission
from riskportal.practices.models import Review
from riskportal.results.current import current_report
from riskportal.results.figures import figures_for
from scoring.model import Audience

_IDENTITY = ("given_name", "family_name", "date_of_birth", "postcode", "phone", "nhs_number")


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
        "patient": model_to_dict(identity, _IDENTITY),
        "carer": carer and model_to_dict(carer, ("name", "phone", "relationship")),
        "reviews": list(
            review.decisions.values(*(told if audience is Audience.PATIENT else recorded))
        ),
    }


def copy_of(submissions: Iterable[Submission], audience: Audience) -> bytes:
    """A return code gives what the person gave and was told. A practice gives its notes too."""
    submissions = sorted(submissions, key=lambda each: each.started_at)
    reviews = Review.objects.filter(id__in=[each.kept_for for each in submissions if each.kept_for])
    data = {
        "checks": [_check(submission, audience) for submission in submissions],
        "sent_to_practices": [_sending(review, audience) for review in reviews.order_by("sent_at")],
    }
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()
