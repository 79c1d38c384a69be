"""Only data admins reach /manage/."""

from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from riskportal.accounts.access import View, staff_required, staff_user


def admin_required(view: View) -> View:
    @staff_required
    @wraps(view)
    def guarded(request: HttpRequest, **rest: Any) -> HttpResponse:
        if not staff_user(request).is_data_admin:
            raise PermissionDenied
        return view(request, **rest)

    return guarded
