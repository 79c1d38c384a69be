"""A practice's download and erasure go by the person."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from riskportal.practices.models import Patient, SearchTerm
from tests.patients import details_for, send
from tests.staff import make_practice
from tests.visitors import AT_RISK, HEALTHY, Visitor


def filed(gp, **details):
    review = send(gp.membership.practice, HEALTHY, **details).review
    gp.act(review, "decide", action="no_action", matched="yes")
    return review


def ask(gp, review, **fields):
    return gp.post(review.url("rights:patients_data"), **fields)


def test_one_twins_download_and_erasure_leave_the_other_out(practice, gp):
    one, other = filed(gp, given_name="Thúy"), filed(gp, given_name="Thùy")
    file = ask(gp, one, wish="download").page.content.decode()
    assert ("Thúy" in file, "Thùy" in file) == (True, False)
    ask(gp, one, wish="erase", different=other.patient_id)
    assert list(Patient.objects.all()) == [other.patient]


def test_look_alikes_are_settled_before_anything_is_erased(practice, gp):
    one, other = filed(gp), filed(gp)
    assert "Nothing was erased" in ask(gp, one, wish="erase").words
    assert "Look-alikes" in gp.words

    ask(gp, one, same=other.patient_id)
    assert len(json.loads(ask(gp, one, wish="download").page.content)["sent_to_practices"]) == 2
    assert "Erased" in ask(gp, one, wish="erase").words
    assert not Patient.objects.exists()
    assert not SearchTerm.objects.exists()
    assert "erased already" in ask(gp, one, wish="erase").words


def test_an_old_page_does_not_erase_a_result_joined_since(practice, gp):
    one = filed(gp)
    covers = gp.open(one.url("rights:patients_data")).page.context["covers"]
    gp.act(filed(gp), "join", other=one.patient_id)
    assert "Nothing was erased" in ask(gp, one, wish="erase", covers=covers).words


def test_one_practices_erasure_leaves_the_code_for_another_untouched(practice, gp):
    other, visitor = make_practice("Other"), send(practice)
    review, code = visitor.review, visitor.submission.return_code
    visitor.follow(check="ada").answer_as(AT_RISK).submit()
    visitor.post(visitor.submission.url("practices:send", other.slug), **details_for(AT_RISK))
    gp.act(review, "decide", action="blood_test")

    assert "Erased" in ask(gp, review, wish="erase").words
    assert "Sent to Other" in Visitor().post("/return/", code=code).words
    assert other.reviews.get().sent_result.submission.for_research


def test_a_gp_is_told_that_a_patient_who_deleted_their_access_will_not_see_a_message(practice, gp):
    visitor = send(practice)
    assert "They see it" in gp.open(visitor.review.get_absolute_url()).words
    visitor.post(visitor.submission.url("rights:own_data"), wish="erase")
    assert "They will not see it" in gp.open(visitor.review.get_absolute_url()).words
    gp.act(visitor.review, "decide", action="blood_test", message="Please book")
    assert "Ada Okafor will not see your message" in gp.words


@pytest.mark.django_db(transaction=True)
def test_a_result_sent_during_an_erasure_arrives_whole_or_not_at_all(practice, gp):
    other, visitor = make_practice("Other"), send(practice)
    review = visitor.review
    gp.act(review, "decide", action="blood_test")
    visitor.follow(check="ada").answer_as(AT_RISK).submit()
    address = visitor.submission.url("practices:send", other.slug)

    def post(client, address, fields):
        try:
            return client.post(address, fields).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        sent = pool.submit(post, visitor.client, address, details_for(AT_RISK))
        erased = pool.submit(post, gp.client, review.url("rights:patients_data"), {"wish": "erase"})
    assert (sent.result() < 500, erased.result()) == (True, 302)
    assert not practice.patients.exists()
    assert other.patients.count() == other.reviews.count()
    assert all(each.sent_result.submission.has_a_code for each in other.reviews.all())
