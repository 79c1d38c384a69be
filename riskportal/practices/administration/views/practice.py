"""A practice's settings and audit log."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from riskportal.accounts.access import View
from riskportal.audit.log import Action
from riskportal.audit.reading import read_page
from riskportal.practices.access import member_required
from riskportal.practices.administration.forms import SettingsForm
from riskportal.practices.administration.roles import id_of
from riskportal.practices.administration.team import Team
from riskportal.practices.models import Membership, Practice, Role
from riskportal.web.shortcuts import form_page, posted


def as_manager(view: View) -> View:
    @member_required(Role.MANAGER)
    @wraps(view)
    def with_team(request: HttpRequest, membership: Membership, **rest: Any) -> HttpResponse:
        practice = membership.practice
        team = Team(practice, practice.url("administration:staff"), membership.user, membership)
        return view(request, team, **rest)

    return with_team


@form_page
@transaction.atomic
def settings(request: HttpRequest, team: Team) -> HttpResponse:
    # Read again: a form writes even refused values to its instance, and the frame shows the team's.
    practice = Practice.objects.select_for_update(no_key=True).get(id=str(id_of(team.practice)))
    form = SettingsForm(posted(request), instance=practice)
    if form.is_valid():
        form.apply(by=team.viewer)
        messages.success(request, "The settings are saved.")
        return redirect(request.path)
    team.record_view(Action.VIEW_PRACTICE)
    return team.render(request, "settings", form=form)


@require_safe
def audit_log(request: HttpRequest, team: Team) -> HttpResponse:
    page = read_page(id_of(team.practice), request.GET)
    rows = [] if team.practice else page.get("rows", [])
    practices = Practice.objects.in_bulk({entry.practice_id for entry, _ in rows})
    for entry, _ in rows:
        entry.practice = practices.get(entry.practice_id)
    team.record_view(Action.VIEW_AUDIT_LOG)
    return team.render(request, "audit_log", **page)
