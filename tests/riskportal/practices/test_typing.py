"""Details as people type and paste them."""

from datetime import date

import pytest

from questionnaires import return_codes
from riskportal.practices.forms.reviewing import DayField, SearchForm
from riskportal.practices.phone_numbers import read_phone_number
from riskportal.practices.typed_dates import date_input_formats
from tests.patients import send

ZEROS = {"Arabic": 0x660, "Persian": 0x6F0, "Bengali": 0x9E6, "fullwidth": 0xFF10}
in_each_script = pytest.mark.parametrize("zero", ZEROS.values(), ids=ZEROS)


def pasted(text, zero):
    digits = {ord("0") + digit: zero + digit for digit in range(10)}
    return f"\N{LEFT-TO-RIGHT EMBEDDING}{text.translate(digits)}\N{POP DIRECTIONAL FORMATTING}"


@pytest.mark.parametrize(
    ("typed", "stored"),
    {
        "07700 900123": "07700900123",
        "+44 (0)7700 900\N{NON-BREAKING HYPHEN}123": "07700900123",
        "0044 7700 900123": "07700900123",
        "+1 (212) 555-0123": "+12125550123",
        "(212) 555-0123": "2125550123",
    }.items(),
)
def test_a_phone_number_is_stored_as_it_is_dialled(typed, stored):
    assert read_phone_number(typed) == stored


@in_each_script
def test_a_patients_details_are_read_in_any_script(practice, zero):
    typed = {"phone": "07700 900123", "identifier": "943 476 5919", "postcode": "LS1 4AP"}
    typed |= {"day": "15", "month": "3"}
    identity = send(
        practice, **{n: pasted(text, zero) for n, text in typed.items()}
    ).review.identity
    assert (identity.phone, identity.identifier) == ("07700900123", "9434765919")
    assert (identity.postcode, f"{identity.date_of_birth:%d/%m}") == ("LS14AP", "15/03")


@pytest.mark.parametrize(("typed", "month"), {"Mar": 3, "march": 3, "Sept.": 9}.items())
def test_a_month_may_be_named(practice, typed, month):
    assert send(practice, month=typed).review.identity.date_of_birth.month == month


def test_someone_with_no_phone_can_send(practice):
    assert send(practice, phone="").review.patient.phone == ""


@in_each_script
def test_return_codes_and_staff_fields_are_read_in_any_script(zero):
    assert return_codes.normalised(pasted("7K2M-QX9D-4HTB", zero)) == "7K2MQX9D4HTB"
    assert DayField(input_formats=date_input_formats()).clean(pasted("15/3/2030", zero)) == date(
        2030, 3, 15
    )
    search = SearchForm({"text": pasted("943 476 5919", zero)})
    assert search.is_valid()
    assert search.cleaned_data["text"] == "943 476 5919"
