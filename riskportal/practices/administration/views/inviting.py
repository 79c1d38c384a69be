"""Inviting someone to a team, and the link to pass on when email does not reach them."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from riskportal.accounts import mail
from riskportal.accounts.reauthentication import needs_recent_password, password_prompt
from riskportal.practices.administration import invitations
from riskportal.practices.administration.forms import InviteForm, InviteMemberForm
from riskportal.practices.administration.team import Team
from riskportal.web.shortcuts import form_page, posted, public_link

GONE = "That invitation has already been accepted, cancelled or replaced. Nothing was changed."


@form_page
@needs_recent_password
def invite(request: HttpRequest, team: Team) -> HttpResponse:
    form = (InviteMemberForm if team.practice else InviteForm)(posted(request))
    by_email = mail.is_configured()
    if form.is_valid():
        email, role = form.cleaned_data["email"], form.cleaned_data.get("role", "")
        try:
            return _send(request, team, email, role, by_hand=not by_email)
        except ValidationError as refusal:
            form.add_error("email", refusal)
    return team.render(request, "invite", form=form, by_email=by_email, back=team.url)


@form_page
def link(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    """Only its maker sees a link, so that removing them ends every link that they have seen."""
    invitation = team.invitations().filter(id=key).first()
    if invitation is None:
        return team.not_found(request, GONE)
    if prompt := password_prompt(request):
        return prompt
    is_theirs = invitation.is_passed_on_by(team.viewer)
    # The password prompt posts here too, and must not replace a link that nobody asked it to.
    if is_theirs or "replace" not in request.POST:
        address = public_link(request, invitations.path(invitation)) if is_theirs else ""
        return team.render(request, "link", invitation=invitation, link=address)
    try:
        return _send(request, team, invitation.email, invitation.role, by_hand=True)
    except ValidationError as refusal:
        messages.warning(request, f"{refusal.messages[0]}.")
        return redirect(team.url)


@require_POST
def cancel(request: HttpRequest, team: Team, key: UUID) -> HttpResponse:
    invitation = invitations.cancel(team.invitations().filter(id=key), by=team.viewer)
    if invitation is None:
        return team.not_found(request, GONE)
    messages.success(request, f"The invitation to {invitation.email} is cancelled.")
    return redirect(team.url)


def _send(
    request: HttpRequest, team: Team, email: str, role: str, *, by_hand: bool
) -> HttpResponse:
    invitation = invitations.invite(email, team.practice, role, by=team.viewer, by_hand=by_hand)
    if invitation is None:
        post = invitations.post(team.practice, role)
        messages.success(request, f"{email} already had an account, and is now {post}.")
    elif by_hand:
        return redirect(f"{team.url}invitations/{invitation.id}/link/")
    else:
        messages.success(request, f"We are emailing an invitation to {email}.")
    return redirect(team.url)
