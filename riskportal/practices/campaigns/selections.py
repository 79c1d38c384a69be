"""The lists that staff can see and download. An index answers each, and their sizes are kept."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from questionnaires.models import Submission
from riskportal.practices.campaigns.models import (
    RANKED,
    Campaign,
    Group,
    Participant,
    PrintRun,
    Status,
)

WORTH_INVITING = (Group.TEST, Group.ASK, Group.TOO_LITTLE_KNOWN)
MAY_BE_INVITED = (*WORTH_INVITING, Group.NO_NEED)
_AWAITED = Q(status=Status.INVITED, group__in=MAY_BE_INVITED)
HAS_FINISHED = Exists(
    Submission.objects.filter(person=OuterRef("person")).exclude(submitted_at=None)
)
"""Their link led to a result. Nothing of that result is the practice's until they send it."""


@dataclass(frozen=True)
class Selection:
    label: str
    condition: Q
    letters: PrintRun.Kind | None = None


def selections(campaign: Campaign) -> dict[str, dict[str, Selection]]:
    """Under the heading of each row of filters, by the name that an address gives."""
    invitation, referral = PrintRun.Kind.INVITATION, PrintRun.Kind.REFERRAL
    referred = Q(status=Status.REFERRED)
    statuses = (Status.ANSWERED, Status.TESTED, Status.DIAGNOSED, Status.DECLINED)
    return {
        "Groups": {
            group.name.lower(): Selection(str(group.label), Q(group=group)) for group in Group
        },
        "Invite": {
            "to_invite": Selection(
                "Still to invite", Q(status=Status.LISTED, group__in=WORTH_INVITING)
            ),
            "last_invited": Selection(
                "Latest invitations", _AWAITED & Q(invited_at=campaign.invited_at), invitation
            ),
        },
        "Chase": {
            "not_answered": Selection("Invited, not answered", _AWAITED, invitation),
            "not_sent": Selection(
                "Finished, not sent", _AWAITED & Q(HAS_FINISHED, person__isnull=False), invitation
            ),
            "not_tested": Selection(
                "Advised a test, not tested", Q(awaits_test=True), PrintRun.Kind.TEST_REMINDER
            ),
        },
        "Refer": {
            "eligible": Selection("Eligible for referral", Q(is_eligible=True)),
            "last_referred": Selection(
                "Latest referrals", referred & Q(referred_at=campaign.referred_at), referral
            ),
            "referred": Selection("Referred", referred, referral),
        },
        "Status": {each.value: Selection(str(each.label), Q(status=each)) for each in statuses},
    }


def by_name(campaign: Campaign) -> dict[str, Selection]:
    return {name: each for row in selections(campaign).values() for name, each in row.items()}


def selected(campaign: Campaign, name: str) -> QuerySet[Participant]:
    return campaign.participants.filter(by_name(campaign)[name].condition).order_by(*RANKED)


def counts(campaign: Campaign) -> dict[str, int]:
    """Counted once after each change, and not for each page."""
    if campaign.counts is None:
        with transaction.atomic():
            campaign.lock()
            campaign.counts = campaign.participants.aggregate(
                listed=Count("*"),
                invited=Count("invited_at"),
                **{
                    name: Count("group", filter=s.condition)
                    for name, s in by_name(campaign).items()
                    if name != "not_sent"
                },
            )
            campaign.save(update_fields=["counts"])
    # Finishing a check changes nothing in the campaign, so this count cannot be kept.
    return dict(campaign.counts or {}) | {"not_sent": selected(campaign, "not_sent").count()}
