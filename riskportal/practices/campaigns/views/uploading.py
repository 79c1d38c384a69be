"""Uploading a list or blood results. Nothing is kept until staff have seen how it was read."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from riskportal.practices.access import member_required
from riskportal.practices.campaigns.access import campaign_of
from riskportal.practices.campaigns.destinations import Destination
from riskportal.practices.campaigns.forms import UploadForm
from riskportal.practices.lists import limits, uploads
from riskportal.practices.lists.receiving import receive_in_memory
from riskportal.practices.models import Membership
from riskportal.web import retention
from riskportal.web.shortcuts import form_page


def _page(
    request: HttpRequest, to: Destination, form: UploadForm, *, too_large: bool = False
) -> HttpResponse:
    context = to.context() | {
        "form": form,
        "limits": limits,
        "retention": retention,
        "too_large": too_large,
    }
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if too_large else HTTPStatus.OK
    return render(request, "campaigns/upload.html", context, status=status)


@csrf_protect
def _take_upload(request: HttpRequest, to: Destination) -> HttpResponse:
    # pyarrow is slow to import, and few pages need it.
    from riskportal.practices.campaigns import checking
    from scoring.batch import UnreadableFileError

    form = to.form_class(request.POST, request.FILES)
    if form.is_valid():
        file, name = form.cleaned_data["file"], form.cleaned_data.get("name", "")
        sent = uploads.Upload(file.name, form.cleaned_data["encoding"], file.read())
        try:
            return checking.first_reading(request, to, sent, name)
        except UnreadableFileError as error:
            form.add_error("file", error.message)
    return _page(request, to, form)


# Checking the CSRF token reads the body, so that waits for the checks of sender and size.
@csrf_exempt
@form_page
@member_required()
def upload(
    request: HttpRequest, membership: Membership, key: UUID | None = None, of_results: bool = False
) -> HttpResponse:
    to = Destination(membership, campaign_of(membership, key) if key else None, of_results)
    if request.method != "POST":
        return _page(request, to, to.form_class())
    if not receive_in_memory(request):
        return _page(request, to, to.form_class(), too_large=True)
    return _take_upload(request, to)


@form_page
@member_required()
def check(
    request: HttpRequest, membership: Membership, key: UUID | None = None, of_results: bool = False
) -> HttpResponse:
    from riskportal.practices.campaigns import checking
    from scoring.batch import UnreadableFileError

    to = Destination(membership, campaign_of(membership, key) if key else None, of_results)
    if sent := uploads.fetch(request.POST.get("ticket", ""), membership):
        try:
            return checking.corrected_reading(request, to, sent)
        except UnreadableFileError as error:
            messages.error(request, error.message)
    elif request.method == "POST":
        messages.warning(request, "That file is no longer held. Choose it again.")
    return redirect(to.upload_url)
