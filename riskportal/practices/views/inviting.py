"""How a practice asks its patients to do a check: its link, its poster and single-use links."""

import secrets
from datetime import timedelta

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from questionnaires.return_codes import digest
from riskportal.audit.log import Action
from riskportal.practices import changes
from riskportal.practices.access import member_required
from riskportal.practices.forms.reviewing import InvitationForm
from riskportal.practices.models import CheckInvitation, Membership
from riskportal.results.letters import print_letter
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page, posted, public_link

INVITATION_LASTS = timedelta(days=28)


@form_page
@member_required()
def invite(request: HttpRequest, membership: Membership) -> HttpResponse:
    practice = membership.practice
    form = InvitationForm(posted(request))
    context = {
        "membership": membership,
        "form": form,
        "practice_link": public_link(request, practice.url("practices:welcome")),
    }
    if form.is_valid():
        secret = secrets.token_urlsafe(16)
        invitation = CheckInvitation.objects.create(
            practice=practice,
            instrument_slug=form.cleaned_data["check"],
            secret_hash=digest(secret),
            expires_at=timezone.now() + INVITATION_LASTS,
        )
        changes.audit(Action.INVITE_PATIENT, membership, invitation.id)
        link = public_link(request, reverse("practices:invited", args=[secret]))
        context |= {"invitation": invitation, "link": link}
    return render(request, "practices/invite.html", context)


@require_safe
@member_required()
def poster(request: HttpRequest, membership: Membership) -> HttpResponse:
    link = public_link(request, membership.practice.url("practices:welcome"))
    code = segno.make_qr(link, error="q").svg_inline(omitsize=True, title="QR code")
    context = {"practice": membership.practice, "link": link, "code": mark_safe(code)}  # noqa: S308
    return download(print_letter("letters/poster.html", context), "application/pdf", "poster.pdf")
