from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin.access import admin_required
from riskportal.data_admin.site.forms import SiteForm
from riskportal.web.database.locks import advisory_lock
from riskportal.web.models import Site
from riskportal.web.shortcuts import form_page, posted
from riskportal.web.site import activate


@form_page
@admin_required
@advisory_lock("site")
def edit_site(request: HttpRequest, form_class: type[SiteForm], template: str) -> HttpResponse:
    site, admin = Site.stored(), staff_user(request)
    form = form_class(site, posted(request), request.FILES or None)
    if form.is_valid():
        if form.changed_data:
            with transaction.atomic():
                form.apply()
                site.changed_at = timezone.now()
                site.save()
                record(Action.CHANGE_SITE, actor=admin, about=form.changes())
        messages.success(request, "Saved. Every page will show it within a few seconds.")
        activate(max_age=0)
        return redirect("data_admin:appearance")
    record(Action.VIEW_ADMIN_PAGE, actor=admin, about="Site")
    return render(request, template, {"form": form, "site": site})
