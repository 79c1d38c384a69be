"""Downloads of a practice's letters."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from riskportal.audit.log import Action
from riskportal.practices import changes, letters
from riskportal.practices.access import member_required, review_of
from riskportal.practices.drafts import keeps_typing
from riskportal.practices.forms.reviewing import ReferralForm
from riskportal.practices.models import Membership, Role
from riskportal.practices.views.screen import show_review
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page


@require_safe
@member_required(Role.CLINICIAN)
def patient_letter(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    changes.audit(Action.DOWNLOAD_LETTER, membership, review.id)
    pdf = letters.patient_letter(review, membership)
    return download(pdf, "application/pdf", f"patient-letter-{review.result.reference}.pdf")


@form_page
@keeps_typing
@member_required(Role.CLINICIAN)
def referral_letter(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review, form = review_of(membership, key), ReferralForm(request.POST)
    if not form.is_valid():
        return show_review(request, membership, review, referral=form)
    changes.audit(Action.DOWNLOAD_LETTER, membership, review.id)
    pdf = letters.referral_letter(review, membership, **form.cleaned_data)
    return download(pdf, "application/pdf", f"referral-{review.result.reference}.pdf")
