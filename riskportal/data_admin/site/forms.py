"""Each form starts from the stored site, and `apply` puts what was sent into it."""

import math
import re
import zoneinfo
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from crispy_forms.layout import Layout
from django import forms
from django.conf import settings
from django.core.validators import MaxLengthValidator, RegexValidator, URLValidator
from django.db import connection

from riskportal.data_admin.site import logos
from riskportal.practices.lists.models import forget_identifier_columns
from riskportal.practices.models import Identity, Patient
from riskportal.results.local_services import Kind
from riskportal.web import colours
from riskportal.web.identifiers import BUILT_IN, Check, IdentifierType
from riskportal.web.layout import Group
from riskportal.web.models import Site
from riskportal.web.stale_edits import EditForm
from scoring.apps import in_local_terms

_ONE_LINE = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", "Use one line of plain text", inverse_match=True
)
_CHECKS = {
    Check.MODULUS_11.value: "10 digits, ending in a modulus 11 check digit",
    Check.LUHN.value: "6 to 20 digits, ending in a Luhn check digit",
    Check.RECORD.value: "A record number with no check: up to 20 letters and digits",
    Check.NONE.value: "Do not ask for an identifier",
}


def _line(label: str, most: int, help_text: str = "") -> forms.CharField:
    # With `max_length`, a browser would silently cut the end off a pasted address.
    short = MaxLengthValidator(most, f"{label} must be {most} characters or fewer")
    return forms.CharField(
        label=label, help_text=help_text, required=False, validators=[_ONE_LINE, short]
    )


def _has_numbers(kind: IdentifierType) -> bool:
    holders = (Patient.objects, Identity.objects)
    return any(each.filter(identifiers__has_key=kind.key).exists() for each in holders)


