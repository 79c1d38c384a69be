"""The pages about a team's people, which practice managers and data admins share."""

from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST, require_safe

from riskportal.accounts import mail
from riskportal.accounts.access import View
from riskportal.accounts.models import User
from riskportal.accounts.reauthentication import needs_recent_password
from riskportal.audit.log import Action
from riskportal.practices.administration import invitations, roles
from riskportal.practices.administration.forms import InviteForm, InviteMemberForm, RoleForm
from riskportal.practices.administration.team import Team
from riskportal.practices.models import Role
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted, public_link


def team_pages(guard: Callable[[View], View], name: str) -> list[URLPattern]:
    """The guard admits a viewer and passes each view their `Team`."""
    return [
        path("", guard(people), name=name),
        path("invite/", guard(invite), name=f"{name}_invite"),
        path("invitations/<uuid:key>/cancel/", guard(cancel), name=f"{name}_cancel"),
        path("<uuid:key>/", guard(person), name=f"{name}_person"),
        path("<uuid:key>/remove/", guard(remove), name=f"{name}_remove"),
    ]


@require_safe
def people(request: HttpRequest, team: Team) -> HttpResponse:
    team.record_view(Action.VIEW_STAFF)
    memberships = {each.user_id: each for each in team.memberships()}
    rows = [(user, memberships.get(user.id)) for user in team.people()]
    invited = [(each, each.role and Role(each.role).label) for each in team.invitations()]
    return team.render(request, "people", rows=rows, invited=invited)


@form_page
@needs_recent_password
def invite(request: HttpRequest, team: Team) -> HttpResponse:
    form = (InviteMemberForm if team.practice else InviteForm)(posted(request))
    if form.is_valid():
        try:
            return _send(
                request, team, form.cleaned_data["email"], form.cleaned_data.get("role", "")
            )
        except ValidationError as refusal:
            form.add_error("email", refusal)
    return team.render(request, "invite", form=form, by_email=mail.is_configured(), back=team.url)


def _send(request: HttpRequest, team: Team, email: str, role: str) -> HttpResponse:
    invitation = invitations.invite(email, team.practice, role, by=team.viewer)
    if invitation is None:
        post = invitations.post(team.practice, role)
        messages.success(request, f"{email} already had an account, and is now {post}.")
    elif mail.is_configured():
        messages.success(request, f"We are emailing an invitation to {email}.")
    else:
        link = public_link(request, invitations.path(invitation))
        return team.render(request, "link", invitation=invitation, link=link)
    return redirect(team.url)


@require_POST
def cancel(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    invitation = get_object_or_404(team.invitations(), id=key)
    invitations.cancel(invitation, by=team.viewer)
    messages.success(request, f"The invitation to {invitation.email} is cancelled.")
    return redirect(team.url)


@form_page
@needs_recent_password
def person(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    user = _changeable(team, key)
    form = None
    if held := team.memberships().filter(user=user).first():
        form = RoleForm(posted(request), initial={"role": held.role})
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
    user = _changeable(team, key)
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


def _changeable(team: Team, key: UUID) -> User:
    """A manager may not change their own role, which also leaves the practice a manager."""
    user = get_object_or_404(team.people(), id=key)
    if team.membership and user == team.viewer:
        raise PermissionDenied
    return user


def _owns_inbox(team: Team, user: User) -> bool:
    return team.memberships().filter(user=user, owned_inbox__isnull=False).exists()
