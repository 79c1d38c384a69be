"""An admin acts from a page that a colleague has made out of date."""

import pytest
from django.urls import reverse

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models import Approval, ClosedInstrument
from riskportal.data_admin import versions
from tests.browsing import hidden_fields
from tests.staff import make_admin, make_member, make_practice, signed_in
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db

APPROVAL = {"role": "GP", "approved_on": "2025-01-01"}


def both_at(address):
    return [Visitor(signed_in(make_admin())).open(address) for _ in range(2)]


def save(admin, **fields):
    return admin.send(**hidden_fields(admin.page) | fields).words


def test_a_second_approval_is_not_called_recorded():
    first, second = both_at(reverse("data_admin:approval"))
    assert "The approval is recorded" in save(first, name="Dr Rao", **APPROVAL)
    told = save(second, name="Dr Lee", **APPROVAL)
    assert "already approved by Dr Rao, so the approval by Dr Lee is not saved" in told
    assert Approval.objects.get().name == "Dr Rao"


def test_an_approval_does_not_cover_advice_that_its_page_did_not_show():
    admin, _ = both_at(reverse("data_admin:approval"))
    assert "The advice has changed" in save(admin, name="Dr Rao", covers="earlier", **APPROVAL)
    assert not Approval.objects.exists()
    assert "The approval is recorded" in save(admin, name="Dr Rao", **APPROVAL)


def test_a_second_withdrawal_keeps_its_reason_on_the_page_and_says_that_it_is_not_saved():
    first, second = both_at(reverse("data_admin:withdraw", args=[versions.all_versions()[0].id]))
    save(first, reason="Too high")
    told = save(second, reason="Too low")
    assert "your reason is not saved" in told
    assert "Too low" in told


def test_a_stale_page_does_not_reopen_a_check():
    slugs = [each.slug for each in SCORED_INSTRUMENTS]
    first, second = both_at(reverse("data_admin:checks"))
    save(first, offered=slugs[1:])
    assert "Someone else changed" in save(second, offered=slugs[:-1])
    assert ClosedInstrument.objects.get().pk == slugs[0]


def test_a_stale_page_neither_changes_a_role_back_nor_removes_someone_twice():
    member = make_member(make_practice())
    first, second = both_at(member.practice.url("data_admin:staff_person", member.user_id))
    save(first, role="manager")
    assert "is a practice manager" in save(second, role="clinician")

    first, second = both_at(member.practice.url("data_admin:staff_remove", member.user_id))
    save(first)
    assert "already been removed" in save(second)
