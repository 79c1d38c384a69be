"""The pages that take a practice's list and give it back. It is never on disk unencrypted."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_safe

from riskportal.practices.access import member_required
from riskportal.practices.lists import limits, uploads
from riskportal.practices.lists.forms import ListForm
from riskportal.practices.lists.receiving import receive_in_memory
from riskportal.practices.models import Membership
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page
from scoring.apps import site_country

CSV = "text/csv; charset=utf-8"


def _page(
    request: HttpRequest, membership: Membership, form: ListForm, *, too_large: bool = False
) -> HttpResponse:
    context = {
        "membership": membership,
        "form": form,
        "limits": limits,
        "too_large": too_large,
    }
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if too_large else HTTPStatus.OK
    return render(request, "lists/upload.html", context, status=status)


@csrf_protect
def _take_upload(request: HttpRequest, membership: Membership) -> HttpResponse:
    # pyarrow is slow to import, and no other page needs it.
    from riskportal.practices.lists import checking
    from scoring.batch import UnreadableFileError

    form = ListForm(request.POST, request.FILES)
    if form.is_valid():
        file, every_model = form.cleaned_data["file"], form.cleaned_data["every_model"]
        upload = uploads.Upload(file.name, form.cleaned_data["encoding"], file.read())
        try:
            return checking.first_reading(request, membership, upload, every_model=every_model)
        except UnreadableFileError as error:
            form.add_error("file", error.message)
    return _page(request, membership, form)


# Checking the CSRF token reads the body, so that waits for the checks of sender and size.
@csrf_exempt
@form_page
@member_required()
def score_list(request: HttpRequest, membership: Membership) -> HttpResponse:
    if request.method != "POST":
        return _page(request, membership, ListForm())
    if not receive_in_memory(request):
        return _page(request, membership, ListForm(), too_large=True)
    return _take_upload(request, membership)


@form_page
@member_required()
def check_list(request: HttpRequest, membership: Membership) -> HttpResponse:
    from riskportal.practices.lists import checking
    from scoring.batch import UnreadableFileError

    if upload := uploads.fetch(request.POST.get("ticket", ""), membership):
        try:
            return checking.corrected_reading(request, membership, upload)
        except UnreadableFileError as error:
            messages.error(request, error.message)
    elif request.method == "POST":
        messages.warning(request, "That list is no longer held. Choose the file again.")
    return redirect(membership.practice.url("practices:lists:upload"))


@require_safe
@member_required()
def sample_list(request: HttpRequest, membership: Membership) -> HttpResponse:
    return download(site_country().sample_list.read_bytes(), CSV, "sample-list.csv")
