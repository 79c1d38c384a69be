"""Run by test_wording.py, or by `TEST_GUIDELINE=ada ./run test` with this file's name."""

import html
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from django.conf import settings
from django.core.management import call_command
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags
from django.utils.translation import gettext

from questionnaires.bank import about, blood, body
from questionnaires.catalogue import SCORED_INSTRUMENTS
from riskportal.practices import search
from riskportal.practices.forms.reviewing import RecallForm
from riskportal.practices.lists import presenters
from riskportal.practices.models import Practice, Review
from riskportal.practices.phone_numbers import read_phone_number
from riskportal.practices.record.bundle import bundle_for
from scoring.apps import override_guideline
from scoring.batch import open_table
from scoring.batch.options import ReadOptions
from tests import patients, visitors
from tests.pdfs import read, text_of
from tests.riskportal import test_every_address as addresses
from tests.riskportal.test_every_address import world  # noqa: F401
from tests.staff import make_admin, make_practice, signed_in
from tests.united_states.test_lists import PRECEDENCE
from tests.united_states.words import british_words
from tests.visitors import AT_RISK, HEALTHY, Visitor, suited_to

pytestmark = pytest.mark.django_db

# What the tests' own made-up people and practices typed.
TYPED = re.compile(
    r"(?i:riverside[ -]surgery)|Other Surgery|other-surgery|by A, GP|(?<=State )A GP\b"
)
# An admin may choose this identifier, so its name is among the sentences to translate.
FOR_TRANSLATORS = ("data_admin:language_check", "data_admin:language_catalogue")
IN_US_UNITS = AT_RISK | {
    "ethnicity": "black", "height_cm": None, "weight_kg": None, "waist_cm": None,
    "height_ft": 5, "height_in": 9, "weight_lb": 230, "waist_in": 46,
}  # fmt: skip


@pytest.fixture(autouse=True)
def american_people(monkeypatch):
    british = patients.details_for

    def details_for(person, **changes):
        return british(person, **{"postcode": "20001-1234", "phone": "(202) 555-0123"} | changes)

    monkeypatch.setattr(patients, "details_for", details_for)
    for person in (AT_RISK, *visitors.SUITED_TO.values()):
        monkeypatch.setitem(person, "ethnicity", "black")


def seen_in(response):
    content, kind = response.getvalue(), response.get("Content-Type", "")
    if "pdf" in kind:
        assert {tuple(page.mediabox[2:]) for page in read(content).pages} == {(612, 792)}
        return text_of(content)
    if "html" in kind:
        source = re.sub(r"<(style|script|svg)\b.*?</\1>", "", content.decode(), flags=re.DOTALL)
        return " ".join(html.unescape(strip_tags(source.replace("<", " <"))).split())
    return content.decode() if kind.startswith("text/") else ""


def faults_in(text):
    day_first = re.findall(
        r"\b\d\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w* \d{4}", text
    )
    return british_words(TYPED.sub("", text)) + day_first


def test_no_address_shows_anyone_anything_british(world):  # noqa: F811
    found, shown = {}, 0
    for name, arguments in addresses.routes():
        client = world.clients[min(addresses.ALLOWED[name])]
        for method in ("get", "post"):
            response = addresses.attempt(client, method, world.address(name, arguments))
            shown += response.status_code == 200
            text = seen_in(response)
            if name in FOR_TRANSLATORS:
                text = re.sub(r"NHS number.{0,12}NHS", "", text, flags=re.DOTALL)
            if faults := faults_in(text):
                found[name] = faults
    assert found == {}
    assert shown > 80


@pytest.mark.parametrize("slug", [each.slug for each in SCORED_INSTRUMENTS])
def test_no_question_result_or_letter_is_british(slug):
    visitor = Visitor().start(slug)
    while visitor.questions:
        assert not faults_in(seen_in(visitor.page))
        visitor.send(**visitors.fields_on(visitor.questions, suited_to(slug)))
        assert not visitor.errors
    assert not faults_in(seen_in(visitor.submit().page))
    assert "the American Diabetes Association and the CDC" in visitor.words
    assert not faults_in(seen_in(visitor.client.get(visitor.submission.url("results:letter"))))


