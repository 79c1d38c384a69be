"""The page that takes a practice's list and gives it back. No part of it is written to disk."""

from http import HTTPStatus
from typing import Any

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_safe

from riskportal.audit.log import Action
from riskportal.practices.access import member_required
from riskportal.practices.changes import audit
from riskportal.practices.lists import limits
from riskportal.practices.lists.forms import ListForm
from riskportal.practices.models import Membership
from riskportal.results.views import download
from riskportal.web.shortcuts import form_page

CSV = "text/csv; charset=utf-8"


class _InMemory(MemoryFileUploadHandler):
    def handle_raw_input(self, *args: Any, **kwargs: Any) -> None:
        self.activated = True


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
def _score(request: HttpRequest, membership: Membership) -> HttpResponse:
    # pyarrow is slow to import, and no other page needs it.
    from riskportal.practices.lists.ranking import ranked_list
    from scoring.batch import UnreadableFileError

    form = ListForm(request.POST, request.FILES)
    if form.is_valid():
        upload = form.cleaned_data.pop("file")
        try:
            ranked = ranked_list(upload.file, upload.name, **form.cleaned_data)
        except UnreadableFileError as error:
            form.add_error("file", error.message)
        else:
            audit(Action.SCORE_LIST, membership)
            return download(ranked, CSV, "ranked-list.csv")
    return _page(request, membership, form)


# Checking the CSRF token reads the body, so that waits for the checks of sender and size.
@csrf_exempt
@form_page
@member_required()
def score_list(request: HttpRequest, membership: Membership) -> HttpResponse:
    if request.method != "POST":
        return _page(request, membership, ListForm())
    size = int(request.headers.get("Content-Length") or 0)
    if size > limits.MOST_MEGABYTES * limits.MEGABYTE:
        return _page(request, membership, ListForm(), too_large=True)
    request.upload_handlers = [_InMemory(request)]
    return _score(request, membership)


@require_safe
@member_required()
def sample_list(request: HttpRequest, membership: Membership) -> HttpResponse:
    return download(render_to_string("lists/sample.csv").encode(), CSV, "sample-list.csv")
