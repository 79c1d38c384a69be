from datetime import date

from crispy_forms.utils import render_crispy_form
from django import forms
from pytest_django.asserts import assertInHTML

from riskportal.web.layout import PortalForm


class Example(PortalForm):
    day = forms.DateField()
    colours = forms.MultipleChoiceField(
        choices=[("r", "Red"), ("g", "Green")], widget=forms.CheckboxSelectMultiple
    )


def test_a_date_is_given_to_the_picker_in_iso_form_and_kept_when_sent_back():
    for form in (Example(initial={"day": date(2027, 3, 1)}), Example({"day": "2027-03-01"})):
        assert 'type="date" id="id_day" name="day" value="2027-03-01"' in render_crispy_form(form)


def test_ticked_boxes_stay_ticked():
    assertInHTML(
        '<input class="nhsuk-checkboxes__input" type="checkbox" id="id_colours_1" name="colours"'
        ' value="g" checked>',
        render_crispy_form(Example({"colours": ["g"]})),
    )
