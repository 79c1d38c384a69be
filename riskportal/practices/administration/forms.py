import re
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from riskportal.accounts.forms import NewPasswordForm, email_field, name_field
from riskportal.accounts.models import User
from riskportal.audit.log import Action, record
from riskportal.practices.models import Practice, Role
from riskportal.web.layout import PortalForm
from riskportal.web.stale_edits import EditForm
from scoring.apps import site_country
from scoring.typed import ascii_digits


class RoleForm(PortalForm):
    role = forms.ChoiceField(
        choices=Role.choices,
        widget=forms.RadioSelect,
        help_text="Clinicians decide on results. Practice managers look after staff and settings. "
        "Outreach workers do face-to-face checks, and see no patient's record.",
        error_messages={"required": "Choose a role"},
    )


class ChangeRoleForm(EditForm, RoleForm):
    pass


class InviteForm(PortalForm):
    email = email_field(autocomplete="off")


class InviteMemberForm(RoleForm, InviteForm):
    pass


class JoinForm(NewPasswordForm):
    name = name_field()
    field_order = ["name"]

    def clean_name(self) -> str:
        # Set now, so that the password is checked against it.
        name: str = self.cleaned_data["name"]
        self.user.name = name
        return name

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["new_password"])
        self.user.save()
        return self.user


class LetterheadForm(PortalForm, forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Practice
        fields = ["name", "address", "phone", "ods_code"]
        widgets = {
            "address": forms.Textarea({"rows": 4}),
            "phone": forms.TelInput({"class": "nhsuk-input--width-20"}),
            "ods_code": forms.TextInput({"class": "nhsuk-input--width-10"}),
            "review_days": forms.NumberInput({"class": "nhsuk-input--width-3"}),
        }
        labels = {"ods_code": _("ODS code (optional)")}
        help_texts = {
            "ods_code": _(
                "The NHS's code for the practice, such as A12345. Clinical systems match on it."
            ),
            "paused": "Patients cannot send results while this is on.",
        }
        error_messages = {
            "name": {"required": "Enter the practice's name"},
            "address": {"required": "Enter the practice's address"},
            "phone": {"required": "Enter the practice's phone number"},
            "review_days": dict.fromkeys(
                ["required", "invalid", "min_value", "max_value"], "Enter from 1 to 28 days"
            ),
            "slug": {
                "required": "Enter a link name",
                "invalid": "Use only letters, numbers and hyphens in the link name",
                "unique": "Another practice has this link name",
            },
        }

    def clean_phone(self) -> str:
        return ascii_digits(self.cleaned_data["phone"])

    def clean_ods_code(self) -> str:
        code = "".join(ascii_digits(self.cleaned_data["ods_code"]).split()).upper()
        if code and not re.fullmatch(site_country().practice_code_pattern, code):
            raise forms.ValidationError(_("Enter an ODS code of 3 to 10 letters and numbers"))
        return code


class SettingsForm(EditForm, LetterheadForm):
    class Meta(LetterheadForm.Meta):
        fields = [*LetterheadForm.Meta.fields, "inbox_owner", "review_days", "paused"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        owner: Any = self.fields["inbox_owner"]
        clinicians = self.instance.memberships.filter(role=Role.CLINICIAN)
        owner.queryset = clinicians.select_related("user").order_by("user__name")
        owner.empty_label = "Nobody: accept no results"

    @transaction.atomic
    def apply(self, *, by: User) -> None:
        practice = self.save()
        if set(self.changed_data) - {"paused"}:
            record(Action.CHANGE_PRACTICE, actor=by, practice_id=practice.id)
        if "paused" in self.changed_data:
            action = Action.PAUSE_INTAKE if practice.paused else Action.RESUME_INTAKE
            record(action, actor=by, practice_id=practice.id)
