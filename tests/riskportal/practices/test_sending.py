import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.utils import timezone

from riskportal.practices.models import Carer, Review
from riskportal.web.identifiers import BUILT_IN
from tests import pdfs
from tests.patients import NHS_NUMBER, at_sending_page, details_for, send
from tests.staff import make_practice
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS, Visitor

URGENT = WITH_RESULTS | {"hba1c_mmol_mol": 90}


def test_a_practices_link_leads_to_sending_it_the_result(practice):
    make_practice("Other Surgery")
    visitor = Visitor().post(f"/gp/{practice.slug}/").answer_as(AT_RISK).submit()
    assert "Send to Riverside Surgery" in visitor.words

    visitor.open(visitor.submission.url("practices:send", practice.slug))
    for promise in ("Only staff at this surgery", "within 7 days", "not an appointment"):
        assert promise in visitor.words
    visitor.send(**details_for(AT_RISK, identifier=NHS_NUMBER))
    assert "Sent to Riverside Surgery" in visitor.words
    identity = practice.reviews.get().identity
    assert (identity.postcode, identity.identifier) == ("LS14AB", "9434765919")


def test_without_a_link_a_patient_chooses_among_the_practices_that_accept_results(practice):
    paused, ownerless = make_practice("Paused"), make_practice("Ownerless")
    paused.paused = True
    paused.save()
    ownerless.inbox_owner.delete()
    visitor = Visitor().finish("ada", AT_RISK)
    visitor.open(visitor.submission.url("practices:choose"))
    assert list(visitor.page.context["form"].fields["practice"].queryset) == [practice]
    assert "Send your result to Riverside" in visitor.send(practice=practice.id).heading


def test_nothing_is_sent_to_a_practice_that_paused_while_the_form_was_open(practice):
    visitor = at_sending_page(practice)
    practice.paused = True
    practice.save()
    assert "nothing has been sent" in visitor.send(**details_for(AT_RISK)).words
    assert not Review.objects.exists()


@pytest.mark.parametrize(
    ("number", "valid"),
    [("9434765919", True), ("4010232137", True), ("9434765918", False), ("943476591", False),
     ("1234567890", False), ("٩٤٣٤٧٦٥٩١٩", False)],
)  # fmt: skip
def test_an_nhs_numbers_check_digit_is_validated(number, valid):
    assert BUILT_IN["nhs"].is_valid(number) is valid


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"identifier": "943 476 5918"}, "number is not right"),
        ({"day": 31, "month": 2}, "real date"),
        ({"year": 68}, "4 digits"),
        ({"year": 1999}, "does not fit the age"),
        ({"phone": "ask"}, "phone number"),
        ({"postcode": "LS1"}, "full postcode"),
        ({"phone": "0770"}, "phone number"),
        ({"month": "Ju"}, "real date"),
        ({"sender": "carer", "carer_relationship": "son"}, "own name"),
    ],
)
def test_bad_details_get_a_message_and_stay_on_the_page(practice, wrong, message):
    visitor = at_sending_page(practice).send(**details_for(AT_RISK, **wrong))
    (error,) = visitor.errors
    assert message in error
    assert 'value="Okafor"' in visitor.page.text


def test_a_carers_details_are_kept_apart_and_only_if_a_carer_sends(practice):
    carer = {"carer_name": "Bo Lee", "carer_phone": "0113 496 0999", "carer_relationship": "son"}
    send(practice, **carer)
    assert not Carer.objects.exists()
    identity = send(practice, sender="carer", **carer).review.identity
    assert (identity.name, identity.phone) == ("Ada Okafor", "07700900123")
    assert (identity.carer.name, identity.carer.phone) == ("Bo Lee", "01134960999")


def test_urgent_advice_says_not_to_wait_before_and_after_sending(practice):
    visitor = at_sending_page(practice, URGENT, "blood-results")
    assert "Do not wait for the surgery" in visitor.words
    assert "Do not wait for the surgery" in visitor.send(**details_for(URGENT)).words


def test_an_emergency_cannot_be_sent(practice):
    visitor = at_sending_page(practice, HEALTHY | {"confused": "yes"})
    assert visitor.address.endswith("/result/")
    assert "Send" not in visitor.words


@pytest.mark.django_db(transaction=True)
def test_sending_twice_at_once_makes_one_inbox_item():
    visitor, together = at_sending_page(make_practice()), Barrier(2)

    def press(_):
        client = Client()
        client.cookies = visitor.client.cookies
        together.wait()
        try:
            return client.post(visitor.address, details_for(AT_RISK)).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(press, range(2))) == [302, 302]
    assert Review.objects.count() == 1


def test_the_patient_later_sees_the_review_and_message_but_never_the_note(practice, gp):
    patient = send(practice)
    gp.act(
        patient.review, "decide", action="blood_test", message="Book <b>soon</b>", note="Private"
    )
    again = Visitor().post("/return/", code=patient.submission.return_code)
    assert "has reviewed your result" in again.words
    assert "Book &lt;b&gt;soon" in again.page.text
    assert "Private" not in again.words


def test_a_patient_is_told_when_the_practice_does_not_know_them(practice, gp):
    patient = send(practice)
    gp.act(patient.review, "not_ours", confirmed="yes")
    assert "could not find you" in patient.open(patient.address).words


def invitation(gp):
    gp.post(gp.membership.practice.url("practices:invite"), check="heart-risk")
    return re.search(r"/invitation/\S+/", gp.words)[0]


def test_an_invitation_starts_its_check_once_and_a_preview_does_not_use_it(practice, gp):
    link = invitation(gp)
    assert "invites you" in Visitor().open(link).words
    draft = Visitor().post(link).submission
    assert (draft.instrument_slug, draft.invited_by) == ("heart-risk", practice.id)
    assert Visitor().post(link).heading == "This link no longer works"


def test_an_invitation_expires(gp):
    link = invitation(gp)
    with time_machine.travel(timezone.now() + timedelta(days=29)):
        assert Visitor().open(link).page.status_code == 404


def test_the_poster_is_one_page_with_the_practices_link_and_a_code(practice, gp):
    pdf = gp.client.get(practice.url("practices:poster")).content
    assert len(pdfs.read(pdf).pages) == 1
    assert "http://testserver/gp/riverside-surgery/" in pdfs.text_of(pdf)
    command = [
        "pdftoppm",
        "-mono",
        "-r",
        "40",
        "-x",
        "110",
        "-y",
        "200",
        "-W",
        "96",
        "-H",
        "96",
        "-",
    ]
    picture = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    assert 0.35 < int.from_bytes(picture[-96 * 12 :]).bit_count() / 96**2 < 0.65
