"""A form that edits shared values never overwrites what its sender has not seen."""

import json
from contextlib import suppress
from typing import Any

from crispy_forms.helper import FormHelper
from django import forms
from django.utils.crypto import salted_hmac
from django.utils.datastructures import MultiValueDict
from django.utils.functional import cached_property

from riskportal.web.layout import PortalForm

SEEN = "seen"


class EditForm(PortalForm):
    """Carries a hash of each value that its page showed, and compares it with the one now stored.

    A field that only a colleague changed keeps their value. One that both changed gets an error
    which gives theirs and keeps what was typed, and sending the form again then replaces it.

    Give it the stored values as `initial` or `instance` when it is posted too, read under a lock
    that lasts until they are saved. Each field must have one input.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields[SEEN] = forms.CharField(
            required=False, widget=forms.HiddenInput, initial=lambda: json.dumps(self._stored())
        )

    @cached_property
    def helper(self) -> FormHelper:
        helper = super().helper
        helper.render_hidden_fields = True
        return helper

    def full_clean(self) -> None:
        clashes = self._merge() if self.is_bound else []
        super().full_clean()
        for field in clashes:
            self.add_error(
                field.name,
                f"Someone else changed “{field.label}” to {_in_words(field)} while you had this "
                "page open. Nothing of yours is saved yet. Check it, and save again",
            )
        if self.is_bound:
            self.cleaned_data.pop(SEEN, None)

    @cached_property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name != SEEN]

    def _stored(self) -> dict[str, str]:
        return {field.name: _hash(field, field.initial) for field in self if field.name != SEEN}

    def _merge(self) -> list[forms.BoundField]:
        """Take up colleagues' changes, and return the fields that both have changed."""
        stored, seen = self._stored(), {}
        with suppress(ValueError, TypeError):
            seen = dict(json.loads(self[SEEN].data))
        data = MultiValueDict[str, Any]()
        data.update(self.data)
        clashes = []
        for name, now in stored.items():
            field, shown = self[name], seen.get(name, now)
            if shown == now:
                continue
            sent = _hash(field, _sent(field))
            if sent == shown:
                data.setlist(field.html_name, _as_text(field, field.initial))
            elif sent != now:
                clashes.append(field)
        data[self.add_prefix(SEEN)] = json.dumps(stored)
        self.data = data
        return clashes


def _sent(field: forms.BoundField) -> Any:
    try:
        return field.field.to_python(field.data)
    except forms.ValidationError:
        return field.data


def _as_text(field: forms.BoundField, value: Any) -> list[str]:
    value = field.field.prepare_value(value)
    values = value if isinstance(value, list | tuple) else [value]
    texts = (str(each) for each in values if each is not None and each is not False)
    return sorted(text.replace("\r\n", "\n") for text in texts if text)


def _hash(field: forms.BoundField, value: Any) -> str:
    text = json.dumps(_as_text(field, value))
    return salted_hmac("value shown", text, algorithm="sha256").hexdigest()[:16]


def _in_words(field: forms.BoundField) -> str:
    if isinstance(field.field, forms.BooleanField):
        return "ticked" if field.initial else "not ticked"
    labels = {str(code): label for code, label in getattr(field.field, "choices", ())}
    values = _as_text(field, field.initial) or [""]
    return ", ".join(f"“{labels.get(each, each)}”" for each in values).replace("“”", "nothing")