def _time_zones() -> list[tuple[str, str]]:
    """Those that both Python and the database know, since each works out days."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_timezone_names")
        names = {name for (name,) in cursor} & zoneinfo.available_timezones()
    places = {name for name in names if "/" in name and not name.startswith("Etc/")}
    offered = sorted({*places, "UTC", settings.SERVICE.time_zone})
    return [(name, name.replace("_", " ")) for name in offered]


class SiteForm(EditForm):
    def __init__(self, site: Site, *sent: Any) -> None:
        self.site = site
        super().__init__(*sent, initial=self.values())

    def values(self) -> dict[str, Any]:
        raise NotImplementedError

    def apply(self) -> None:
        raise NotImplementedError

    def changes(self) -> str:
        shown = (field for field in self.visible_fields() if field.name in self.changed_data)
        return ", ".join(str(field.label) for field in shown)


class AppearanceForm(SiteForm):
    name = _line("Name", 60, "On pages, letters and emails. Leave it empty for the usual one.")
    colour = _line(
        "Colour", 30, "Such as #5b2c83, and dark enough to read. Advice keeps its own colours."
    )
    logo = forms.FileField(
        label="Logo",
        help_text=f"A PNG or JPEG of up to {logos.MOST_MEGABYTES} MB. It is shown on white.",
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg"}),
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    logo_seen = forms.CharField(required=False, widget=forms.HiddenInput)
    time_zone = forms.ChoiceField(
        label="Time zone",
        help_text="For every time that is shown, and for when each day starts.",
        choices=_time_zones,
    )

    def __init__(self, site: Site, *sent: Any) -> None:
        super().__init__(site, *sent)
        # A file has no value for `EditForm` to compare, so a hash stands for it.
        self.has_newer_logo = self.data.get("logo_seen") not in (None, self.initial["logo_seen"])

    def layout(self) -> Layout:
        removing = ["remove_logo"] if self.site.logo else []
        return Layout("name", "colour", "logo", *removing, "time_zone")

    def values(self) -> dict[str, Any]:
        values = {name: getattr(self.site, name) for name in ("name", "colour", "time_zone")}
        return values | {"logo_seen": sha256(self.site.logo).hexdigest()}

    def clean_colour(self) -> str:
        if not (typed := self.cleaned_data["colour"]):
            return ""
        digits = typed.removeprefix("#").lower()
        colour = "#" + ("".join(2 * each for each in digits) if len(digits) == 3 else digits)
        if not re.fullmatch(r"#[0-9a-f]{6}", colour):
            raise forms.ValidationError("Enter a colour as # and 6 characters, such as #5b2c83")
        if (ratio := colours.least_contrast(colour)) < colours.LEAST_CONTRAST:
            raise forms.ValidationError(
                f"Choose a darker colour, such as {colours.darkened(colour)}. As text on our pale "
                f"panels, this has a contrast of {math.floor(ratio * 10) / 10} to 1, and needs "
                f"{colours.LEAST_CONTRAST} to 1"
            )
        return colour

    def clean_logo(self) -> bytes:
        upload = self.cleaned_data["logo"]
        return logos.redrawn(upload) if upload else b""

    def clean(self) -> None:
        logo, held = self.cleaned_data.get("logo"), bytes(self.site.logo)
        replaces = held and logo != held and (logo or self.cleaned_data["remove_logo"])
        if replaces and self.has_newer_logo:
            self.add_error(
                "logo",
                "Someone else changed the logo while you had this page open. Nothing of yours is "
                "saved yet. Look at theirs above, then choose or remove it again",
            )

    def full_clean(self) -> None:
        super().full_clean()
        if self.errors and self.cleaned_data.get("logo"):
            self.add_error("logo", "Choose the logo again, as nothing has been saved")

    def apply(self) -> None:
        data, site = self.cleaned_data, self.site
        # What is left alone goes on following the environment.
        if "name" in self.changed_data:
            site.chosen_name = data["name"]
        if "time_zone" in self.changed_data:
            site.chosen_time_zone = data["time_zone"]
        site.colour = data["colour"]
        if data["logo"] or data["remove_logo"]:
            site.logo = data["logo"]


class IdentifierForm(SiteForm):
    check = forms.ChoiceField(label="Check", choices=_CHECKS, widget=forms.RadioSelect)
    name = _line("Name", 40, "As patients know it, such as Medical record number.")
    system = _line(
        "FHIR identifier system (optional)", 200, "Such as https://example.org/mrn or urn:oid:1.2."
    )
    is_correction = forms.BooleanField(
        label="These are the same numbers as before, and I am only correcting the name",
        required=False,
    )

    def layout(self) -> Layout:
        return Layout("check", "name", "system", "is_correction")

    def values(self) -> dict[str, Any]:
        return asdict(self.site.identifier)

    def clean_system(self) -> str:
        system: str = self.cleaned_data["system"]
        if system and not re.fullmatch(r"(https?://|urn:)[!-~]+", system):
            raise forms.ValidationError("Enter a system that starts with https:// or urn:")
        return system

    def clean(self) -> None:
        if self.errors:
            return
        data, before = self.cleaned_data, self.site.identifier
        if data["check"] == Check.NONE:
            self.chosen = BUILT_IN[Check.NONE]
            return
        if data["is_correction"] and data["check"] != before.check:
            self.add_error("is_correction", "Numbers with another check are not the same numbers")
        elif not data["name"]:
            self.add_error("name", "Enter the identifier's name")
        else:
            known = self.site.identifier_types
            earlier = before if data["is_correction"] else self._named_alike()
            key = earlier.key if earlier else f"{data['check']}_{len(known)}"
            # Going back to earlier numbers goes back to their system.
            system = data["system"] or (earlier.system if earlier and earlier != before else "")
            self.chosen = IdentifierType(key, data["check"], data["name"], system)
            self._refuse_if_ambiguous([each for each in known.values() if each.key != key])

    def _named_alike(self) -> IdentifierType | None:
        wanted = (self.cleaned_data["check"], self.cleaned_data["name"].casefold())
        known = self.site.identifier_types.values()
        return next((each for each in known if (each.check, each.name.casefold()) == wanted), None)

    def _refuse_if_ambiguous(self, others: list[IdentifierType]) -> None:
        namesakes = (each for each in others if each.name.casefold() == self.chosen.name.casefold())
        # A built-in name that this site has never used is free.
        used = {*self.site.named_identifiers, self.site.identifier.key}
        if any(each.key in used or _has_numbers(each) for each in namesakes):
            self.add_error("name", "This name is kept for other numbers. Enter a different one")
        if self.chosen.system and any(each.system == self.chosen.system for each in others):
            self.add_error("system", "This system is for other numbers. Change it or empty it")

    def apply(self) -> None:
        if self.chosen.key != self.site.identifier.key:
            forget_identifier_columns()
        self.site.chosen_identifier = self.chosen.key
        self.site.named_identifiers[self.chosen.key] = asdict(self.chosen)

    def changes(self) -> str:
        return f"Patient identifier: {self.chosen.name or 'none'}"


class LinksForm(SiteForm):
    def __init__(self, site: Site, *sent: Any) -> None:
        super().__init__(site, *sent)
        for kind in Kind:
            self.fields[f"{kind}_name"] = _line("Name", 50)
            address = self.fields[f"{kind}_url"] = _line("Web address", 100)
            address.validators.append(
                URLValidator(["https"], message="Enter a full address that starts with https://")
            )

    def layout(self) -> Layout:
        return Layout(
            *(
                Group(f"{kind}_name", f"{kind}_url", legend=in_local_terms(kind.label))
                for kind in Kind
            )
        )

    def values(self) -> dict[str, Any]:
        links = self.site.links.items()
        return {f"{kind}_{part}": text for kind, link in links for part, text in link.items()}

    def _link(self, kind: Kind) -> dict[str, str | None]:
        return {part: self.cleaned_data.get(f"{kind}_{part}") for part in ("name", "url")}

    def clean(self) -> None:
        for kind in Kind:
            link = self._link(kind)
            if link["name"] and link["url"] == "":
                self.add_error(f"{kind}_url", f"Enter the web address of {link['name']}")
            if link["url"] and link["name"] == "":
                self.add_error(f"{kind}_name", f"Enter the name of the service at {link['url']}")

    def apply(self) -> None:
        self.site.links = {kind.value: link for kind in Kind if (link := self._link(kind))["url"]}

    def changes(self) -> str:
        changed = {name.rpartition("_")[0] for name in self.changed_data}
        return "Links: " + ", ".join(kind.label for kind in Kind if kind in changed)
