"""Writing to the log. An entry is part of the transaction that makes the change."""

from collections.abc import Iterable
from uuid import UUID

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from riskportal.audit import erasure_log
from riskportal.audit.actions import Action
from riskportal.audit.models import Entry

__all__ = ["Action", "record", "record_many"]


def record(
    action: Action,
    *,
    actor: AbstractBaseUser | None = None,
    practice_id: UUID | None = None,
    subject: UUID | None = None,
    about: str = "",
) -> None:
    record_many(action, [subject], actor=actor, practice_id=practice_id, about=about)


def record_many(
    action: Action,
    subjects: Iterable[UUID | None],
    *,
    actor: AbstractBaseUser | None = None,
    practice_id: UUID | None = None,
    about: str = "",
) -> None:
    """One entry for each subject, in one query."""
    entries = Entry.objects.bulk_create(
        Entry(
            action=Action(action),
            actor_id=actor.pk if actor else None,
            practice_id=practice_id,
            subject=subject,
            about=about,
            by_admin=getattr(actor, "is_data_admin", False),
        )
        for subject in subjects
    )
    if action in erasure_log.ENDS_ACCESS:
        ended: erasure_log.Entries = {}
        for entry in entries:
            ended |= erasure_log.access_ended(action, entry.subject, practice_id, entry.at)
        # If the disk refuses, access has still ended, and the daily backup fills the gap.
        transaction.on_commit(lambda: erasure_log.append(settings.DATA_DIR, ended), robust=True)
