"""What staff type is never thrown away."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from tests.patients import lab, send
from tests.staff import make_member


@pytest.mark.parametrize("button", ["assign", "match", "not_ours", "draft"])
def test_a_note_outlasts_any_button_and_a_colleague_sees_it(practice, gp, as_staff, button):
    review, colleague = send(practice).review, make_member(practice)
    gp.act(review, button, note="Rang twice", message="Please call", to=colleague.id)
    screen = gp.open(review.get_absolute_url()).page.context
    assert screen["note"]["note"].value() == "Rang twice"
    assert screen["message"]["message"].value() == "Please call"

    other = as_staff(colleague).act(review, "decide", action="blood_test")
    words = other.open(review.get_absolute_url()).words
    assert f"Typed, not filed {gp.membership.user}" in words
    assert "Rang twice" in words


def test_the_patient_does_not_see_a_message_until_it_is_filed(practice, gp):
    visitor = send(practice)
    gp.act(visitor.review, "draft", message="Half a thought")
    assert "Half a thought" not in visitor.open(visitor.address).words


def test_pressing_file_after_an_idle_hour_files_nothing_and_keeps_the_note(practice, gp, as_staff):
    review = send(practice).review
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        gp.act(review, "decide", action="specialist", note="Long note")
        assert gp.address.startswith("/staff/sign-in/")
        assert review.closed_at is None
        assert "Long note" in as_staff(gp.membership).open(review.get_absolute_url()).words


def test_filing_saving_or_emptying_a_box_leaves_no_draft(practice, gp):
    review = send(practice).review
    gp.act(review, "draft", note="One").act(review, "draft", note="")
    assert not review.drafts.exists()
    gp.act(review, "note", note="Two")
    assert not review.drafts.exists()
    gp.act(review, "decide", action="blood_test", note="Three").act(review, "draft", note="Three")
    assert not review.drafts.exists()


def test_a_referral_reason_counts_a_line_break_once_and_a_longer_one_is_kept(practice, gp):
    address = send(practice).review.url("practices:referral_letter")
    reason = "\r\n".join(["x" * 498] * 4)  # 1,995 characters, as the browser counts them
    assert gp.client.post(address, {"request": reason}).content[:4] == b"%PDF"
    assert "at most 2000" in gp.post(address, request=reason + " and far more").words
    assert "and far more" in gp.words


def test_a_decision_chosen_before_a_result_turned_urgent_is_never_preselected(practice, gp):
    def chosen_after(button, **fields):
        gp.act(review, button, result=review.result_id, level=review.level, **fields)
        return gp.page.context["form"]["action"].value()

    review = send(practice).review
    assert chosen_after("assign", action="no_action") == "no_action"
    gp.act(review, "blood_results", **lab(fasting_glucose_mmol_l=22))
    assert chosen_after("match") is None


@pytest.mark.parametrize("button", ["decide", "note"])
def test_an_older_page_with_empty_boxes_does_not_discard_what_was_typed_since(practice, gp, button):
    review = send(practice).review
    gp.act(review, "draft", note="Rang twice", message="Please call")
    gp.act(review, button, action="blood_test", note="", message="")
    words = gp.open(review.get_absolute_url()).words
    assert "Rang twice" in words
    assert "Please call" in words
