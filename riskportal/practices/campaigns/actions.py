"""What staff do to participants: invite, refer and mark them."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from riskportal.audit.log import Action, record_many
from riskportal.practices import filing
from riskportal.practices.campaigns import links, progress, selections
from riskportal.practices.campaigns.matching import BATCH
from riskportal.practices.campaigns.models import Campaign, Group, Participant, Status
from riskportal.practices.changes import ChangedMeanwhileError, audit
from riskportal.practices.models import Decision, Membership, Review
from scoring.advice import Level

MOST_INVITED_AT_ONCE = 20_000
MOST_REFERRED_AT_ONCE = 500


def share_needing_a_test(counts: dict[str, int]) -> float:
    """Of those whom the list does not rule out, the share who need one on the record alone."""
    return counts["test"] / (counts["test"] + counts["ask"]) if counts["test"] else 1.0


def how_many_for(campaign: Campaign, tests: int) -> int:
    """How many can be invited, if all answer, before this many blood tests are used."""
    sure = selections.selected(campaign, "to_invite").filter(group=Group.TEST).count()
    share = share_needing_a_test(selections.counts(campaign))
    return min(tests, sure) + math.floor(round(max(tests - sure, 0) / share, 6))


def _save_links(participants: Sequence[Participant]) -> None:
    Participant.objects.bulk_create(
        participants,
        batch_size=BATCH,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["status", "invited_at", *links.FIELDS],
    )


@transaction.atomic
def invite(campaign: Campaign, member: Membership, most: int, invited_before: int) -> int:
    """Give links to the next in rank. `invited_before` is the count that the page showed."""
    campaign.lock()
    if campaign.participants.exclude(invited_at=None).count() != invited_before:
        raise ChangedMeanwhileError
    waiting = selections.selected(campaign, "to_invite").select_for_update(no_key=True)
    chosen = list(waiting[: min(most, MOST_INVITED_AT_ONCE)])
    if chosen:
        campaign.note_activity("invited_at")
        for each in chosen:
            links.give(each)
            each.invited_at, each.status = campaign.invited_at, Status.INVITED
        _save_links(chosen)
        audit(Action.INVITE_FROM_LIST, member, campaign.id)
    return len(chosen)


def _asks_only_for_a_referral(review: Review) -> bool:
    advice = [
        each for each in review.result.report["advice"] if each["level"] != Level.SELF_CARE.code
    ]
    return review.suggestion == Decision.Action.PREVENTION and len(advice) == 1


@transaction.atomic
def refer(campaign: Campaign, member: Membership, keys: Sequence[UUID]) -> int:
    """Refer those who are still eligible, and file any result that asked for nothing else."""
    chosen = progress.locked(campaign, keys[:MOST_REFERRED_AT_ONCE])
    progress.refresh(chosen)
    eligible, together = [each for each in chosen if each.is_eligible], uuid4()
    if eligible:
        campaign.note_activity("referred_at")
    for each in eligible:
        each.referred_at, each.referred_by = campaign.referred_at, member.user
        each.referred_in_bulk = True
        if (review := each.review) and not review.closed_at and _asks_only_for_a_referral(review):
            with suppress(ChangedMeanwhileError):
                decision = Decision(action=Decision.Action.PREVENTION, filing=together)
                filing.decide(review.id, review.version, member, decision)
    progress.refresh(eligible)
    _audit(Action.REFER_TO_PROGRAMME, member, eligible)
    return len(eligible)


def _declined(each: Participant) -> bool:
    if each.declined_at:
        return False
    each.declined_at = timezone.now()
    return True


def _diagnosed(each: Participant) -> bool:
    if each.diagnosed_at:
        return False
    each.diagnosed_at = timezone.now()
    return True


def _unmarked(each: Participant) -> bool:
    was_marked = bool(each.declined_at or each.diagnosed_at or each.referred_in_bulk)
    each.declined_at = each.diagnosed_at = None
    each.referred_in_bulk = False
    return was_marked


def _revoked(each: Participant) -> bool:
    had_one = bool(each.link_hash)
    links.revoke(each)
    return had_one


def may_be_given_a_link(each: Participant) -> bool:
    is_awaited = each.status in (Status.LISTED, Status.INVITED)
    return is_awaited and each.group in selections.MAY_BE_INVITED and not each.has_working_link


def _given_a_link(each: Participant) -> bool:
    if not may_be_given_a_link(each):
        return False
    links.give(each)
    return True


MARKS: dict[str, tuple[str, str, Callable[[Participant], bool]]] = {
    "declined": ("Mark as declined", "Marked as declined", _declined),
    "diagnosed": ("Mark as diagnosed", "Marked as diagnosed", _diagnosed),
    "unmark": ("Undo marks", "Undid the marks", _unmarked),
    "revoke": ("Revoke link", "Revoked the link", _revoked),
    "link": ("Give a link", "Gave a link", _given_a_link),
}
"""By name: the button, what to say afterwards, and the change, which says if it made one."""


@transaction.atomic
def mark(campaign: Campaign, member: Membership, keys: Sequence[UUID], name: str) -> int:
    changed = [each for each in progress.locked(campaign, keys) if MARKS[name][2](each)]
    if name == "link" and changed:
        campaign.note_activity("invited_at")
        for each in changed:
            each.invited_at = campaign.invited_at
    with_links = name in ("link", "revoke")
    progress.refresh(changed, also_saving=("invited_at", *links.FIELDS) if with_links else ())
    _audit(Action.CHANGE_LINK if with_links else Action.MARK_PARTICIPANT, member, changed)
    return len(changed)


@transaction.atomic
def note_choice(participant: Participant, *, declines: bool) -> None:
    """A patient's own, which they can change by opening their link again.

    Once they have answered or been tested, the link only shows their result, and what they
    declined may be the test or the programme.
    """
    is_only_looking = not declines and (participant.answered_at or participant.tested_on)
    if declines != bool(participant.declined_at) and not is_only_looking:
        chosen = progress.locked(participant.campaign, [participant.id])
        for each in chosen:
            each.declined_at = timezone.now() if declines else None
        progress.refresh(chosen)


def _audit(action: Action, member: Membership, participants: Sequence[Participant]) -> None:
    subjects = [each.patient_id for each in participants]
    record_many(action, subjects, actor=member.user, practice_id=member.practice_id)
