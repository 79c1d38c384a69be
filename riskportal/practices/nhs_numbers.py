"""The NHS number's check digit: modulus 11, with weights 10 down to 2."""

import re


def check_digit(first_nine: str) -> int:
    """10 means that no valid number starts with these digits."""
    return -sum(int(digit) * (10 - place) for place, digit in enumerate(first_nine)) % 11


def is_valid(number: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{10}", number)) and check_digit(number[:9]) == int(number[9])
