"""How a data admin reaches the pages that practice managers also use, and a lost second factor."""

from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from riskportal.accounts import second_factor
from riskportal.accounts.access import View, staff_user
from riskportal.accounts.models import User
from riskportal.accounts.reauthentication import needs_recent_password
from riskportal.data_admin.access import admin_required
from riskportal.practices.administration.team import Team
from riskportal.practices.models import Practice
from riskportal.web.shortcuts import form_page


def as_admin(view: View) -> View:
    """Pass the view the team of the practice in its address, or else the data admins."""

    @admin_required
    @wraps(view)
    def with_team(request: HttpRequest, slug: str = "", **rest: Any) -> HttpResponse:
        practice = get_object_or_404(Practice, slug=slug) if slug else None
        url = practice.url("data_admin:staff") if practice else reverse("data_admin:admins")
        return view(request, Team(practice, url, staff_user(request)), **rest)

    return with_team


@form_page
@admin_required
@needs_recent_password
def reset_second_factor(request: HttpRequest, key: UUID) -> HttpResponse:
    admin = staff_user(request)
    person = get_object_or_404(User.objects.exclude(id=admin.id), id=key, is_active=True)
    if request.method == "POST":
        second_factor.reset(person, by=admin)
        messages.success(request, f"{person} will set up a new app when they next sign in.")
        return redirect("data_admin:home")
    return render(request, "data_admin/reset_second_factor.html", {"person": person})