def test_a_thread_that_has_chosen_no_language_uses_us_english():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(gettext, "GP surgery").result() == "Doctor's office"


def test_a_practices_link_names_no_gp_and_an_older_one_still_works(client):
    assert make_practice("Riverside").url("practices:welcome") == "/doctor/riverside/"
    assert client.get("/gp/riverside/").status_code == 200


def test_no_email_is_british():
    folder = settings.BASE_DIR / "templates"
    emails = [str(file.relative_to(folder)) for file in folder.glob("*/emails/*.txt")]
    assert len(emails) > 10
    context = {"practice": make_practice("Riverside"), "slug": "riverside"}
    assert not [fault for name in emails for fault in faults_in(render_to_string(name, context))]


def test_the_demo_is_american():
    call_command("demo", responses=30, listed=40, seed=1, stdout=io.StringIO())
    practice = Practice.objects.get()
    client = signed_in(practice.inbox_owner.user)
    pages = [practice.url("practices:inbox"), practice.campaigns.get().get_absolute_url()]
    pages += [review.get_absolute_url() for review in Review.objects.all()]
    texts = [seen_in(client.get(page)) for page in pages]
    assert [fault for text in texts for fault in faults_in(text)] == []
    assert re.findall(r".{30}\d (?:mmol/mol|kg|cm)\b(?!/)", " ".join(texts)) == []
    assert re.findall(r".{30}(?:HbA1c|rogramme|EGFR)", " ".join(texts)) == []
    assert " lb" in texts[-1]


def test_staff_see_a_us_list_in_its_own_words_and_units():
    practice = make_practice()
    client = signed_in(practice.inbox_owner.user)
    sample = client.get(practice.url("practices:lists:sample")).content
    table = open_table(io.BytesIO(sample), "sample.csv", ReadOptions(ethnic_precedence=PRECEDENCE))
    assert not table.unread
    shown = presenters.preview(table)
    second = dict(zip(shown.titles, shown.rows[1][1], strict=True))
    assert [second[title] for title in ("Race or ethnicity", "Height", "Weight", "A1C")] == [
        "Asian", "68 in", "185 lb", "",
    ]  # fmt: skip
    labels = [label for group in presenters.meaning_groups().values() for label in group.values()]
    assert not re.findall("HbA1c|Surname|Postcode|Mobile", " ".join(labels))
    page = seen_in(client.get(practice.url("practices:campaigns:new")))
    assert "needs their record number and a date of birth" in page


def test_a_leicester_check_asks_about_activity_since_the_ada_tests_on_it():
    person = HEALTHY | {"weight_kg": 72, "active": "no"}  # BMI 25.5
    assert Visitor().finish("leicester", person).result.report["advice"][0]["level"] == "blood_test"


def test_the_approving_clinician_is_sent_to_the_us_rules():
    page = seen_in(signed_in(make_admin()).get(reverse("data_admin:approval")))
    (named,) = re.findall(r"docs/reference/\S+\.md", page)
    assert "The `ada` guideline" in (settings.BASE_DIR / named).read_text()


def test_an_emergency_calls_911_and_same_day_advice_offers_no_national_line():
    emergency = Visitor().start().answer_as(HEALTHY | {"confused": "yes"})
    assert emergency.heading == "Call 911 or go to the ER now"
    assert 'href="tel:911"' in emergency.page.text
    losing = HEALTHY | {"thirst": "yes", "unplanned_weight_loss": "yes"}
    same_day = Visitor().start().answer_as(losing)
    assert same_day.heading == "Call your doctor or go to urgent care today"
    assert "tel:" not in same_day.page.text


