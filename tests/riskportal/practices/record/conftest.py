from datetime import timedelta

import pytest

from riskportal.practices import letters
from riskportal.practices.models import Role
from riskportal.practices.record import feed, tokens
from tests.riskportal.practices.record.systems import bearer
from tests.staff import make_member


@pytest.fixture
def blank_letters(monkeypatch):
    monkeypatch.setattr(letters, "patient_letter", lambda review, visitor: b"%PDF")


@pytest.fixture
def secret(practice, monkeypatch):
    """A token whose feed shows a change at once."""
    monkeypatch.setattr(feed, "MARGIN", timedelta(0))
    return tokens.create(make_member(practice, Role.MANAGER), "Clinical system")


@pytest.fixture
def system(secret):
    return bearer(secret)
