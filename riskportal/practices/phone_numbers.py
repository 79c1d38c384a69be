"""Phone numbers in one form, so that the same number always compares equal."""

import re

import phonenumbers

from scoring.apps import site_country
from scoring.typed import ascii_digits


def read_phone_number(typed: str) -> str:
    """Digits as dialled from home, or a ValueError. It may be one that is not yet in service."""
    text, home = ascii_digits(typed), site_country().phone_region
    if any(map(str.isalpha, text)):  # the library would dial them as on a keypad
        raise ValueError("A phone number has no letters")
    try:
        number = phonenumbers.parse(text, home, keep_raw_input=True)
    except phonenumbers.NumberParseException as error:
        raise ValueError("Not a phone number") from error
    length = phonenumbers.is_possible_number_with_reason(number)
    if length != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise ValueError("Too short or too long for a phone number")
    is_local = number.country_code_source == phonenumbers.CountryCodeSource.FROM_DEFAULT_COUNTRY
    if is_local and not phonenumbers.is_valid_number(number):
        return re.sub(r"\D", "", text)
    if number.country_code == phonenumbers.country_code_for_region(home):
        national = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
        return re.sub(r"\D", "", national)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
