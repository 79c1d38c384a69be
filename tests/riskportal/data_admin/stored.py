"""Many stored checks at once, without going through the pages."""

import secrets

from django.utils import timezone

from questionnaires.models import Submission
from riskportal.results.models import Result


def store(count, *, level=0, inputs=None, figures=None, **fields):
    made = []
    for number in range(count):
        record = {"age": 30 + number % 45, "sex": ("female", "male")[number % 2]} | (inputs or {})
        usual = {
            "instrument_slug": "diabetes-risk",
            "answers": {name: {"value": value} for name, value in record.items()},
            "for_research": True,
            "for_extracts": True,
            "submitted_at": timezone.now(),
        }
        submission = Submission.objects.create(code_hash=secrets.token_hex(32), **usual | fields)
        Result.objects.create(
            submission=submission, level=level, inputs=record, figures=figures or {}, report={},
            instrument_version="1", policy_version="1",
        )  # fmt: skip
        made.append(submission)
    return made
