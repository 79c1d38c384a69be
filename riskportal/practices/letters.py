"""A practice's letters, on its letterhead."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from questionnaires.bank.about import RESEARCH_CONSENT
from riskportal.practices.letter_wording import WORDING
from riskportal.practices.models import Membership, Review
from riskportal.results.current import outranked_by_a_test
from riskportal.results.figures import figures_for
from riskportal.results.letters import print_letter
from riskportal.results.views import result_context
from scoring.advice import Level
from scoring.model import Audience
from scoring.text import as_sentence


def _context(review: Review, author: Membership | None) -> dict[str, Any]:
    context = result_context(review.result)
    # Agreeing to research is between the person and the programme.
    answers = [row for row in context["report"]["answers"] if row["key"] != RESEARCH_CONSENT.key]
    return {
        **context,
        "report": context["report"] | {"answers": answers},
        "review": review,
        "practice": review.practice,
        "identity": review.identity,
        "decision": review.standing_decision(),
        "author": author,
        "today": timezone.localdate(),
    }


def patient_letter(
    review: Review, author: Membership | None = None, visitor: HttpRequest | None = None
) -> bytes:
    """A decision takes the place of the automatic advice, which would ask for what is done."""
    context = _context(review, author)
    if context["decision"] is None or review.is_disowned():
        return print_letter("letters/to_patient.html", context, visitor=visitor)
    context |= {
        "wording": WORDING[context["decision"].action],
        "recall_on": review.patient.recall_on,
        "meanings": [each for each in context["report"]["guidance"] if each["before_figures"]],
        "outranked": review.outranks_its_result or outranked_by_a_test(review.result),
    }
    return print_letter("letters/decision.html", context, visitor=visitor)


def referral_letter(review: Review, author: Membership, recipient: str, request: str) -> bytes:
    context = _context(review, author)
    result, report = review.result, context["report"]
    figures = [] if outranked_by_a_test(result) else figures_for(result, Audience.CLINICIAN)
    findings = [each["finding"] for each in report["advice"]]
    if review.outranks_its_result:
        still = [each["finding"] for each in report["advice"] if each["level"] == Level.SEE_GP.code]
        figures, findings = [], [as_sentence(review.reason), *still]
    context |= {
        "recipient": recipient,
        "reason": request,
        "findings": dict.fromkeys(findings),
        "inputs": [row for row in report["answers"] if row["origin"] != "unknown"],
        "figures": [figure for figure in figures if not figure.is_withdrawn],
    }
    return print_letter("letters/referral.html", context)
