"""A practice's letters, on its letterhead."""

from typing import Any

from django.utils import timezone

from riskportal.practices import presenters
from riskportal.practices.models import Membership, Review
from riskportal.results.figures import figures_for
from riskportal.results.letters import print_letter
from riskportal.results.views import result_context
from scoring.model import Audience


def _context(review: Review, author: Membership | None) -> dict[str, Any]:
    return {
        **result_context(review.result),
        "review": review,
        "practice": review.practice,
        "identity": review.identity,
        "decision": review.standing_decision(),
        "author": author,
        "today": timezone.localdate(),
    }


def patient_letter(review: Review, author: Membership | None = None) -> bytes:
    return print_letter("letters/to_patient.html", _context(review, author))


def referral_letter(review: Review, author: Membership, recipient: str, request: str) -> bytes:
    context = _context(review, author) | {
        "recipient": recipient,
        "reason": request,
        "inputs": [row for row in presenters.input_rows(review.result) if row.origin != "unknown"],
        "figures": [
            f for f in figures_for(review.result, Audience.CLINICIAN) if not f.is_withdrawn
        ],
    }
    return print_letter("letters/referral.html", context)
