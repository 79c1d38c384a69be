"""Previewing, freezing and downloading. This imports pandas, so `urls` loads it on first use."""

import tempfile
from datetime import timedelta
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from riskportal.accounts.access import staff_user
from riskportal.accounts.reauthentication import needs_recent_password, password_prompt
from riskportal.accounts.sessions import UNATTENDED
from riskportal.audit.log import Action, record
from riskportal.data_admin import tasks
from riskportal.data_admin.models import Release, Workbook
from riskportal.data_admin.releases import building, files
from riskportal.data_admin.releases.forms import PlanForm
from riskportal.web.shortcuts import form_page, posted

State = Release.State
RELOAD_SECONDS = 3
STALLED_AFTER = timedelta(minutes=5)
UNFROZEN_LISTED_FOR = timedelta(days=7)


@require_safe
def releases(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Exports")
    recent = Q(changed_at__gt=timezone.now() - UNFROZEN_LISTED_FOR)
    made = Release.objects.filter(Q(state=State.FROZEN) | recent).order_by("-changed_at")
    return render(request, "data_admin/releases.html", {"releases": made})


@form_page
def new_release(request: HttpRequest) -> HttpResponse:
    form = PlanForm(posted(request))
    if form.is_valid():
        with transaction.atomic():
            made = Release.objects.create(
                k=form.cleaned_data["k"],
                columns=form.cleaned_data["columns"],
                is_extract=form.cleaned_data["is_extract"],
                answered_by=building.preview_cut_off(),
                state=State.PREVIEWING,
            )
            tasks.build_release.defer(key=str(made.id))
        return redirect(made)
    context = {"form": form, "back": reverse("data_admin:releases")}
    return render(request, "data_admin/new_release.html", context)


@require_safe
def release(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(Release, id=key)
    workbook = Workbook.objects.filter(release=found).first()
    is_making_workbook = workbook and not (workbook.is_ready or workbook.failure)
    context = {
        "release": found,
        "facts": found.facts,
        "workbook": workbook,
        "is_stalled": timezone.now() - found.changed_at > STALLED_AFTER,
        "reloads": (found.is_under_way or is_making_workbook) and "still" not in request.GET,
        "back": reverse("data_admin:releases"),
    }
    response = render(request, "data_admin/release.html", context)
    if context["reloads"]:
        response["Refresh"] = f"{RELOAD_SECONDS}; url={request.path}?{UNATTENDED}"
    else:
        record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), subject=key)
    return response


@require_POST
@needs_recent_password
@transaction.atomic
def freeze(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(Release.objects.select_for_update(), id=key)
    if found.state == State.PREVIEWED:
        found.change(state=State.FREEZING, percent_done=0)
        record(Action.CREATE_RELEASE, actor=staff_user(request), subject=key)
        tasks.build_release.defer(key=str(key))
    return redirect(found)


@require_POST
@transaction.atomic
def make_workbook(request: HttpRequest, key: UUID) -> HttpResponse:
    found = get_object_or_404(Release, id=key, state=State.FROZEN)
    Workbook.objects.filter(release=found).exclude(failure="").delete()
    if Workbook.objects.get_or_create(release=found)[1]:
        tasks.make_workbook.defer(key=str(key))
    return redirect(found)


@form_page
def download(request: HttpRequest, key: UUID, name: str) -> HttpResponseBase:
    found = get_object_or_404(Release, id=key, state=State.FROZEN)
    if name not in files.CONTENT_TYPES or (name == files.XLSX and not files.has_workbook(found)):
        raise Http404
    if prompt := password_prompt(request):
        return prompt
    if request.method == "POST":
        # A file sent now would leave the password on the screen, still in its box.
        messages.success(request, "You can now download the files.")
        return redirect(found)
    file = tempfile.TemporaryFile()  # noqa: SIM115  (the response closes it)
    files.write(found, name, file)
    file.seek(0)
    about = f"Release {found.number}, {name}"
    record(Action.DOWNLOAD_RELEASE, actor=staff_user(request), subject=key, about=about)
    return FileResponse(
        file,
        as_attachment=True,
        filename=f"release-{found.number}-{name}",
        content_type=files.CONTENT_TYPES[name],
    )
