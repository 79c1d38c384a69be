"""What a token and a page of bundles are asked for with."""

from django import forms

from riskportal.practices.record.feed import Position
from riskportal.web.layout import PortalForm

LARGEST_PAGE = 10
"""Each bundle's letter takes about 0.2 s to print."""


class PageForm(forms.Form):
    after = forms.CharField(required=False)
    _count = forms.IntegerField(
        required=False,
        min_value=1,
        error_messages=dict.fromkeys(("invalid", "min_value"), "_count must be 1 or more."),
    )

    def clean_after(self) -> Position | None:
        text = self.cleaned_data["after"]
        try:
            return Position.parse(text) if text else None
        except ValueError:
            raise forms.ValidationError("Take “after” from a page's next link.") from None

    def clean__count(self) -> int:
        return min(self.cleaned_data["_count"] or LARGEST_PAGE, LARGEST_PAGE)

    def clean(self) -> None:
        # A search that was ignored would pass everyone's bundles off as one patient's.
        if set(self.data) - set(self.fields):
            raise forms.ValidationError("The only parameters are _count and after.")


class TokenForm(PortalForm):
    name = forms.CharField(
        label="Which system will use it?",
        max_length=60,
        error_messages={"required": "Enter the system's name"},
    )
