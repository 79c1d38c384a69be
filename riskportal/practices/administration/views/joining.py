"""Where an invitation's link leads."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from riskportal.accounts import sessions
from riskportal.accounts.access import staff_required, staff_user
from riskportal.accounts.models import Invitation, User
from riskportal.practices.administration import invitations
from riskportal.practices.administration.forms import JoinForm
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted


@form_page
@never_cache
@transaction.atomic
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.claim(token)
    if invitation is None:
        return render(request, "accounts/dead_link.html", status=HTTPStatus.NOT_FOUND)
    if account := invitations.account_at(invitation.email):
        return _add_to_account(request, invitation, account)
    newcomer = User(email=invitation.email, address_is_trusted=invitation.address_is_trusted)
    form = JoinForm(newcomer, posted(request))
    if form.is_valid():
        invitations.accept(invitation, form.save())
        sessions.await_second_factor(request, newcomer)
        return redirect("accounts:code")
    context = {"form": form, "invitation": invitation, "post": invitations.offer(invitation)}
    return render(request, "administration/join.html", context)


@staff_required
def _add_to_account(request: HttpRequest, invitation: Invitation, account: User) -> HttpResponse:
    if account != staff_user(request):
        return render(request, "administration/not_yours.html", status=HTTPStatus.FORBIDDEN)
    form, post = PortalForm(posted(request)), invitations.offer(invitation)
    if form.is_valid():
        try:
            invitations.accept(invitation, account)
        except ValidationError as refusal:
            form.add_error(None, refusal)
        else:
            messages.success(request, f"You are now {post}.")
            return redirect("accounts:home")
    return render(request, "administration/accept.html", {"form": form, "post": post})
