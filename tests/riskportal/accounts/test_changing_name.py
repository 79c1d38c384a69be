import pytest

from riskportal.audit.models import Entry
from tests.staff import PASSWORD, make_practice, signed_in


@pytest.mark.django_db
def test_changing_a_name_needs_the_password_and_the_log_keeps_the_old_one():
    user = make_practice().inbox_owner.user
    client, old = signed_in(user), user.name

    for password, name in (("wrong", old), (PASSWORD, "Dr Ada Okafor")):
        client.post("/staff/account/name/", {"name": "Dr Ada Okafor", "current_password": password})
        user.refresh_from_db()
        assert user.name == name
    assert Entry.objects.get(action="change_name").about == f"Was {old}"
