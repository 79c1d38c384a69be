"""Lets a patient's screen and the result page show a campaign without importing it."""

from django import template

from riskportal.practices.campaigns import actions, links, progress, selections
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Patient
from riskportal.results.models import Result

register = template.Library()
register.filter(actions.may_be_given_a_link)


@register.simple_tag
def participations(patient: Patient) -> list[Participant]:
    if not patient.from_record:
        return []
    theirs = patient.participations.select_related("campaign").order_by("-listed_at")
    for each in theirs:
        progress.catch_up(each.campaign, patient)
    return list(theirs.annotate(has_finished=selections.HAS_FINISHED))


@register.simple_tag
def invited_as(result: Result) -> Participant | None:
    return links.invited_as(result) if result.submission.invited_by else None


@register.filter
def record_is_urgent(result: Result) -> bool:
    """The page then tells them to call today, whatever its own advice."""
    participant = invited_as(result)
    return bool(participant and participant.needs_a_clinician and participant.is_urgent)
