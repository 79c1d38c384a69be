"""Adding and correcting languages, and recording who checked each."""

from datetime import date
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from questionnaires.wording import fingerprint
from riskportal.accounts.access import staff_user
from riskportal.audit.log import Action, record
from riskportal.data_admin.access import admin_required
from riskportal.languages import names, po_files, uploads
from riskportal.languages.models import TranslationCheck
from riskportal.languages.offered import OFFERED, Language, known_codes, read_language
from riskportal.languages.sentences import Sentence, Translation
from riskportal.results.views import download
from riskportal.web.database.locks import advisory_lock
from riskportal.web.layout import PortalForm
from riskportal.web.shortcuts import form_page, posted

_one_admin_at_a_time = advisory_lock("languages")


class Row(NamedTuple):
    sentence: Sentence
    translation: Translation


class AddForm(PortalForm):
    language = forms.CharField(
        label="Language",
        help_text="Its name in English or its code, such as Gujarati or gu.",
        max_length=60,
        error_messages={"required": "Enter a language"},
    )

    def clean_language(self) -> str:
        code = names.code_of(self.cleaned_data["language"])
        if not code or names.is_english(code):
            raise forms.ValidationError("Enter the name or code of a language other than English")
        return code


class UploadForm(PortalForm):
    file = forms.FileField(
        label="Translated catalogue",
        help_text=f"A .po file of up to {uploads.MOST_MEGABYTES} MB. "
        "A sentence that it leaves blank keeps the translation that it has.",
        widget=forms.FileInput({"accept": ".po"}),
        error_messages={"required": "Choose a .po file", "empty": "That file is empty"},
    )
    translator = forms.ChoiceField(
        label="Who translated it?",
        choices={"person": "A person", "model": "A computer, in whole or in part"},
        widget=forms.RadioSelect,
        error_messages={"required": "Choose who translated it"},
    )

    def __init__(self, code: str, *sent: Any) -> None:
        super().__init__(*sent)
        self.code = code

    def clean_file(self) -> None:
        file = self.cleaned_data["file"]
        if file.size > uploads.MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(f"That file is over {uploads.MOST_MEGABYTES} MB")
        self.translations, self.unused = uploads.read_upload(file.read(), self.code)


class CheckForm(PortalForm):
    name = forms.CharField(
        label="Who checked them?", max_length=100, error_messages={"required": "Enter their name"}
    )
    role = forms.CharField(
        label="Their role",
        help_text="Such as doctor or medical interpreter.",
        max_length=100,
        error_messages={"required": "Enter their role"},
    )
    checked_on = forms.DateField(
        label="Date of the check",
        widget=forms.DateInput({"type": "date"}),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter the date of the check"),
    )

    def clean_checked_on(self) -> date:
        day: date = self.cleaned_data["checked_on"]
        if day > timezone.localdate():
            raise forms.ValidationError("The date of the check cannot be in the future")
        return day


def _language(code: str) -> Language:
    if names.code_of(code) != code or names.is_english(code):
        raise Http404
    return read_language(code)


def _changed(request: HttpRequest, message: str, code: str) -> HttpResponse:
    OFFERED.get(max_age=0)
    messages.success(request, message)
    return redirect("data_admin:language", code)


def _unchecked(language: Language) -> list[Row]:
    return [Row(*each) for each in language.translations.items() if each[0] not in language.checked]


def _sentences(count: int) -> str:
    return f"{count:,} sentence{pluralize(count)}"


@form_page
@admin_required
def languages(request: HttpRequest) -> HttpResponse:
    form = AddForm(posted(request))
    if form.is_valid():
        return redirect("data_admin:language", form.cleaned_data["language"])
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about="Languages")
    context = {"form": form, "languages": [read_language(code) for code in known_codes()]}
    return render(request, "data_admin/languages.html", context)


@form_page
@admin_required
@_one_admin_at_a_time
def language(request: HttpRequest, code: str) -> HttpResponse:
    found = _language(code)
    form = UploadForm(code, posted(request), request.FILES or None)
    if form.is_valid():
        by_a_model = form.cleaned_data["translator"] == "model"
        with transaction.atomic():
            changed = uploads.save_upload(found, form.translations, by_a_model=by_a_model)
            if changed:
                about = f"{found.name}: {_sentences(changed)}"
                record(Action.UPLOAD_CATALOGUE, actor=staff_user(request), about=about)
        said = f"Saved {_sentences(changed)}." if changed else "Nothing in that file is new."
        if form.unused:
            said += f" Left out {_sentences(form.unused)} that this site does not show."
        return _changed(request, said, code)
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about=found.name)
    context = {
        "form": form,
        "language": found,
        "checks": TranslationCheck.objects.filter(code=code),
    }
    return render(request, "data_admin/language.html", context)


@require_safe
@admin_required
def catalogue(request: HttpRequest, code: str) -> HttpResponse:
    found = _language(code)
    shown = po_files.sentences_under(found.guideline).values()
    content = po_files.write(shown, code, found.translations)
    return download(content, "text/x-gettext-translation; charset=utf-8", f"{code}.po")


@form_page
@admin_required
@_one_admin_at_a_time
def check(request: HttpRequest, code: str) -> HttpResponse:
    found = _language(code)
    unchecked = _unchecked(found)
    fingerprints = [row.sentence.fingerprint(row.translation) for row in unchecked]
    shown = fingerprint(fingerprints)
    form = CheckForm(posted(request))
    if form.is_valid() and found.urgent_untranslated:
        form.add_error(None, "The check is not saved, because urgent advice has no translation")
    if form.is_valid():
        if unchecked and request.POST.get("shown") == shown:
            with transaction.atomic():
                made = TranslationCheck.objects.create(
                    code=code, fingerprints=fingerprints, **form.cleaned_data
                )
                about = f"{found.name}: {_sentences(len(unchecked))}, checked by {made.name}"
                record(
                    Action.CHECK_LANGUAGE, actor=staff_user(request), subject=made.id, about=about
                )
            return _changed(request, f"The check is recorded, and {found.name} is on.", code)
        form.add_error(
            None,
            f"The check by {form.cleaned_data['name']} is not saved, because the sentences to "
            "check have changed since you opened this page",
        )
    record(Action.VIEW_ADMIN_PAGE, actor=staff_user(request), about=f"{found.name} sentences")
    context = {
        "form": form,
        "language": found,
        "shown": shown,
        "unchecked": unchecked,
        "checked": [Row(*each) for each in found.checked.items()],
    }
    return render(request, "data_admin/language_check.html", context)


@require_POST
@admin_required
def revoke_check(request: HttpRequest, code: str, key: UUID) -> HttpResponse:
    found = get_object_or_404(TranslationCheck, id=key, code=code)
    with transaction.atomic():
        if TranslationCheck.objects.filter(id=key, revoked_at=None).update(
            revoked_at=timezone.now()
        ):
            about = f"{names.in_english(code)}, checked by {found.name}"
            record(
                Action.REVOKE_LANGUAGE_CHECK, actor=staff_user(request), subject=key, about=about
            )
    return _changed(request, "The check is revoked.", code)
