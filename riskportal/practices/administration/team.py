"""A practice's staff or the data admins, as seen by someone entitled to change them."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.accounts.models import Invitation, User
from riskportal.audit.log import Action, record
from riskportal.practices.administration.roles import id_of
from riskportal.practices.models import Membership, Practice


@dataclass(frozen=True)
class Team:
    practice: Practice | None
    url: str
    """The list of its people. The other pages lie under it."""
    viewer: User
    membership: Membership | None = None
    """The viewer's own, unless a data admin is looking."""

    @property
    def name(self) -> str:
        return self.practice.name if self.practice else "Data admins"

    def people(self) -> QuerySet[User]:
        if self.practice:
            return User.objects.filter(memberships__practice=self.practice).order_by("name")
        return User.objects.filter(is_data_admin=True).order_by("name")

    def memberships(self) -> QuerySet[Membership]:
        return Membership.objects.filter(practice=self.practice)

    def invitations(self) -> QuerySet[Invitation]:
        return Invitation.objects.filter(practice_id=id_of(self.practice))

    def record_view(self, action: Action, person: User | None = None) -> None:
        subject = person.id if person else None
        record(action, actor=self.viewer, practice_id=id_of(self.practice), subject=subject)

    def render(self, request: HttpRequest, page: str, **context: Any) -> HttpResponse:
        frame = {"team": self, "practice": self.practice, "membership": self.membership}
        return render(request, f"administration/{page}.html", frame | context)
