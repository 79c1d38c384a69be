"""Made-up patients who send a result to a practice through the real pages."""

from datetime import timedelta

from django.utils import timezone

from scoring import inputs
from tests.visitors import AT_RISK, Visitor

NHS_NUMBER = "943 476 5919"  # the example in the NHS data dictionary


def details_for(person, **changes):
    return {
        "sender": "patient", "given_name": "Ada", "family_name": "Okafor", "day": 1, "month": 1,
        "year": timezone.localdate().year - person["age"], "postcode": "ls1 4ab",
        "phone": "07700 900123",
    } | changes  # fmt: skip


def at_sending_page(practice, person=AT_RISK, slug="diabetes-risk"):
    visitor = Visitor().finish(slug, person)
    return visitor.open(visitor.submission.url("practices:send", practice.slug))


def send(practice, person=AT_RISK, slug="diabetes-risk", **details):
    """Returns the visitor, back on their result page, with `review` set."""
    visitor = at_sending_page(practice, person, slug).send(**details_for(person, **details))
    assert not visitor.errors
    visitor.review = visitor.result.review
    return visitor


def lab(days_ago=0, **values):
    """Fields for "Add blood results", with every test taken on one day."""
    day = timezone.localdate() - timedelta(days=days_ago)
    return values | {item.name: day for item in inputs.DATE_OF.values()}
