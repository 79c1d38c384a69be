import csv
import io
import json
from datetime import timedelta

import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from riskportal.practices.lists import uploads
from riskportal.practices.lists.models import HeldList
from tests.scoring.batch.files import workbook
from tests.staff import make_member, make_practice, signed_in

ODD = "id,Age,Sex,BMI,Sugar test,Ethnicity\nA1,35,F,22,97,Sylheti\nA2,35,F,24,,Sylheti\n"
CORRECTIONS = {"Sugar test": "hba1c_mmol_mol", "Sylheti": "south_asian"}


def upload(client, practice, content, name="list.csv", **fields):
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    return client.post(practice.url("practices:lists:upload"), {"file": file, **fields})


def answer(client, practice, page, by_label=(), button="download", **fields):
    """Send the page's form as a browser would, with these choices changed."""
    sent = {"ticket": page.context["ticket"], button: "yes"}
    for field in page.context["form"]:
        sent[field.name] = dict(by_label).get(field.label, field.value() or "")
    return client.post(practice.url("practices:lists:check"), sent | fields)


def ranked(response):
    rows = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    return [(row["rank"], row["id"], row["advice"]) for row in rows]


def test_a_clinical_column_stops_the_download_until_it_is_mapped(gp, practice):
    page = upload(gp.client, practice, ODD)
    assert "“Sugar test” looks clinical and was not understood" in page.text
    assert "looks clinical" in answer(gp.client, practice, page).text
    assert ranked(answer(gp.client, practice, page, CORRECTIONS)) == [
        ("1", "A1", "same_day"),
        ("2", "A2", "blood_test"),  # South Asian with a BMI over 23
    ]


def test_corrections_are_remembered_for_the_practice_and_no_other(gp, practice):
    first = answer(gp.client, practice, upload(gp.client, practice, ODD), CORRECTIONS)
    assert upload(gp.client, practice, ODD).content == first.content
    other = make_practice(name="Other Surgery")
    assert "looks clinical" in upload(signed_in(make_member(other).user), other, ODD).text


def test_remembered_corrections_are_shown_again_for_a_list_of_another_shape(gp, practice):
    answer(gp.client, practice, upload(gp.client, practice, ODD), CORRECTIONS)
    page = upload(gp.client, practice, "id,Age,Sugar test\nA1,35,97\n")
    assert page.context["form"].is_valid()
    assert page.context["preview"].rows == [(2, ["35 years", "97 mmol/mol"])]


def test_a_correction_can_be_taken_back(gp, practice):
    plain = "id,Age,Sex,BMI\nA1,35,F,22\n"
    page = upload(gp.client, practice, plain, check="yes")
    assert ranked(answer(gp.client, practice, page, {"BMI": "ignore"}))[0][2] == "not_assessed"
    answer(gp.client, practice, upload(gp.client, practice, plain, check="yes"), {"BMI": ""})
    assert ranked(upload(gp.client, practice, plain))[0][2] == "self_care"


def test_terms_that_a_correction_brings_up_are_shown_before_the_download(gp, practice):
    page = upload(gp.client, practice, "id,Age,BMI,Heritage\nA1,35,24,Sylheti\n", check="yes")
    again = answer(gp.client, practice, page, {"Heritage": "ethnicity"})
    assert [field.label for field in again.context["form"].term_fields()] == ["Sylheti"]


def test_the_corrections_download_as_the_commands_mapping(gp, practice):
    saved = answer(gp.client, practice, upload(gp.client, practice, ODD), CORRECTIONS, "mapping")
    assert json.loads(saved.content) == {
        "columns": {"Sugar test": "hba1c_mmol_mol"},
        "terms": {"ethnicity": {"Sylheti": "south_asian"}},
    }


def test_staff_are_asked_which_way_round_dates_are_when_it_matters(gp, practice):
    dated = "id,Age,Sex,BMI,HbA1c,HbA1c date\nA1,35,F,22,97,03/04/2024\nA1,35,F,22,50,04/03/2024\n"
    page = upload(gp.client, practice, dated)
    assert "Say whether the day or the month comes first" in page.text
    assert ranked(answer(gp.client, practice, page, dates="day-first"))[0][2] == "same_day"
    assert ranked(answer(gp.client, practice, page, dates="month-first"))[0][2] == "see_gp"


def test_results_on_another_sheet_are_offered_already_ticked(gp, practice):
    book = workbook(
        Patients=[["id", "Age", "Sex", "BMI"], ["A1", 35, "F", 22]],
        Bloods=[["id", "HbA1c"], ["A1", 97]],
    )
    page = upload(gp.client, practice, book, "list.xlsx")
    assert ranked(answer(gp.client, practice, page)) == [("1", "A1", "same_day")]
    assert ranked(answer(gp.client, practice, page, sheets="Patients"))[0][2] == "self_care"


def test_those_with_too_little_to_assess_come_last_with_no_rank(gp, practice):
    content = "id,Age,Sex,BMI\nunweighed,24,F,\nslim,24,F,21\nheavy,70,M,38\n"
    assert ranked(upload(gp.client, practice, content)) == [
        ("1", "heavy", "blood_test"),
        ("2", "slim", "self_care"),
        ("", "unweighed", "not_assessed"),
    ]


def test_a_held_list_is_encrypted_and_opens_only_for_its_sender_until_it_expires(gp, practice):
    page = upload(gp.client, practice, ODD)
    ticket = page.context["ticket"]
    assert b"Sylheti" not in bytes(HeldList.objects.get().content)
    assert answer(signed_in(make_member(practice).user), practice, page).status_code == 302
    assert uploads.fetch(ticket, gp.membership).content == ODD.encode()
    with time_machine.travel(timezone.now() + timedelta(hours=2, minutes=1)):
        assert uploads.fetch(ticket, gp.membership) is None
        uploads.delete_expired()
    assert not HeldList.objects.exists()
    assert "no longer held" in gp.client.get(answer(gp.client, practice, page).url).text


def test_a_coded_entry_that_is_not_understood_can_be_mapped_to_a_symptom(gp, practice):
    content = "id,Age,Sex,BMI,Code Term,Value\nA1,35,F,22,Always thirsty,\n"
    page = upload(gp.client, practice, content)
    mapped = answer(gp.client, practice, page, {"Always thirsty": "thirst"})
    assert ranked(mapped) == [("1", "A1", "see_gp")]
