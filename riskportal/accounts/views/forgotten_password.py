from typing import Any

from django.contrib import messages
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from riskportal.accounts import lock_out, mail, password_reset, tasks
from riskportal.accounts.events import record_for_account
from riskportal.accounts.forms import EmailForm, NewPasswordForm
from riskportal.audit.log import Action
from riskportal.web.shortcuts import form_page, posted


@form_page
@never_cache
def ask_for_link(request: HttpRequest) -> HttpResponse:
    back = reverse("accounts:sign_in")
    if not mail.is_configured():
        return render(request, "accounts/no_email.html", {"back": back})
    form = EmailForm(posted(request))
    if form.is_valid():
        if (user := form.account()) and not password_reset.was_asked_for_lately(user):
            record_for_account(Action.REQUEST_RESET, user, by=None)
            tasks.send_reset_link.defer(user_id=str(user.id))
        messages.info(request, "If that address has an account, we will email it a link.")
        return redirect(back)
    return render(request, "accounts/forgotten.html", {"form": form, "back": back})


@method_decorator(form_page, name="dispatch")
class ChoosePassword(PasswordResetConfirmView):
    form_class = NewPasswordForm  # type: ignore[assignment]
    template_name = "accounts/choose_password.html"
    token_generator = password_reset.TOKENS
    success_url = reverse_lazy("accounts:sign_in")

    def get_template_names(self) -> list[str]:
        return super().get_template_names() if self.validlink else ["accounts/dead_link.html"]

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        lock_out.unlock(form.user)
        record_for_account(Action.RESET_PASSWORD, form.user, by=form.user)
        mail.send_later(form.user, "accounts/emails/password_changed.txt", {})
        messages.success(self.request, "Your password is changed. Sign in with it.")
        return response
