"""Agreeing to research, which is asked on the result's page."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from questionnaires.models.submissions import CONSENT, Submission
from questionnaires.views.access import holder_only


@require_POST
@holder_only
def research(request: HttpRequest, submission: Submission) -> HttpResponse:
    if not submission.submitted_at:
        return redirect(submission)
    if (answer := request.POST.get(CONSENT)) in ("yes", "no"):
        submission.answer_on_research(
            agrees=answer == "yes", to_extracts=request.POST.get("for_extracts") == "yes"
        )
    return HttpResponseRedirect(f"{submission.url('results:result')}#research")
