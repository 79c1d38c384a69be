"""What a patient gives in order to send a result."""

import re
from datetime import date
from functools import partial
from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.utils import timezone
from django.utils.dates import MONTHS
from django.utils.translation import get_language, override
from django.utils.translation import gettext_lazy as _

from riskportal.practices.models import Carer, Identity, Practice
from riskportal.practices.phone_numbers import read_phone_number
from riskportal.practices.typed_dates import date_boxes
from riskportal.results.models import Result
from riskportal.web.identifiers import Check, unspaced
from riskportal.web.layout import Group, PortalForm, Radios, Row
from riskportal.web.site import current_site
from scoring.apps import site_country
from scoring.typed import ascii_digits

OLDEST = 120


def _phone(typed: str) -> str:
    try:
        return typed and read_phone_number(typed)
    except ValueError:
        message = _("Enter a phone number, like 07700 900 123 or +44 7700 900 123")
        raise forms.ValidationError(message) from None


def _month(typed: str) -> int:
    """A number, or a name in English or the page's language, which may be cut to three letters."""
    start = typed.casefold().removesuffix(".")
    named = {
        number
        for number, name in MONTHS.items()
        for language in (get_language(), None)
        if len(start) >= 3 and _in_language(name, language).casefold().startswith(start)
    }
    return named.pop() if len(named) == 1 else int(typed)


def read_date_of_birth(typed: dict[str, str]) -> date:
    day, month, year = (typed.get(part, "") for part in ("day", "month", "year"))
    try:
        return date(int(year), _month(month), int(day))
    except (ValueError, OverflowError):
        raise forms.ValidationError(_("Enter a real date of birth, like 15 3 1964")) from None


def _in_language(text: object, language: str | None) -> str:
    with override(language):
        return str(text)


class DigitsField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        return super().to_python(value and ascii_digits(value))


def _text(label: Any, longest: int, missing: Any = None, **options: Any) -> forms.CharField:
    """Required if it has a message for when it is missing."""
    attributes = {"autocomplete": options.pop("autocomplete", "off"), "spellcheck": "false"}
    kind: type[forms.CharField] = options.pop("kind", DigitsField)
    return kind(
        label=label,
        max_length=longest,
        required=bool(missing),
        error_messages={"required": missing},
        widget=options.pop("widget", forms.TextInput)(attributes),
        **options,
    )


# Some scripts need their invisible joiners, so a name stays as it was typed.
_name = partial(_text, kind=forms.CharField)


class PracticeForm(PortalForm):
    practice = forms.ModelChoiceField(
        Practice.objects.accepting(),
        label=_("GP surgery"),
        empty_label=_("Choose your GP surgery"),
        error_messages={"required": _("Choose your GP surgery")},
    )


