"""What a list is uploaded with."""

from django import forms

from riskportal.practices.lists.limits import MOST_ROWS_WITH_EVERY_MODEL
from riskportal.web.layout import PortalForm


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
    encoding = forms.ChoiceField(
        label="Encoding of a CSV file",
        help_text="Change this only if you are told that the file is not UTF-8.",
        choices={"utf-8-sig": "UTF-8", "cp1252": "Windows (Western)", "utf-16": "UTF-16"},
        required=False,
    )
