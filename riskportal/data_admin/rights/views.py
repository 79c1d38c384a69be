"""Download, withdraw and erase: what a practice does when its patient asks."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from questionnaires.models import Submission
from riskportal.audit.log import Action
from riskportal.data_admin.rights.copies import copy_of
from riskportal.data_admin.rights.erasure import erase, withdraw_from_research
from riskportal.practices.access import member_required, review_of
from riskportal.practices.changes import audit
from riskportal.practices.matching import same_patient
from riskportal.practices.models import Membership
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page
from scoring.model import Audience


@form_page
@member_required()
def patients_data(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    reviews = same_patient(review)
    held = Submission.objects.filter(kept_for__in=reviews.values("id"))
    people = set(held.values_list("person", flat=True))
    unfiled = reviews.open().exists()

    wish = request.POST.get("wish")
    if wish == "download":
        audit(Action.DOWNLOAD_PERSONAL_DATA, membership, key)
        return download(copy_of(held, Audience.CLINICIAN), "application/json", "patient-data.json")
    if wish == "withdraw":
        withdraw_from_research(people)
        audit(Action.WITHDRAW_FROM_RESEARCH, membership, key)
        messages.success(request, "Their answers will not be used for research.")
        return redirect(request.path)
    if wish == "erase" and not unfiled:
        keys = list(reviews.values_list("id", flat=True))
        erase(people, keys)
        for erased in keys:
            audit(Action.ERASE, membership, erased)
        messages.success(request, "Erased the patient's details and results.")
        return redirect(membership.practice)

    audit(Action.VIEW_RESULT, membership, key)
    context = {
        "membership": membership,
        "review": review,
        "count": reviews.count(),
        "unfiled": unfiled,
        "back": review.get_absolute_url(),
    }
    return render(request, "rights/patients_data.html", context)
