"""A practice's staff or the data admins, as seen by someone entitled to change them."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.accounts.models import Invitation, User
from riskportal.audit.log import Action, record
from riskportal.practices.administration.roles import id_of
from riskportal.practices.models import Membership, Practice, Role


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

    def render_people(self, request: HttpRequest) -> HttpResponse:
        self.record_view(Action.VIEW_STAFF)
        memberships = {each.user_id: each for each in self.memberships()}
        rows = [(user, memberships.get(user.id)) for user in self.people()]
        invited = [
            (each, each.role and Role(each.role).label, each.is_passed_on_by(self.viewer))
            for each in self.invitations()
        ]
        return self.render(request, "people", rows=rows, invited=invited)

    def not_found(self, request: HttpRequest, why: str) -> HttpResponse:
        """The list as it is now, for someone whose page was out of date."""
        messages.warning(request, why)
        response = self.render_people(request)
        response.status_code = HTTPStatus.NOT_FOUND
        return response
