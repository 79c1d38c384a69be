from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from riskportal.accounts import lock_out
from riskportal.accounts.models import User
from riskportal.web.layout import PortalForm


def email_field(autocomplete: str = "username") -> forms.EmailField:
    return forms.EmailField(
        label="Email address",
        max_length=254,
        widget=forms.EmailInput({"autocomplete": autocomplete, "spellcheck": "false"}),
        error_messages={
            "required": "Enter an email address",
            "invalid": "Enter an email address, like name@example.org",
        },
    )


def name_field() -> forms.CharField:
    return forms.CharField(
        label="Full name",
        max_length=200,
        help_text="As colleagues know you, and as it should appear on letters.",
        widget=forms.TextInput({"autocomplete": "name"}),
        error_messages={"required": "Enter your name"},
    )


def password_field(label: str, autocomplete: str, missing: str, hint: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=hint,
        strip=False,
        max_length=256,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
        error_messages={"required": missing},
    )


class EmailForm(PortalForm):
    email = email_field()

    def account(self) -> User | None:
        return User.objects.filter(email__iexact=self.cleaned_data["email"], is_active=True).first()


class SignInForm(EmailForm):
    password = password_field("Password", "current-password", "Enter your password")


class CodeForm(PortalForm):
    code = forms.CharField(
        max_length=40,
        widget=forms.TextInput(
            {
                "autocomplete": "one-time-code",
                "spellcheck": "false",
                "class": "nhsuk-input--width-10",
            }
        ),
        error_messages={"required": "Enter the code"},
    )

    def refuse(self, user: User) -> None:
        wrong = "That code is wrong or has been used. Wait for the next one and try again"
        self.add_error("code", lock_out.RULE if user.is_locked else wrong)


class AccountForm(PortalForm):
    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user


class CurrentPasswordForm(AccountForm):
    current_password = password_field(
        "Current password", "current-password", "Enter your current password"
    )

    def clean_current_password(self) -> None:
        if not lock_out.try_current_password(self.user, self.cleaned_data["current_password"]):
            wrong = "That is not your current password"
            raise forms.ValidationError(lock_out.RULE if self.user.is_locked else wrong)


class NameForm(CurrentPasswordForm):
    name = name_field()
    field_order = ["name"]


class NewPhoneForm(CurrentPasswordForm, CodeForm):
    field_order = ["code"]


class NewPasswordForm(AccountForm):
    new_password = password_field(
        "New password",
        "new-password",
        "Enter a new password",
        hint="At least 12 characters. Three or four unrelated words work well.",
    )
    repeated = password_field("Type it again", "new-password", "Type the new password again")

    def clean_new_password(self) -> str:
        password: str = self.cleaned_data["new_password"]
        validate_password(password, self.user)
        return password

    def clean_repeated(self) -> None:
        repeated = self.cleaned_data["repeated"]
        if repeated != self.cleaned_data.get("new_password", repeated):
            raise forms.ValidationError("The two passwords are not the same")

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["new_password"])
        self.user.save(update_fields=["password"])
        return self.user


class ChangePasswordForm(CurrentPasswordForm, NewPasswordForm):
    field_order = ["current_password"]
