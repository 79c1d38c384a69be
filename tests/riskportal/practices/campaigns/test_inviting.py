import io
import re
import zipfile
from datetime import timedelta

from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.practices.campaigns import links, printing
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Patient, Review
from riskportal.web.models import Site
from riskportal.web.site import activate
from tests import visitors
from tests.pdfs import read, squashed, text_of
from tests.riskportal.practices.campaigns.running import (
    AT_RISK,
    BORN,
    UNWEIGHED,
    answer,
    hba1c,
    invite,
    link_of,
    reply,
    start,
)
from tests.staff import queued_arguments, run_jobs
from tests.visitors import Visitor, words_in


def test_the_highest_risk_is_invited_first(practice, listed):
    heavier = AT_RISK | {"NHS number": "", "EMIS number": 2, "Surname": "Heavy", "Weight (kg)": 140}
    campaign = start(practice, UNWEIGHED, AT_RISK, heavier)
    invite(campaign, 1)
    assert [row["Surname"] for row in listed(campaign, "last_invited")] == ["Heavy"]
    invite(campaign, 1)
    assert [row["Surname"] for row in listed(campaign, "last_invited")] == ["Okafor"]
    assert len(listed(campaign, "not_answered")) == 2


def test_a_budget_of_tests_stretches_further_among_those_who_may_not_need_one(practice):
    middling = [
        {"EMIS number": n, "Date of birth": f"{BORN['year'] + 8}-01-01", "BMI": 24}
        for n in range(2, 6)
    ]
    campaign = start(practice, AT_RISK, *middling)
    # One in five needs a test on the record alone, so a second test covers five more.
    assert "Made links for 5 patients" in words_in(invite(campaign, 2, "tests"))


def test_inviting_from_a_stale_page_invites_nobody_more(campaign, invited, gp):
    gp.post(campaign.url("invite"), number=1, counted_in="patients", invited=0)
    assert "Nobody more was invited" in gp.words
    assert campaign.participants.filter(status="invited").count() == 1


def test_the_file_of_links_is_safe_in_a_spreadsheet_and_says_nothing_of_health(practice, listed):
    campaign = start(practice, AT_RISK | {"Surname": "=1+1", "First name": "Michał"})
    invite(campaign)
    (row,) = listed(campaign, "not_answered")
    assert (row["Surname"], row["First name"]) == ("'=1+1", "Michał")
    assert list(row)[-4:] == ["Mobile number", "Email address", "Language", "Link"]
    assert Client().get(row["Link"]).status_code == 200


def test_a_link_shows_nothing_before_the_date_of_birth_and_survives_previews(invited):
    for _ in range(3):
        page = Client().get(link_of(invited))
        assert not re.search("Okafor|Riverside|104", page.text)
    wrong = Visitor().post(link_of(invited), **BORN | {"day": 2})
    assert wrong.errors == ["That is not the date that your surgery has. Check it"]
    assert not Submission.objects.exists()


def test_a_second_tap_opens_the_same_check_even_on_another_phone(invited):
    first, second = (Visitor().post(link_of(invited), **BORN) for _ in range(2))
    assert first.key == second.key


def test_ten_wrong_dates_lock_a_link_until_staff_give_another(campaign, invited, gp):
    link = link_of(invited)
    for day in range(2, 12):
        Client().post(link, BORN | {"day": day})
    assert Client().post(link, BORN).status_code == 404
    gp.post(campaign.url("mark"), participant=invited.id, mark="link")
    assert Client().post(link_of(invited), BORN).status_code == 302
    assert Client().get(link).status_code == 404


def test_a_revoked_link_opens_nothing_and_what_it_started_cannot_arrive_matched(
    campaign, invited, gp, listed
):
    link, visitor = link_of(invited), answer(invited)
    gp.post(campaign.url("mark"), participant=invited.id, mark="revoke")
    assert Client().get(link).status_code == 404
    assert listed(campaign, "not_answered") == []
    visitor.post(visitor.submission.url("practices:reply"))
    assert not Review.objects.exists()


def test_an_old_link_works_again_once_it_is_sent_again(campaign, invited, listed):
    Participant.objects.update(link_expires_at=timezone.now() - timedelta(days=1))
    assert Client().get(link_of(invited)).status_code == 404
    assert Client().get(listed(campaign, "not_answered")[0]["Link"]).status_code == 200


def test_the_patient_confirms_the_record_and_is_asked_only_what_is_missing(invited):
    visitor = Visitor().post(link_of(invited), **BORN).answer_as(visitors.AT_RISK)
    assert "104 kg" in visitor.words
    assert "lately" in visitor.seen
    assert not {"age", "sex", "height-cm", "ethnicity"} & set(visitor.seen)


def test_an_old_raised_result_is_known_to_the_check(practice):
    campaign = start(practice, AT_RISK | hba1c(45, days=500))
    invite(campaign)
    result = answer(campaign.participants.get()).result
    assert result.inputs["high_glucose_ever"] == "yes"


def test_the_result_arrives_matched_with_one_press_and_they_are_chased_for_a_test(
    campaign, invited, listed
):
    assert "It will go on the record of Ada Okafor" in answer(invited).words
    assert "Sent to Riverside Surgery" in reply(invited).words
    review = Review.objects.get()
    assert (review.patient, Patient.objects.count()) == (invited.patient, 3)
    assert review.identity.matched_at
    assert listed(campaign, "not_answered") == []
    assert [row["Surname"] for row in listed(campaign, "not_tested")] == ["Okafor"]


