"""Downloading a bundle, and a manager's page of API tokens."""

import json
from uuid import UUID

from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from riskportal.accounts.reauthentication import needs_recent_password
from riskportal.audit.log import Action
from riskportal.practices.access import member_required, review_of
from riskportal.practices.changes import audit
from riskportal.practices.models import Membership, Role
from riskportal.practices.record import tokens
from riskportal.practices.record.api import bundles_address
from riskportal.practices.record.bundle import bundle_for
from riskportal.practices.record.forms import TokenForm
from riskportal.results.fhir.elements import MEDIA_TYPE
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page, posted


@require_safe
@member_required(Role.CLINICIAN)
def bundle(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    audit(Action.DOWNLOAD_BUNDLE, membership, review.id)
    content = json.dumps(bundle_for(review), ensure_ascii=False, indent=2).encode()
    return download(content, MEDIA_TYPE, f"bundle-{review.result.reference}.json")


@form_page
@member_required(Role.MANAGER)
@needs_recent_password
def tokens_page(request: HttpRequest, membership: Membership) -> HttpResponse:
    form = TokenForm(posted(request))
    secret = tokens.create(membership, form.cleaned_data["name"]) if form.is_valid() else ""
    if not secret:
        audit(Action.VIEW_PRACTICE, membership)
    live_first = F("revoked_at").desc(nulls_first=True)
    context = {
        "membership": membership,
        "form": TokenForm() if secret else form,
        "secret": secret,
        "tokens": membership.practice.tokens.order_by(live_first, "-created_at"),
        "address": bundles_address(request),
        "requests_a_minute": tokens.REQUESTS_A_MINUTE,
    }
    return render(request, "record/tokens.html", context)


@require_POST
@member_required(Role.MANAGER)
def revoke_token(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    token = get_object_or_404(membership.practice.tokens, id=key)
    tokens.revoke(membership, token.id)
    messages.success(request, f"Revoked the token for {token}.")
    return redirect(membership.practice.url("practices:record:tokens"))
