"""The demo's practice and staff, and the rule that keeps them out of a real database."""

import secrets
from dataclasses import dataclass

from django.db import transaction

from questionnaires.models import Submission
from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from riskportal.practices.models import Demo, Membership, Practice, Role
from scoring.apps import site_country

SLUG = "larkfield"
_MEMBERS = {
    "clinician@example.org": ("Dr Amara Whitlock", Role.CLINICIAN),
    "manager@example.org": ("Joy Pemberton", Role.MANAGER),
    "colleague@example.org": ("Dr Tomasz Reid", Role.CLINICIAN),
    "outreach@example.org": ("Nadia Farrow", Role.OUTREACH),
}
_ADMIN = "admin@example.org"
_SIGN_IN_AS = {
    "Clinician": "clinician@example.org",
    "Practice manager": "manager@example.org",
    "Outreach worker": "outreach@example.org",
    "Data admin": _ADMIN,
}


class RealDatabaseError(Exception):
    """The database holds something that the demo did not put there."""


@dataclass(frozen=True)
class Credentials:
    role: str
    email: str
    password: str
    key: str
    link: str
    recovery_codes: list[str]

    def __str__(self) -> str:
        return (
            f"{self.role}\n"
            f"  Email:          {self.email}\n"
            f"  Password:       {self.password}\n"
            f"  TOTP key:       {self.key}\n"
            f"  TOTP link:      {self.link}\n"
            f"  Recovery codes: {' '.join(self.recovery_codes)}"
        )


def _user(email: str, name: str) -> User:
    user = User.objects.filter(email=email).first() or User.objects.create_user(email, name=name)
    user.is_active, user.is_data_admin = True, email == _ADMIN
    user.save()
    return user


@transaction.atomic
def open_practice() -> Practice:
    """Also puts back any of the staff whom a visitor to the demo has removed."""
    if not Demo.objects.exists():
        if any(model.objects.exists() for model in (Submission, User, Practice)):
            raise RealDatabaseError
        Demo.objects.create()
    made_up = site_country().made_up
    details = {
        "name": made_up.practice,
        "address": made_up.address,
        "phone": made_up.practice_phone,
    }
    practice, _ = Practice.objects.get_or_create(slug=SLUG, defaults=details)
    _user(_ADMIN, "Sam Okonedo")
    members = [
        practice.memberships.update_or_create(user=_user(email, name), defaults={"role": role})[0]
        for email, (name, role) in _MEMBERS.items()
    ]
    practice.inbox_owner = practice.inbox_owner or members[0]
    practice.save()
    return practice


def clinicians(practice: Practice) -> list[Membership]:
    return list(practice.memberships.filter(role=Role.CLINICIAN).select_related("user"))


def _renew(role: str, user: User) -> Credentials:
    password = secrets.token_hex(10)
    user.set_password(password)
    user.save()
    second_factor.reset(user, by=None)
    device = second_factor.proposed_device(user, second_factor.new_encrypted_key(user))
    device.save()
    key, codes = second_factor.typed_key(device), second_factor.renew_recovery_codes(user)
    return Credentials(role, user.email, password, key, device.config_url, codes)


@transaction.atomic
def fresh_credentials() -> list[Credentials]:
    """Those that were printed before stop working."""
    return [_renew(role, User.objects.get(email=email)) for role, email in _SIGN_IN_AS.items()]
