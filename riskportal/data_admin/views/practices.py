from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin.access import admin_required
from riskportal.practices.administration.forms import LetterheadForm
from riskportal.practices.models import Practice
from riskportal.web.shortcuts import form_page, posted


class NewPracticeForm(LetterheadForm):
    class Meta(LetterheadForm.Meta):
        fields = ["name", "slug", "address", "phone"]
        help_texts = {"slug": "Like riverside. It goes on posters, so it cannot be changed later."}

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()


@require_safe
@admin_required
def practices(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Practices")
    found = Practice.objects.annotate(staff=Count("memberships")).order_by("name")
    return render(request, "data_admin/practices.html", {"practices": found})


@form_page
@admin_required
def new_practice(request: HttpRequest) -> HttpResponse:
    form = NewPracticeForm(posted(request))
    if form.is_valid():
        with transaction.atomic():
            practice = form.save()
            record(Action.CREATE_PRACTICE, actor=staff_user(request), practice_id=practice.id)
        messages.success(request, f"{practice} is added. Now invite its staff.")
        return redirect(practice.url("data_admin:staff"))
    context = {"form": form, "back": reverse("data_admin:practices")}
    return render(request, "data_admin/new_practice.html", context)