def test_a_result_for_someone_of_another_age_does_not_arrive_matched(invited):
    visitor = Visitor().post(link_of(invited), **BORN)
    draft = visitor.submission
    draft.save_answers({"age": draft.answers["age"] | {"value": 30}})
    visitor.answer_as(visitors.AT_RISK).submit().post(draft.url("practices:reply"))
    assert not Review.objects.exists()


def test_separating_a_result_takes_its_status_away(campaign, invited, gp, listed):
    reply(invited)
    assert len(listed(campaign, "answered")) == 1
    gp.act(Review.objects.get(), "separate")
    assert listed(campaign, "answered") == []


def test_a_patient_can_decline_and_change_their_mind(campaign, invited, listed):
    Client().post(link_of(invited), BORN | {"decline": ""})
    assert (len(listed(campaign, "declined")), listed(campaign, "not_answered")) == (1, [])
    Client().post(link_of(invited), BORN)
    assert listed(campaign, "declined") == []


def test_letters_print_in_the_background_each_with_its_own_link(campaign, gp, monkeypatch):
    monkeypatch.setattr(printing, "LETTERS_IN_A_FILE", 1)
    invite(campaign)
    assert "0 of 2 are ready" in gp.post(campaign.url("print"), view="not_answered").words
    assert "Okafor" not in str(queued_arguments())
    assert "Refresh" in gp.client.get(gp.address)
    assert "Refresh" not in gp.client.get(f"{gp.address}?still")
    run_jobs()
    assert "Refresh" not in gp.client.get(gp.address)
    archive = zipfile.ZipFile(io.BytesIO(gp.client.get(f"{gp.address}?download").content))
    invited = campaign.participants.filter(status="invited").order_by("group")
    for name, participant in zip(archive.namelist(), invited, strict=True):
        pdf = archive.read(name)
        assert len(read(pdf).pages) == 1
        assert participant.patient.name in text_of(pdf)
        assert links.secret_of(participant) in squashed(text_of(pdf))


def test_looking_at_a_result_again_does_not_undo_declining_the_test(campaign, invited, gp, listed):
    reply(invited)
    gp.post(campaign.url("mark"), participant=invited.id, mark="declined")
    Client().post(link_of(invited), BORN)
    assert (len(listed(campaign, "declined")), listed(campaign, "not_tested")) == (1, [])


def test_answers_that_leave_out_what_the_record_holds_do_not_cancel_its_test(practice, listed):
    slim = {"Height (cm)": 168, "Weight (kg)": 60, "Ethnicity": "White British", "Sex": "F"}
    campaign = start(practice, AT_RISK | slim | {"Gestational diabetes": "yes"})
    invite(campaign)
    reply(campaign.participants.get(), visitors.HEALTHY)
    review = practice.reviews.get()
    assert review.result.inputs["gestational_diabetes"] == "no"
    assert (review.suggestion, review.reason) == (
        "blood_test",
        "On the record: yearly test after gestational diabetes",
    )
    assert len(listed(campaign, "not_tested")) == 1


def test_an_invited_patient_is_asked_to_send_the_result_before_the_figure(invited):
    words = answer(invited).words
    assert words.count("Send to Riverside Surgery") == 1
    assert words.index("Send to Riverside Surgery") < words.index("people like you")


def test_a_result_page_gives_way_to_a_raised_test_that_came_after_the_invitation(practice, invited):
    Site.objects.create(links={"weight": {"name": "Live Well", "url": "https://example.org"}})
    activate(max_age=0)
    visitor = answer(invited)
    assert "this check did not use" not in visitor.words
    assert "Live Well" in visitor.words
    start(practice, AT_RISK | hba1c(120, days=1))
    words = words_in(visitor.client.get(visitor.address))
    assert words.index("call them today") < words.index("for a blood test")
    printed = text_of(visitor.client.get(visitor.submission.url("results:letter")).content)
    assert printed.index("call them today") < printed.index("for a blood test")
    assert "Live Well" not in words + printed


def test_staff_see_and_can_chase_someone_who_finished_and_did_not_send(
    campaign, invited, gp, listed
):
    def page(view):
        return words_in(gp.client.get(campaign.get_absolute_url(), {"view": view}))

    Visitor().post(link_of(invited), **BORN)
    assert "Has started" in page("not_answered")
    assert "Finished, not sent 0" in page("not_answered")
    visitor = answer(invited)
    assert "Finished, not sent 1" in page("not_sent")
    assert "Finished, but did not send" in page("not_answered")
    assert "Finished, but did not send" in words_in(
        gp.client.get(invited.patient.get_absolute_url())
    )
    (row,) = listed(campaign, "not_sent")
    assert row["Link"].endswith(link_of(invited))
    assert not Review.objects.filter(patient=invited.patient).exists()
    visitor.post(visitor.submission.url("practices:reply"))
    assert "Finished, not sent 0" in page("not_sent")


def test_the_database_holds_no_link_and_a_link_outlives_a_change_of_key(
    invited, settings, monkeypatch
):
    link, old = link_of(invited), settings.SECRET_KEY
    assert link.split("/")[-2] not in str(list(Participant.objects.values()))

    settings.SECRET_KEY = "a new key"
    assert links.find(link.split("/")[-2]) == invited
    monkeypatch.setattr("sys.stdin", io.StringIO(old))
    call_command("rekey")
    assert link_of(invited) == link


def test_a_link_under_a_lost_key_is_replaced_when_it_is_next_sent(invited, settings):
    before = link_of(invited)
    settings.SECRET_KEY = "a new key"
    after = link_of(invited)
    assert link_of(invited) == after
    assert [links.find(each.split("/")[-2]) for each in (before, after)] == [None, invited]
