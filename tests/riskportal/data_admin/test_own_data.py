"""What the "Your data" page tells people, and what deleting leaves behind."""

import pytest

from questionnaires.models import Submission
from riskportal.data_admin.rights.erasure import erase
from riskportal.results import submitting
from tests.patients import send
from tests.staff import make_practice
from tests.visitors import AT_RISK, HEALTHY, Visitor

pytestmark = pytest.mark.django_db


def own_data(visitor):
    return Visitor(visitor.client).open(visitor.submission.url("rights:own_data"))


def test_the_research_section_is_true_at_each_stage_of_a_draft():
    visitor = Visitor().start("ada")
    assert "only if you say we may" in own_data(visitor).words
    visitor.answer_as(AT_RISK).follow()
    assert "You said we may use your answers" in own_data(visitor).words
    assert "We will not use" in own_data(visitor).send(wish="withdraw").words
    assert not visitor.submit().submission.for_research


def test_another_check_from_the_same_sitting_is_named_before_and_after_deleting():
    first = Visitor().finish("ada", AT_RISK)
    page = own_data(Visitor(first.client).finish("findrisc", HEALTHY))
    title = str(first.submission.instrument.title)
    assert f"{title}, started" in page.words
    assert page.send(wish="erase").heading == "Deleted, but other checks are still saved"
    assert f"{title}, started" in page.words
    assert list(Submission.objects.all()) == [first.submission]


def test_ticking_the_other_check_deletes_both_but_cannot_reach_another_browsers():
    stranger, first = Visitor().start(), Visitor().finish("ada", AT_RISK).follow()
    page = own_data(Visitor(first.client).finish("findrisc", HEALTHY))
    page.send(wish="erase", also=[first.key, stranger.key])
    assert page.heading == "Your data has been deleted"
    assert list(Submission.objects.all()) == [stranger.submission]
    assert "Go back to the check" not in page.open("/").words


@pytest.mark.parametrize("was_sent", [False, True])
def test_deleting_from_a_second_tab_does_not_say_that_the_answers_are_still_saved(was_sent):
    visitor = send(make_practice()) if was_sent else Visitor().start()
    one, other = own_data(visitor), own_data(visitor)
    one.send(wish="erase")
    assert other.send(wish="erase").heading == "This check is no longer here"
    assert "still saved" not in other.words


def test_a_check_that_is_erased_while_it_is_submitted_says_so(monkeypatch):
    visitor, submit = Visitor().start("ada").draft_as(AT_RISK), submitting.submit
    monkeypatch.setattr(submitting, "submit", lambda draft: erase([draft.person]) or submit(draft))
    assert visitor.submit().heading == "This check is no longer here"
