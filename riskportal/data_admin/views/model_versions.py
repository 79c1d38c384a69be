from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from questionnaires.service_status import SERVICE_STATUS
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin import versions
from riskportal.data_admin.access import admin_required
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted


class WithdrawalForm(PortalForm):
    reason = forms.CharField(
        max_length=1000,
        help_text="Every practice will read this. Say what is wrong and what they should do.",
        widget=forms.Textarea({"rows": 4}),
        error_messages={"required": "Say why it is withdrawn"},
    )


@require_safe
@admin_required
def model_versions(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Models")
    return render(request, "data_admin/versions.html", {"versions": versions.all_versions()})


@form_page
@admin_required
def withdraw(request: HttpRequest, key: UUID) -> HttpResponse:
    version = next((each for each in versions.all_versions() if each.id == key), None)
    if version is None:
        raise Http404
    back = reverse("data_admin:versions")
    form = WithdrawalForm(posted(request))
    if version.withdrawal and not form.is_bound:
        return redirect(back)
    if form.is_valid():
        if versions.withdraw(version, form.cleaned_data["reason"], by=staff_user(request)):
            SERVICE_STATUS.get(max_age=0)
            messages.success(request, f"{version}, is withdrawn.")
            return redirect(back)
        form.add_error(None, "This version had already been withdrawn, so your reason is not saved")
    context = {"form": form, "version": version, "back": back}
    return render(request, "data_admin/withdraw.html", context)
