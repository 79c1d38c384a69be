"""Django's list of leaked passwords can gain one that was allowed when it was chosen."""

from functools import cache

from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError

MUST_CHANGE = "must_change_password"
"""Marks a session that opens no page but the one that changes the password."""

_validator = cache(CommonPasswordValidator)


def is_common(password: str) -> bool:
    try:
        _validator().validate(password)
    except ValidationError:
        return True
    return False
