"""Two people edit the same values from pages that they opened at the same time."""

import pytest

from riskportal.practices.models import Role
from tests.browsing import hidden_fields
from tests.staff import logged, make_member, make_practice, signed_in
from tests.visitors import words_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def practice():
    return make_practice()


def open_settings(practice):
    """Returns a function that saves the page, as it was when opened, with these changes."""
    client = signed_in(make_member(practice, Role.MANAGER).user)
    address = practice.url("administration:settings")
    page = client.get(address)
    shown = {each.name: each.value() for each in page.context["form"] if each.value()}
    shown |= hidden_fields(page) | {"address": practice.address.replace("\n", "\r\n")}

    def save(**changes):
        response = client.post(address, shown | changes)
        shown.update(changes | hidden_fields(response))
        practice.refresh_from_db()
        return response

    return save


def test_a_stale_page_does_not_undo_pausing_intake(practice):
    first, second = open_settings(practice), open_settings(practice)
    first(paused="on", address="2 New Road\r\nLeeds", inbox_owner="")
    assert second(phone="0113 496 0999").status_code == 302
    assert (practice.paused, practice.phone, practice.inbox_owner) == (True, "0113 496 0999", None)
    assert practice.address.splitlines() == ["2 New Road", "Leeds"]
    assert "resume_intake" not in logged()


def test_a_stale_page_does_not_pause_intake_again(practice):
    open_settings(practice)(paused="on")
    first, second = open_settings(practice), open_settings(practice)
    first(paused="")
    second(review_days=9)
    assert (practice.paused, practice.review_days) == (False, 9)


def test_a_value_that_both_changed_is_shown_before_it_is_replaced(practice):
    first, second = open_settings(practice), open_settings(practice)
    first(phone="0113 496 0111", paused="on")
    refused = second(phone="0113 496 0222")
    assert "to “0113 496 0111” while you had this page open" in words_in(refused)
    assert 'value="0113 496 0222"' in refused.text
    assert refused.context["form"]["paused"].value() is True
    assert practice.phone == "0113 496 0111"
    second(paused="on")
    assert (practice.phone, practice.paused) == ("0113 496 0222", True)


def test_making_the_same_change_is_no_clash(practice):
    first, second = open_settings(practice), open_settings(practice)
    first(review_days=9)
    assert second(review_days=9).status_code == 302


@pytest.mark.parametrize("seen", ["", "{", "7", "[1]", '{"phone": []}', "null"])
def test_a_garbled_record_of_what_was_seen_is_no_server_error(practice, seen):
    assert open_settings(practice)(seen=seen).status_code in {200, 302}
