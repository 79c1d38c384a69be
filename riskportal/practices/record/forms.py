"""What a token, a page of bundles and an uploaded list are asked for with."""

from django import forms

from riskportal.practices.record.feed import Position
from riskportal.practices.record.list_limits import MOST_ROWS_WITH_EVERY_MODEL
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


class ListForm(PortalForm):
    file = forms.FileField(
        label="Your list",
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx"}),
        error_messages={"required": "Choose a file", "empty": "The file is empty"},
    )
    every_model = forms.BooleanField(
        label="Add every model",
        help_text=(
            f"For up to {MOST_ROWS_WITH_EVERY_MODEL:,} rows. "
            "Otherwise you get the main diabetes and heart figures."
        ),
        required=False,
    )
    sheet = forms.CharField(
        label="Sheet (optional)",
        help_text="Only for a workbook with several lists.",
        max_length=31,
        required=False,
    )
    encoding = forms.ChoiceField(
        label="Encoding of a CSV file",
        choices={"utf-8-sig": "UTF-8", "cp1252": "Windows (Western)", "utf-16": "UTF-16"},
        required=False,
    )