def test_us_units_come_first_and_stones_are_not_offered():
    amounts = (*body.HEIGHT_AND_WEIGHT.amounts, body.WAIST.first, blood.HBA1C.first)
    assert [list(each.unit_options) for each in (*amounts, blood.FASTING_GLUCOSE.first)] == [
        ["ft_in", "cm"], ["lb", "kg"], ["in", "cm"], ["percent", "mmol_mol"], ["mg_dl", "mmol_l"],
    ]  # fmt: skip
    visitor = Visitor().finish("diabetes-risk", IN_US_UNITS)
    assert visitor.result.inputs["weight_kg"] == pytest.approx(104.326, abs=0.001)
    assert re.search(r"\b\d\d lb lighter", visitor.words)


@pytest.mark.parametrize(
    ("ticked", "read_as"),
    {
        "white east_asian": "east_asian",
        "black hispanic asian": "asian",
        "east_asian south_asian": "south_asian",
        "black hispanic": "hispanic",
        "white american_indian": "other",
        "pacific_islander": "other",
    }.items(),
)
def test_several_groups_may_be_chosen_and_each_is_shown_back(ticked, read_as):
    result = Visitor().finish("diabetes-risk", HEALTHY | {"ethnicity": ticked}).result
    assert result.inputs["ethnicity"] == read_as
    (row,) = (each for each in result.report["answers"] if each["key"] == about.ETHNICITY.key)
    assert len(row["lines"]) == len(ticked.split())


def test_the_bmi_line_of_23_reaches_someone_who_is_asian_and_white():
    person = HEALTHY | {"weight_kg": 66, "mother_diabetes": "yes"}  # BMI 23.4
    rules = [
        Visitor().finish("diabetes-risk", person | {"ethnicity": groups}).result.report["advice"][0]
        for groups in ("white asian", "white")
    ]
    assert [each["level"] for each in rules] == ["blood_test", "self_care"]


def test_details_are_typed_month_first_with_a_zip_code():
    practice = make_practice()
    page = patients.at_sending_page(practice)
    assert re.findall(r'name="(day|month|year)"', page.page.text) == ["month", "day", "year"]
    page.send(**patients.details_for(AT_RISK, postcode="LS1 4AB", phone="555-0123"))
    assert page.errors == [
        "Enter a ZIP code, like 20001",
        "Enter a phone number with its area code, like 202-555-0123",
    ]

    review = patients.send(practice, month=1, day=2).review
    patient, year = review.patient, review.patient.date_of_birth.year
    assert (patient.spaced_postcode, patient.phone) == ("20001-1234", "2025550123")
    for typed in (f"1/2/{year}", f"January 2, {year}", f"okafor 1-2-{year}"):
        assert search.find(practice, typed, 5) == [patient.id]
    assert search.find(practice, f"2/1/{year}", 5) == []
    assert RecallForm(patient, None).fields["recall_on"].clean("3/4/2031") == date(2031, 3, 4)


@pytest.mark.parametrize("typed", ["202-555-0123", "1 (202) 555 0123", "+1 202.555.0123"])
def test_a_phone_number_is_stored_in_one_form(typed):
    assert read_phone_number(typed) == "2025550123"


def test_fhir_holds_no_uk_system_or_code():
    practice = make_practice()
    Practice.objects.update(ods_code="1234567893")
    sent = patients.send(practice, visitors.WITH_RESULTS, "blood-results", identifier="A1234")
    bundle = json.dumps(bundle_for(Review.objects.get(id=sent.review.id)))
    assert "http://hl7.org/fhir/sid/us-npi" in bundle
    assert "nhs.uk" not in bundle
    assert not re.search(r'"\d+100000010\d"', bundle)  # the UK's namespace in SNOMED CT


def test_a_result_names_the_guideline_that_made_it():
    with override_guideline("nice"):
        visitor = Visitor().finish("diabetes-risk", AT_RISK)
    assert "Our advice follows NICE guidance" in visitor.open(visitor.address).words
