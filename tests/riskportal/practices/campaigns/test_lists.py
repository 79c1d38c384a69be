import pytest
from django.forms import model_to_dict

from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Measurement, Patient, Review
from scoring.advice import Level
from tests.patients import send
from tests.riskportal.practices.campaigns.running import (
    AT_RISK,
    BUILD,
    DIAGNOSED,
    NORMAL,
    RAISED,
    UNWEIGHED,
    URGENT,
    a_list,
    born,
    hba1c,
    invite,
    save,
    start,
    to_save,
    upload,
)
from tests.staff import run_jobs
from tests.visitors import words_in


@pytest.mark.parametrize(
    ("guideline", "written", "stored"),
    [
        ("nice", "7400 123456", "07400123456"),  # a spreadsheet dropped the zero
        ("nice", "+44 7700 900123", "07700900123"),
        ("nice", "none", "none"),
        ("ada", "(718) 555-0100", "7185550100"),
        ("ada", "+1 718 555 0100", "7185550100"),
    ],
)
def test_a_phone_number_is_read_as_the_sites_country_dials_it(
    practice, settings, guideline, written, stored
):
    settings.SERVICE = type(settings.SERVICE)(guideline=guideline)
    start(practice, AT_RISK | {"Mobile": written})
    assert Patient.objects.get().phone == stored


def groups(campaign):
    return {p.patient.family_name: p.get_group_display() for p in campaign.participants.all()}


def everything():
    models = (Patient, Participant, Measurement, Review)
    return [[model_to_dict(each) for each in model.objects.order_by("id")] for model in models]


def test_a_list_is_sorted_into_groups(practice):
    child = {"EMIS number": 7, "Surname": "Child", "Date of birth": born(9)}
    middling = {"EMIS number": 8, "Surname": "Middling", "Date of birth": born(50), "BMI": 24}
    everyone = (AT_RISK, RAISED, URGENT, UNWEIGHED, NORMAL, DIAGNOSED, child, middling)
    assert groups(start(practice, *everyone)) == {
        "Urgent": "Act now",
        "Raised": "Act now",
        "Okafor": "Test",
        "Middling": "Ask to fill in the check",
        "Unweighed": "Too little known",
        "Normal": "No need",
        "Known": "Excluded",
        "Child": "Excluded",
    }


@pytest.mark.parametrize("value", [120, ">130", 210])
@pytest.mark.parametrize("diagnosis", ["", "none"])
def test_an_urgent_value_heads_the_inbox_at_once_and_is_never_invited(
    practice, gp, value, diagnosis
):
    send(practice)
    content = a_list(URGENT | hba1c(value) | {"Diabetes": diagnosis})
    save(gp.client, practice.url("practices:campaigns:new"), content)
    first = gp.inbox()[0]
    assert (first.patient.family_name, first.level) == ("Urgent", Level.SAME_DAY)
    assert "What the patient was told Nothing." in gp.open(first.get_absolute_url()).words
    assert "nobody left to invite" in words_in(invite(practice.campaigns.get()))


def test_a_result_in_the_diabetes_range_reaches_the_inbox_once_whatever_lists_it(practice):
    high = URGENT | hba1c(51)
    start(practice, high)
    start(practice, high | {"Weight (kg)": 99})
    start(practice, high, name="Autumn")
    assert Review.objects.get().reason == "result in the diabetes range"


def test_uploading_a_list_twice_changes_nothing(practice, gp):
    everyone = (AT_RISK, RAISED, URGENT, UNWEIGHED, NORMAL, DIAGNOSED)
    campaign = start(practice, *everyone)
    before = everything()
    page = save(gp.client, campaign.url("upload_list"), a_list(*everyone))
    run_jobs()
    assert "Nothing changed" in words_in(page)
    assert everything() == before


def test_a_later_list_updates_the_same_patients_and_keeps_their_status(practice, invited, gp):
    by_record_number = {"NHS number": "", "Surname": "Adeyemi", "Mobile": "07700 900999"}
    start(practice, AT_RISK | by_record_number, UNWEIGHED | BUILD | {"Diabetes": "Type 2"})
    invited.refresh_from_db()
    assert (invited.status, invited.patient.phone) == ("invited", "07700900999")
    assert gp.search("adey") == ["Ada Adeyemi"]
    assert Participant.objects.get(patient__family_name="Unweighed").status == "diagnosed"
    assert Patient.objects.count() == 3


def test_an_older_result_in_a_later_list_does_not_replace_a_newer_one(practice):
    start(practice, RAISED)
    assert start(practice, RAISED | hba1c(35, days=200)).participants.get().is_eligible


def test_different_nhs_numbers_never_join_even_with_one_record_number(practice):
    start(practice, AT_RISK)
    start(practice, AT_RISK | {"NHS number": "9990000026"})
    assert {each.identifier for each in Patient.objects.all()} == {"9990000018", "9990000026"}


def test_a_result_sent_with_a_listed_number_is_not_joined_by_an_upload(practice):
    sent = send(practice, identifier="9990000018").review
    assert start(practice, AT_RISK).participants.get().patient != sent.patient


def test_rows_that_cannot_be_used_are_named_and_an_urgent_one_is_called_out(campaign, gp):
    content = a_list(
        NORMAL,
        AT_RISK | {"Surname": "Stranger", "Date of birth": born(40)},
        DIAGNOSED | {"Date of birth": ""},
        URGENT | {"NHS number": "1234567890"},
    )
    words = words_in(upload(gp.client, campaign.url("upload_list"), content))
    assert "3 Ada Stranger, 999 000 0018, 1 We hold this number with a different date" in words
    assert "4 Ada Known, 9990000069 No date of birth" in words
    saved = words_in(save(gp.client, campaign.url("upload_list"), content))
    assert "Urgent, and not in the inbox: line 5" in saved
    assert campaign.participants.count() == 4


def test_a_cell_that_cannot_be_read_never_ends_in_no_need(practice):
    assert groups(start(practice, AT_RISK, NORMAL | {"Weight (kg)": "heavy"})) == {
        "Okafor": "Test",
        "Normal": "Too little known",
    }


def test_a_changed_reading_is_shown_before_it_is_saved(practice, gp):
    address = practice.url("practices:campaigns:new")
    fields = to_save(upload(gp.client, address, a_list(AT_RISK)))
    page = gp.client.post(f"{address}check/", fields | {f"column-{b'Sex'.hex()}": "ignore"})
    assert "Nothing is saved yet" in words_in(page)
    assert not practice.campaigns.exists()


@pytest.mark.parametrize(
    ("title", "here", "gone"),
    [("Registration status", "Regular", "Deceased"), ("Date of death", "", "2024-03-14")],
)
def test_someone_who_has_died_is_not_invited_chased_or_referred(
    practice, listed, title, here, gone
):
    campaign = start(practice, AT_RISK | {title: here}, RAISED | {title: here})
    invite(campaign)
    assert len(listed(campaign, "not_answered")) == len(listed(campaign, "eligible")) == 1
    start(practice, AT_RISK | {title: gone}, RAISED | {title: gone}, UNWEIGHED | {title: gone})
    start(practice, AT_RISK)
    assert [listed(campaign, view) for view in ("to_invite", "not_answered", "eligible")] == [
        []
    ] * 3
    assert {row["Reason"] for row in listed(campaign, "excluded")} == {
        "has died or left the practice"
    }
