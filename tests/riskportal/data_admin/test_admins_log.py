import pytest
from django.urls import reverse

from questionnaires.catalogue import SCORED_INSTRUMENTS
from riskportal.data_admin import versions
from tests.staff import make_admin, make_member, make_practice, signed_in
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db


def entries(viewer, address="/manage/audit/"):
    return viewer.open(address).words.split("When Who What Record")[1]


def test_the_admins_log_names_the_model_the_check_and_the_member_of_staff():
    practice, admin = make_practice(), Visitor(signed_in(make_admin()))
    gp, version = practice.inbox_owner.user, versions.all_versions()[0]
    closed, *rest = SCORED_INSTRUMENTS

    admin.post(reverse("data_admin:withdraw", args=[version.id]), reason="Faulty")
    admin.post(reverse("data_admin:checks"), offered=[each.slug for each in rest])
    admin.post(practice.url("data_admin:staff_invite"), email="new@example.org", role="manager")
    admin.post(practice.url("data_admin:staff_remove", gp.id))

    log = entries(admin)
    assert f"Withdrew a model version {version.title}, version {version.version}" in log
    assert f"Stopped offering: {closed.title}" in log
    assert "Invited a member of staff Riverside Surgery new@example.org" in log
    assert f"Removed a member of staff Riverside Surgery {gp.name}" in log


def test_a_practice_still_sees_what_admins_do_to_it_and_admins_see_nothing_else_of_it():
    practice, admin = make_practice(), Visitor(signed_in(make_admin()))
    manager = Visitor(signed_in(make_member(practice, "manager").user))

    admin.post(practice.url("data_admin:staff_invite"), email="one@example.org", role="manager")
    manager.post(practice.url("administration:staff_invite"), email="two@a.org", role="manager")

    assert "one@example.org" in entries(manager, practice.url("administration:audit_log"))
    assert "two@a.org" not in entries(admin)


def test_the_admins_log_names_each_page_that_an_admin_viewed():
    admin = Visitor(signed_in(make_admin()))
    for name in ("planner", "checks", "approval", "practices", "versions", "releases"):
        admin.open(reverse(f"data_admin:{name}"))

    words = admin.open(reverse("data_admin:audit_log")).words

    for page in ("Planner", "Checks", "Approval", "Practices", "Models", "Exports"):
        assert f"Viewed an admin page {page}" in words