class SendingForm(PortalForm):
    sender = forms.ChoiceField(
        choices={"patient": _("Me"), "carer": _("Someone I care for")},
        error_messages={"required": _("Choose who the result is for")},
    )
    carer_name = _name(_("Your own name"), 160)
    carer_phone = _text(_("Your own phone number (if you have one)"), 25, widget=forms.TelInput)
    carer_relationship = _name(_("How you know them"), 60, help_text=_("Such as son or carer."))
    given_name = _name(_("First name"), 80, autocomplete="given-name")
    family_name = _name(
        _("Last name"),
        80,
        _("Enter a last name"),
        help_text=_("If they have just one name, enter it here."),
        autocomplete="family-name",
    )
    day = _text(_("Day"), 4)
    month = _text(_("Month"), 20)
    year = _text(_("Year"), 6)
    postcode = _text(_("Postcode"), 12, _("Enter a postcode"), autocomplete="postal-code")
    phone = _text(
        _("Phone number (if you have one)"),
        25,
        help_text=_("Without one, the surgery may take longer to reach you."),
        widget=forms.TelInput,
        autocomplete="tel",
    )
    interpreter = forms.ChoiceField(choices={"no": _("No"), "yes": _("Yes")}, required=False)
    spoken_language = _name(_("Which language? (if you want to say)"), 60)
    identifier = _text("", 30)
    identifier_type = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, result: Result, data: Any) -> None:
        super().__init__(data)
        self.result, site = result, current_site()
        # A number is of the type that its page asked for, even if an admin has since changed that.
        self.asked = site.identifier_types.get(self["identifier_type"].data, site.identifier)
        self.initial["identifier_type"] = self.asked.key
        field = self.fields["identifier"]
        field.label = _("%(identifier)s (if you know it)") % {"identifier": _(self.asked.name)}
        if self.asked.check == Check.MODULUS_11:
            field.help_text = _("It has 10 digits. Look on a GP letter.")

    def identifier_fields(self) -> list[str]:
        return ["identifier", "identifier_type"] if self.asked.is_asked else []

    def interpreter_question(self) -> Group:
        return Group(
            Radios("interpreter", reveals={"yes": Row("spoken_language")}),
            legend=_("Is an interpreter needed?"),
            errors_of=["interpreter"],
        )

    def layout(self) -> Layout:
        carer = Row("carer_name", "carer_phone", "carer_relationship")
        return Layout(
            Group(
                Radios("sender", reveals={"carer": carer}),
                legend=_("Who is this result for?"),
                errors_of=["sender"],
            ),
            Group(
                "given_name",
                "family_name",
                Group(date_boxes(), legend=_("Date of birth")),
                "postcode",
                "phone",
                *self.identifier_fields(),
                legend=_("The patient's details"),
            ),
            self.interpreter_question(),
        )

    def clean_postcode(self) -> str:
        postcode = re.sub(r"[\s-]", "", self.cleaned_data["postcode"]).upper()
        if not re.fullmatch(site_country().postcode_pattern, postcode):
            raise forms.ValidationError(_("Enter a full postcode"))
        return postcode

    def clean_phone(self) -> str:
        return _phone(self.cleaned_data["phone"])

    def clean_identifier(self) -> str:
        number = unspaced(self.cleaned_data["identifier"]) if self.asked.is_asked else ""
        if number and not self.asked.is_valid(number):
            raise forms.ValidationError(_("That number is not right. Check it, or leave it out"))
        return number

    def clean(self) -> None:
        try:
            self.born = self._date_of_birth()
        except forms.ValidationError as error:
            self.add_error("day", error)
        if self.cleaned_data.get("sender") == "carer":
            self._clean_carer()

    def _date_of_birth(self) -> date:
        born = read_date_of_birth(self.cleaned_data)
        checked = timezone.localdate(self.result.created_at)
        age = checked.year - born.year - ((checked.month, checked.day) < (born.month, born.day))
        if not 0 <= age <= OLDEST:
            raise forms.ValidationError(_("Enter a date in the past, with 4 digits for the year"))
        # This catches a carer who gives their own date of birth.
        if abs(age - self.result.inputs.get("age", age)) > 1:
            raise forms.ValidationError(_("This does not fit the age in your answers. Check both"))
        return born

    def _clean_carer(self) -> None:
        missing = {
            "carer_name": _("Enter your own name"),
            "carer_relationship": _("Say how you know them"),
        }
        for name, message in missing.items():
            if self.cleaned_data.get(name) == "":
                self.add_error(name, message)
        try:
            self.carers_number = _phone(self.cleaned_data.get("carer_phone", ""))
        except forms.ValidationError as error:
            self.add_error("carer_phone", error)

    def identity(self, language: str = "") -> Identity:
        names = ("given_name", "family_name", "postcode", "phone")
        number = self.cleaned_data["identifier"]
        needs_interpreter = self.cleaned_data.get("interpreter") == "yes"
        return Identity(
            language=language,
            needs_interpreter=needs_interpreter,
            spoken_language=self.cleaned_data["spoken_language"] if needs_interpreter else "",
            date_of_birth=self.born,
            identifiers={self.asked.key: number} if number else {},
            **{name: self.cleaned_data[name] for name in names},
        )

    def carer(self) -> Carer | None:
        data = self.cleaned_data
        if data["sender"] != "carer":
            return None
        return Carer(
            name=data["carer_name"],
            phone=self.carers_number,
            relationship=data["carer_relationship"],
        )
