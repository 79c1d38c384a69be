import pytest
from django.contrib.auth import authenticate
from django.db import IntegrityError

from riskportal.accounts.models import User

pytestmark = pytest.mark.django_db


def test_staff_sign_in_with_their_email_address_in_any_case():
    user = User.objects.create_user("Ada.Okafor@example.org", "correct horse")

    assert authenticate(username="ada.okafor@EXAMPLE.org", password="correct horse") == user


def test_the_database_refuses_two_addresses_that_differ_only_in_case():
    User.objects.create_user("ada@example.org")

    with pytest.raises(IntegrityError):
        User.objects.create(email="ADA@example.org")


def test_there_is_no_default_password():
    assert not User.objects.create_user("ada@example.org").has_usable_password()
