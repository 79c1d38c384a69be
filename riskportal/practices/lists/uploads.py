"""Holds an uploaded list between the page that shows how it was read and the next."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from cryptography.fernet import Fernet, InvalidToken
from django.utils import timezone

from riskportal.practices.lists.limits import HOURS_HELD
from riskportal.practices.lists.models import HeldList
from riskportal.practices.models import Membership

_MOST_HELD = 5


@dataclass(frozen=True)
class Upload:
    name: str
    encoding: str
    content: bytes


def hold(upload: Upload, sender: Membership) -> str:
    """Returns the ticket that opens it. We keep no copy of that."""
    key = Fernet.generate_key()
    older = HeldList.objects.filter(sender=sender).order_by("-expires_at")[_MOST_HELD - 1 :]
    HeldList.objects.filter(id__in=older.values("id")).delete()
    plain = b"\0".join([upload.name.encode(), upload.encoding.encode(), upload.content])
    held = HeldList.objects.create(
        sender=sender,
        content=Fernet(key).encrypt(plain),
        expires_at=timezone.now() + timedelta(hours=HOURS_HELD),
    )
    return f"{held.id}:{key.decode()}"


def fetch(ticket: str, sender: Membership) -> Upload | None:
    held_id, _, key = ticket.partition(":")
    try:
        held = HeldList.objects.get(id=UUID(held_id), sender=sender, expires_at__gt=timezone.now())
        name, encoding, content = Fernet(key).decrypt(bytes(held.content)).split(b"\0", 2)
    except (ValueError, InvalidToken, HeldList.DoesNotExist):
        return None
    return Upload(name.decode(), encoding.decode(), content)


def delete_expired() -> None:
    HeldList.objects.filter(expires_at__lte=timezone.now()).delete()
