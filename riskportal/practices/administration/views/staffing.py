"""The pages about a team's people, which practice managers and data admins share."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe

from riskportal.accounts.access import View
from riskportal.accounts.models import User
from riskportal.accounts.reauthentication import needs_recent_password
from riskportal.audit.log import Action
from riskportal.practices.administration import invitations, roles
from riskportal.practices.administration.forms import ChangeRoleForm
from riskportal.practices.administration.team import Team
from riskportal.practices.administration.views import inviting
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted

GONE = "That person is not on this list, or has already been removed. Nothing was changed."


def team_pages(guard: Callable[[View], View], name: str) -> list[URLPattern]:
    """The guard admits a viewer and passes each view their `Team`."""
    return [
        path("", guard(people), name=name),
        path("invite/", guard(inviting.invite), name=f"{name}_invite"),
        path("invitations/<uuid:key>/link/", guard(inviting.link), name=f"{name}_link"),
        path("invitations/<uuid:key>/cancel/", guard(inviting.cancel), name=f"{name}_cancel"),
        path("<uuid:key>/", guard(person), name=f"{name}_person"),
        path("<uuid:key>/remove/", guard(remove), name=f"{name}_remove"),
    ]


@require_safe
def people(request: HttpRequest, team: Team) -> HttpResponse:
    return team.render_people(request)


@form_page
@needs_recent_password
@transaction.atomic
def person(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    if not (user := _changeable(team, key)):
        return team.not_found(request, GONE)
    form = None
    if held := team.memberships().filter(user=user).select_for_update(no_key=True).first():
        form = ChangeRoleForm(posted(request), initial={"role": held.role})
        if form.is_valid():
            roles.change(held, form.cleaned_data["role"], by=team.viewer)
            messages.success(request, f"{user} is {invitations.post(team.practice, held.role)}.")
            return redirect(team.url)
    team.record_view(Action.VIEW_STAFF, user)
    owns_inbox = _owns_inbox(team, user)
    return team.render(
        request, "person", person=user, form=form, owns_inbox=owns_inbox, back=team.url
    )


@form_page
def remove(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    if not (user := _changeable(team, key)):
        return team.not_found(request, GONE)
    form = PortalForm(posted(request))
    if form.is_valid():
        try:
            roles.remove(user, team.practice, by=team.viewer)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, f"{user} is removed, and signed out everywhere.")
            return redirect(team.url)
    owns_inbox = _owns_inbox(team, user)
    return team.render(
        request, "remove", person=user, form=form, owns_inbox=owns_inbox, back=team.url
    )


def _changeable(team: Team, key: UUID) -> User | None:
    """A manager may not change their own role, which also leaves the practice a manager."""
    user = team.people().filter(id=key).first()
    if team.membership and user == team.viewer:
        raise PermissionDenied
    return user


def _owns_inbox(team: Team, user: User) -> bool:
    return team.memberships().filter(user=user, owned_inbox__isnull=False).exists()
