"""Download, withdraw and erase: what a person with their check open can do for themselves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from questionnaires.models import Submission
from questionnaires.models.submissions import CONSENT, SubmissionQuerySet
from questionnaires.views.access import holder_of, holder_only
from riskportal.audit.log import Action, record
from riskportal.data_admin.rights.copies import copy_of
from riskportal.data_admin.rights.erasure import erase, withdraw_from_research
from riskportal.practices.models import Practice
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page
from scoring.model import Audience


@form_page
@holder_only
def own_data(request: HttpRequest, submission: Submission) -> HttpResponse:
    theirs = Submission.objects.filter(person=submission.person, by_clinician=False)
    others = [each for each in _open_here(request) if each.person != submission.person]
    wish = request.POST.get("wish")
    if wish == "download":
        record(Action.DOWNLOAD_PERSONAL_DATA)
        return download(copy_of(theirs, Audience.PATIENT), "application/json", "my-data.json")
    if wish == "withdraw":
        withdraw_from_research([submission.person])
        record(Action.WITHDRAW_FROM_RESEARCH)
        return redirect(request.path)
    if wish == "erase":
        ticked = [each for each in others if str(each.id) in request.POST.getlist("also")]
        erase([each.person for each in (submission, *ticked)])
        record(Action.ERASE)
        return redirect("rights:erased")
    context = {
        "practices": Practice.objects.filter(reviews__id__in=theirs.values("kept_for")).distinct(),
        "research": _research_consent(theirs),
        "others": others,
        "back": submission.get_absolute_url(),
    }
    return render(request, "rights/own_data.html", context)


@never_cache
@require_safe
def erased(request: HttpRequest) -> HttpResponse:
    return render(request, "rights/erased.html", {"others": _open_here(request)})


def _open_here(request: HttpRequest) -> list[Submission]:
    """The newest work under each return code. Only whoever is there knows which are theirs."""
    holder = holder_of(request)
    opened = Submission.objects.open_to(holder).newest_first().reverse() if holder else []
    return list({each.person: each for each in opened}.values())


def _research_consent(theirs: SubmissionQuerySet) -> str:
    """A yes in a draft counts, since finishing the draft would act on it."""
    agreed = {f"answers__{CONSENT}__value": "yes"}
    if theirs.filter(for_research=True).exists() or theirs.drafts().filter(**agreed).exists():
        return "yes"
    newest = theirs.newest_first()[0]
    return "no" if newest.submitted_at or CONSENT in newest.answers else "not_asked"
