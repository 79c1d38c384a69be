"""Writing to the log. An entry is part of the transaction that makes the change."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser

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
    Entry.objects.bulk_create(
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
