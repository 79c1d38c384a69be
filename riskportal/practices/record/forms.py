"""Naming a new token."""

from django import forms

from riskportal.web.layout import PortalForm


class TokenForm(PortalForm):
    name = forms.CharField(
        label="Which system will use it?",
        max_length=60,
        error_messages={"required": "Enter the system's name"},
    )
