"""Filing one result or many, setting a flood aside, and undoing any of these."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from riskportal.audit.log import Action
from riskportal.practices import changes, drafts, filing, floods, inbox, patients
from riskportal.practices.access import member_required, review_of
from riskportal.practices.drafts import keeps_typing
from riskportal.practices.forms.reviewing import DecisionForm, MessageForm, NoteForm, RecallForm
from riskportal.practices.inbox_rows import review_rows
from riskportal.practices.models import Decision, Membership, Practice, Review, Role
from riskportal.practices.views.screen import CHANGED, show_review, version_seen
from riskportal.web.shortcuts import form_page


def _go_on(to: Review | Practice, decision: Decision) -> HttpResponse:
    return redirect(f"{to.get_absolute_url()}?filed={decision.filing}")


def _already_filed(request: HttpRequest, review: Review, member: Membership) -> Decision | None:
    """This person's own filing of just this, from another copy of the page."""
    last = review.standing_decision()
    if last is None or last.decided_by != member.user or last.action != request.POST.get("action"):
        return None
    same = all(getattr(last, n) == drafts.tidy(request.POST.get(n, "")) for n in drafts.FILED)
    recall = RecallForm(review.patient, None, request.POST)
    same_recall = recall.is_valid() and recall.cleaned_data["recall_on"] == last.recall_on
    return last if same and (same_recall or "recall_on" not in request.POST) else None


def _file(request: HttpRequest, review: Review, member: Membership) -> Decision | None:
    """The review must be locked. None if a form was refused."""
    if decision := _already_filed(request, review, member):
        return decision
    if version_seen(request) != review.version:
        raise changes.ChangedMeanwhileError
    forms = _decision_forms(request, review).values()
    if any(form.errors for form in forms):
        return None
    given = {name: value for form in forms for name, value in form.cleaned_data.items()}
    matched = given.pop("matched", False)
    decision, sets_recall = Decision(**given), "recall_on" in request.POST
    filing.decide(
        review.id, review.version, member, decision, matched=matched, sets_recall=sets_recall
    )
    return decision


def _decision_forms(request: HttpRequest, review: Review) -> dict[str, BaseForm]:
    return {
        "form": DecisionForm(review, request.POST),
        "recall": RecallForm(review.patient, review, request.POST),
        "message": MessageForm(review, request.POST),
        "note": NoteForm(request.POST),
    }


@form_page
@keeps_typing
@member_required(Role.CLINICIAN)
def decide(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    """A refused filing leaves this address in the browser, so opening it leads to the result."""
    review, decision, is_conflict = review_of(membership, key), None, False
    if request.method != "POST":
        return redirect(review)
    try:
        with transaction.atomic():
            decision = _file(request, changes.lock(key, membership), membership)
    except changes.ChangedMeanwhileError:
        is_conflict = True
    if decision is None:
        review = review_of(membership, key)
        if is_conflict:
            messages.warning(request, CHANGED)
        forms = _decision_forms(request, review)
        return show_review(request, membership, review, is_conflict=is_conflict, **forms)
    # An empty box may be from an older page than the one on which something was typed.
    filed = [name for name in drafts.FILED if getattr(decision, name)]
    drafts.forget(review, membership.user, (*filed, *drafts.CHOICES))
    if decision.message and not review.sent_result.submission.has_a_code:
        messages.warning(request, f"{review.patient.name} will not see your message online.")
    return _go_on(inbox.next_after(review, membership) or membership.practice, decision)


@form_page
@keeps_typing
@member_required(Role.CLINICIAN)
def not_ours(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    """The first press only asks."""
    review = review_of(membership, key)
    if review.is_disowned():
        return redirect(review)
    if "confirmed" not in request.POST:
        changes.audit(Action.VIEW_RESULT, membership, key)
        context = {"membership": membership, "review": review, "back": review.get_absolute_url()}
        return render(request, "practices/not_ours.html", context)
    note = drafts.typed_by(review, membership.user).get("note", "")
    decision = Decision(action=Decision.Action.NOT_OURS, note=note)
    try:
        filing.decide(key, version_seen(request), membership, decision)
    except changes.ChangedMeanwhileError:
        messages.warning(request, CHANGED)
        return redirect(review)
    drafts.forget(review, membership.user, ["note"])
    return _go_on(membership.practice, decision)


def _ticked(request: HttpRequest) -> dict[UUID, int]:
    seen = {}
    for value in request.POST.getlist("review"):
        key, _, version = value.partition(":")
        with suppress(ValueError):
            seen[UUID(key)] = int(version)
    return seen


def _report(
    request: HttpRequest, member: Membership, seen: dict[UUID, int], filed: list[Decision]
) -> HttpResponse:
    rest = member.practice.reviews.filter(id__in=seen.keys() - {each.review_id for each in filed})
    if not seen:
        messages.info(request, "Nothing was ticked.")
    if done := rest.filter(closed_at__isnull=False).count():
        messages.info(request, f"{done} had been filed already.")
    if left := rest.open().count():
        messages.warning(request, f"Left {left} in the inbox, to be looked at again.")
    return _go_on(member.practice, filed[0]) if filed else redirect(member.practice)


@require_POST
@member_required(Role.CLINICIAN)
def file_in_bulk(request: HttpRequest, membership: Membership) -> HttpResponse:
    seen = _ticked(request)
    return _report(request, membership, seen, filing.file_low_risk(seen, membership))


@form_page
@member_required()
def flood(request: HttpRequest, membership: Membership) -> HttpResponse:
    """Only the results that the page listed are set aside, never one that has arrived since."""
    if request.method == "POST":
        if not membership.is_clinician:
            raise PermissionDenied
        seen = _ticked(request)
        return _report(request, membership, seen, filing.set_aside(seen, membership))
    keys = list(floods.waiting(membership.practice).values_list("id", flat=True)[: floods.PAGE + 1])
    rows = review_rows(membership, keys[: floods.PAGE])
    known = patients.resembling_known_patients(membership.practice, [r["patient"] for r in rows])
    for row in rows:
        row["is_known"] = row["patient"] in known
        row["tick"] = not row["is_known"]
    changes.audit(Action.VIEW_INBOX, membership)
    context = {
        "membership": membership,
        "rows": sorted(rows, key=lambda row: not row["is_known"]),
        "has_more": len(keys) > floods.PAGE,
        "may_file": membership.is_clinician,
        "back": membership.practice.get_absolute_url(),
    }
    return render(request, "practices/flood.html", context)


@require_POST
@member_required(Role.CLINICIAN)
def undo(request: HttpRequest, membership: Membership) -> HttpResponse:
    try:
        key = UUID(request.POST["filing"])
    except (KeyError, ValueError):
        raise BadRequest from None
    restored = filing.undo(key, membership)
    if left := Decision.objects.filter(filing=key, review__practice=membership.practice).count():
        messages.warning(request, f"It is too late to undo {left}. Reopen from the Filed list.")
    elif not restored:
        messages.info(request, "That filing had been undone already.")
    if len(restored) == 1:
        messages.success(request, f"Undid the filing for {restored[0].patient.name}.")
        return redirect(restored[0])
    if restored:
        messages.success(request, f"Undid the filing of {len(restored)} results.")
    return redirect(membership.practice)
