from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.accounts import mail
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.programme.access import admin_required


@admin_required
def home(request: HttpRequest) -> HttpResponse:
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request))
    return render(request, "programme/home.html", {"sends_email": mail.is_configured()})
