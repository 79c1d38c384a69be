"""What the fields of several kinds of question share."""

from typing import Any

from django import forms

LONGEST_NUMBER = 30


class TickField(forms.BooleanField):
    """Ticked only by the value "yes", so that a posted "no" is never read as a tick."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput, **options)

    def to_python(self, value: Any) -> bool:
        return bool(value == "yes")
