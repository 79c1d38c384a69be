"""Sending a result in another language, and a campaign whose list gives languages."""

import csv
import json

import pytest
from django.test import Client
from fhir.resources.R4B.bundle import Bundle

from riskportal.languages.sentences import Sentence
from riskportal.practices.campaigns import downloads, printing
from riskportal.practices.campaigns.models import PrintRun
from riskportal.practices.models import Review
from tests import languages, pdfs
from tests.languages import CODE, language_of
from tests.patients import details_for, send
from tests.riskportal.practices.campaigns import running
from tests.riskportal.practices.record.systems import of_type
from tests.staff import make_practice, signed_in
from tests.visitors import AT_RISK, Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def practice():
    languages.offer_pseudo_language()
    return make_practice()


@pytest.fixture
def gp(practice):
    return signed_in(practice.inbox_owner.user)


def invited(practice, language):
    campaign = running.start(practice, running.AT_RISK | {"Preferred language": language})
    running.invite(campaign)
    return campaign.participants.get()


def patient_in_fhir(gp, review):
    bundle = json.loads(gp.get(review.url("practices:record:bundle")).content)
    Bundle.model_validate(bundle)
    (patient,) = of_type(bundle, "Patient")
    return patient


def test_sending_is_translated_and_the_gp_sees_the_language_and_the_interpreter(practice, gp):
    visitor = Visitor().open(f"/gp/{practice.slug}/?language={CODE}")
    pages = [visitor.page]
    visitor.send().answer_as(AT_RISK).submit()
    pages.append(visitor.open(visitor.submission.url("practices:choose")).send().page)
    pages.append(visitor.send(practice=practice.id).page)
    pages.append(visitor.send(sender="carer", phone="1", identifier="1", postcode="!").page)
    visitor.send(**details_for(AT_RISK, interpreter="yes", spoken_language="<b>Sylheti"))
    assert [language_of(page) for page in (*pages, visitor.page)] == [CODE] * 5

    review = Review.objects.get()
    screen = gp.get(review.url("practices:review"), headers={"Accept-Language": CODE}).text
    assert "Language: Arabic. Needs an interpreter (&lt;b&gt;Sylheti)." in screen
    assert "Ask your GP surgery for a blood test" in screen
    letter = visitor.open(visitor.submission.url("results:printable_letter")).page.text
    assert "Needs an interpreter" in letter.partition('class="for-gp"')[2]
    patient = patient_in_fhir(gp, review)
    assert patient["communication"][0]["language"]["coding"][0]["code"] == CODE
    assert patient["extension"][0]["valueBoolean"] is True


def test_nothing_is_said_of_language_for_someone_who_used_english(practice, gp):
    review = send(practice, interpreter="no", spoken_language="Typed, then thought better").review
    assert review.identity.language_needs == ""
    assert not {"communication", "extension"} & set(patient_in_fhir(gp, review))


def test_a_personal_link_starts_in_the_lists_language_until_the_person_chooses(practice):
    link = running.link_of(invited(practice, "Arabic"))
    visitor = Visitor(Client(headers={"Accept-Language": "en-GB"}))
    assert language_of(visitor.open(link).page) == CODE
    visitor.send(**running.BORN).answer_as(AT_RISK).submit()
    assert language_of(visitor.page) == CODE
    assert language_of(visitor.open(f"{link}?language=en-gb").open(link).page) == "en-gb"


def test_the_gp_sees_a_listed_language_that_the_site_does_not_offer(practice):
    visitor = running.answer(invited(practice, "Gujarati"))
    assert language_of(visitor.page) == "en-gb"
    visitor.post(visitor.submission.url("practices:reply"), interpreter="yes")
    assert visitor.result.review.identity.language_needs == (
        "Language: Gujarati. Needs an interpreter."
    )


def test_a_wrong_date_is_counted_once_when_its_page_falls_back_to_english(practice):
    participant = invited(practice, "Arabic")
    error = "That is not the date that your surgery has. Check it"
    languages.upload({Sentence(error): ("لا",)})
    visitor = Visitor().open(running.link_of(participant)).send(**running.BORN | {"day": 2})
    assert error in visitor.words
    participant.refresh_from_db()
    assert participant.wrong_dates == 1


def test_each_invitation_is_printed_in_its_own_language(practice, gp):
    other = running.UNWEIGHED | {"Preferred language": "Gujarati"}
    campaign = running.start(practice, running.AT_RISK | {"Preferred language": "ar"}, other)
    running.invite(campaign)
    gp.post(campaign.url("print"), {"view": "not_answered"})
    run = campaign.print_runs.get()
    printing.print_run(run.id)
    pages = [page.extract_text() for page in pdfs.read(printing.finished_file(run)[0]).pages]
    assert ["Please check your risk" in page for page in pages] == [False, True]


def test_an_error_in_a_date_of_birth_comes_once_above_its_row_of_boxes(practice):
    page = Visitor().open(running.link_of(invited(practice, ""))).send(day="x").page.text
    above, _, boxes = page.partition("<fieldset")[2].partition('<div class="row">')
    assert "Enter a real date of birth" in above
    assert "nhsuk-error-message" not in boxes
    assert boxes.count('aria-invalid="true"') == 3


def test_a_campaigns_links_are_downloaded_with_each_persons_language(practice):
    content = downloads.as_csv([invited(practice, "ur")], PrintRun.Kind.INVITATION, "")
    (row,) = csv.DictReader(content.decode("utf-8-sig").splitlines())
    assert row["Language"] == "Urdu"
