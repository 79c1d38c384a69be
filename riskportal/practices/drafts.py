"""Keeps what staff type on a review's screen, on the server, until they file it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import wraps
from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse

from riskportal.accounts.access import View
from riskportal.accounts.models import User
from riskportal.practices.models import Review, ReviewDraft

FILED = ("note", "message")
TEXTS = (*FILED, "recipient", "request")
RECALL = ("recall_on", "seen")
CHOICES = ("result", "level", "action", *RECALL)
"""These hold only for the result and the level of advice that were on the screen."""
LONGEST = 20_000


def tidy(text: str) -> str:
    """Browsers count a line break as one character, and send it as two."""
    return text.replace("\r\n", "\n").replace("\0", "").strip()


@transaction.atomic
def keep(review: Review, author: User, typed: Mapping[str, Any]) -> None:
    """An empty box never replaces text, since it may be from an older page."""
    given = {n: tidy(str(typed[n]))[:LONGEST] for n in (*TEXTS, *CHOICES) if n in typed}
    # The lock also waits for an erasure, or for a filing that is taking this text.
    if not Review.objects.select_for_update(no_key=True).filter(id=review.id).exists():
        return
    # The same form can arrive again after it has been filed.
    if review.decisions.filter(decided_by=author, **{n: given.get(n, "") for n in FILED}).exists():
        given = {name: text for name, text in given.items() if name not in FILED}
    if review.notes.filter(recorded_by=author, text=given.get("note")).exists():
        del given["note"]
    if given := {name: text for name, text in given.items() if text or name in CHOICES}:
        draft, _ = review.drafts.get_or_create(author=author)
        # A page with no decision chosen sends none, and an earlier one must not stand in for it.
        if "result" in given:
            draft.typed.pop("action", None)
        draft.typed |= given
        draft.save()


def forget(review: Review, author: User, names: Iterable[str]) -> None:
    with suppress(ReviewDraft.DoesNotExist), transaction.atomic():
        draft = review.drafts.select_for_update().get(author=author)
        for name in names:
            draft.typed.pop(name, None)
        if draft.typed:
            draft.save()
        else:
            draft.delete()


def typed_by(review: Review, author: User) -> dict[str, str]:
    draft = review.drafts.filter(author=author).first()
    typed: dict[str, str] = draft.typed if draft else {}
    shown = typed.get("result"), typed.get("level")
    if shown == (str(review.result_id), str(review.level)) and not review.closed_at:
        return typed
    return {name: text for name, text in typed.items() if name in TEXTS}


def keeps_typing(view: View) -> Callable[..., HttpResponse]:
    """Goes outside `member_required`, so that a session which has just timed out loses nothing."""

    @wraps(view)
    def keep_then_act(request: HttpRequest, slug: str, key: UUID) -> HttpResponse:
        if request.POST and isinstance(user := request.user, User) and not user.is_data_admin:
            theirs = Review.objects.filter(practice__slug=slug, practice__memberships__user=user)
            if review := theirs.filter(id=key).first():
                keep(review, user, request.POST)
        return view(request, slug=slug, key=key)

    return keep_then_act
