import pytest

from riskportal.practices.campaigns.models import Participant
from riskportal.practices.demo.campaign import as_csv
from riskportal.practices.models import Measurement, Review, Role
from riskportal.results.models import Result
from scoring.advice import Level
from tests.patients import lab
from tests.pdfs import text_of
from tests.riskportal.practices.campaigns.running import (
    AT_RISK,
    NORMAL,
    RAISED,
    UNWEIGHED,
    born,
    days_ago,
    hba1c,
    reply,
    results,
    save,
    start,
    to_save,
    upload,
)
from tests.staff import make_member, run_jobs
from tests.visitors import words_in


@pytest.fixture
def add(campaign, gp):
    def add_results(content):
        page = save(gp.client, campaign.url("upload_results"), content)
        run_jobs()
        return words_in(page)

    return add_results


def test_the_preview_names_matches_and_unmatched_rows_and_saves_nothing(campaign, gp):
    content = results((AT_RISK, 44), (NORMAL, 120)) + b"9990000042,40,\r\n"
    words = words_in(upload(gp.client, campaign.url("upload_results"), content))
    assert "3 9990000050 Not in this campaign Urgent HbA1c 120 mmol/mol" in words
    assert "4 9990000042 The result has no date" in words
    assert "2 999 000 0018 Ada Okafor" in words
    assert not campaign.participants.exclude(tested_on=None).exists()


@pytest.mark.parametrize(
    ("value", "finding", "suggestion"),
    [
        (41, "Not raised", "no_action"),
        (42, "High-risk band", "prevention"),
        (48, "Diabetes range", "appointment"),
    ],
)
def test_a_result_is_scored_with_the_patients_own_answers(
    campaign, invited, add, listed, value, finding, suggestion
):
    reply(invited)
    add(results((AT_RISK, value)))
    assert Review.objects.get().suggestion == suggestion
    assert [row["Finding"] for row in listed(campaign, "tested")] == [finding]
    assert listed(campaign, "not_tested") == []
    assert invited.patient.measurements.filter(column="hba1c_mmol_mol").count() == 1


@pytest.mark.parametrize("value", [120, ">130"])
def test_an_urgent_result_heads_the_inbox_whether_or_not_they_answered(invited, add, gp, value):
    reply(invited)
    add(results((AT_RISK, value), (RAISED, 44), (UNWEIGHED, value)))
    inbox = [(each.patient.family_name, each.level) for each in gp.inbox()]
    assert sorted(inbox[:2]) == [("Okafor", Level.SAME_DAY), ("Unweighed", Level.SAME_DAY)]
    assert inbox[2:] == [("Raised", Level.SEE_GP)]


def test_uploading_results_twice_changes_nothing(invited, add):
    reply(invited)
    content = results((AT_RISK, 44), (UNWEIGHED, 60))
    add(content)
    before = [list(model.objects.values()) for model in (Review, Measurement, Result)]
    assert "Nothing changed" in add(content)
    assert [list(model.objects.values()) for model in (Review, Measurement, Result)] == before


def test_a_result_typed_in_the_inbox_and_a_decision_there_move_the_status(
    campaign, invited, gp, listed
):
    reply(invited)
    gp.act(Review.objects.get(), "blood_results", **lab(hba1c_mmol_mol=44))
    assert len(listed(campaign, "tested")) == 1
    gp.act(Review.objects.get(), "decide", action="prevention")
    assert [row["Surname"] for row in listed(campaign, "referred")] == ["Okafor"]


def test_only_a_current_result_in_the_high_risk_band_is_eligible(practice, listed):
    others = {"old": hba1c(44, days=400), "high": hba1c(48), "low": hba1c(41)}
    others["over 80"] = {"Date of birth": born(85)}
    lines = [
        RAISED | {"NHS number": "", "EMIS number": number, "Surname": name} | change
        for number, (name, change) in enumerate(others.items(), start=1)
    ]
    campaign = start(practice, RAISED, *lines)
    assert [row["Surname"] for row in listed(campaign, "eligible")] == ["Raised"]


def test_referring_in_bulk_files_results_and_gives_the_list_and_letters(campaign, add, gp, listed):
    add(results((AT_RISK, 46)))
    assert "Tick that they have agreed" in gp.post(campaign.url("refer"), all=2).words
    assert "list changed" in gp.post(campaign.url("refer"), all=1, agreed="on").words
    assert "referral of 2 patients" in gp.post(campaign.url("refer"), all=2, agreed="on").words
    assert (gp.inbox(), listed(campaign, "eligible")) == ([], [])
    row = next(each for each in listed(campaign, "referred") if each["Surname"] == "Okafor")
    assert (row["NHS number"], row["HbA1c"], row["HbA1c date"]) == (
        "9990000018",
        "46",
        str(days_ago(0)),
    )
    gp.post(campaign.url("print"), view="referred")
    run_jobs()
    letters = text_of(gp.client.get(f"{gp.address}?download").content)
    assert "46 mmol/mol" in letters
    assert (row["BMI"], "BMI 34.0" in letters) == ("34.0", True)  # 104 kg and 175 cm
    assert "999 000 0026" in letters


def test_someone_who_is_not_eligible_is_not_referred_by_a_tick(campaign, invited, gp):
    gp.post(campaign.url("refer"), participant=invited.id, agreed="on")
    assert not Participant.objects.exclude(referred_at=None).exists()


def test_a_mark_can_be_undone(practice, campaign, invited, as_staff, listed):
    manager = as_staff(make_member(practice, Role.MANAGER))
    manager.post(campaign.url("mark"), participant=invited.id, mark="diagnosed")
    assert "Campaign: Spring" in manager.words
    assert len(listed(campaign, "diagnosed")) == 1
    manager.post(campaign.url("mark"), participant=invited.id, mark="unmark")
    assert len(listed(campaign, "not_answered")) == 1


@pytest.mark.parametrize(
    ("details", "is_matched"),
    [
        ({"Name": "OKAFOR Ada"}, True),
        ({"Name": "Okafor, Ada Grace (Mrs)"}, True),
        ({"Name": "A. Okafor"}, True),
        ({"Name": "Ada Married", "Date of birth": born(58)}, True),
        ({"Name": "Gladys Pemberton"}, False),
        ({"Name": "Ben Okafor"}, False),
        ({"Name": "Ada Okafor", "Date of birth": born(30)}, False),
    ],
)
@pytest.mark.parametrize("number", [{"NHS number": "9990000018"}, {"Patient ID": 1}])
def test_a_result_under_someone_elses_name_or_birthday_is_not_matched(
    campaign, gp, number, details, is_matched
):
    page = upload(gp.client, campaign.url("upload_results"), as_csv([number | details | hba1c(35)]))
    assert ("We hold this number with" not in words_in(page)) == is_matched
    assert page.context["found"]["used"] == is_matched


def test_a_column_titled_identifier_may_hold_nhs_or_record_numbers(add):
    rows = [{"Identifier": number} | hba1c(43, 0) for number in ("1", "999 000 0042")]
    assert "Saved results for 2 patients" in add(as_csv(rows))


@pytest.mark.parametrize("has_answered", [True, False])
@pytest.mark.parametrize(("first", "level"), [(53, Level.SEE_GP), (112, Level.SAME_DAY)])
def test_every_result_in_a_file_is_kept_and_a_newer_one_hides_no_high_one(
    invited, add, first, level, has_answered
):
    if has_answered:
        reply(invited)
    taken = [(40, 30), (first, 9), (45, 1)]
    content = as_csv({"NHS number": "9990000018"} | hba1c(*each) for each in taken)
    add(content)
    kept = invited.patient.measurements.filter(column="hba1c_mmol_mol").order_by("taken_on")
    assert [(m.value, m.taken_on) for m in kept] == [(v, days_ago(days)) for v, days in taken]
    waiting = {r.result.inputs["hba1c_mmol_mol"]: r for r in invited.patient.reviews.open()}
    assert waiting.keys() == {first, 45}
    assert waiting[first].level == level
    assert waiting[first].suggestion != "prevention"
    invited.refresh_from_db()
    assert not invited.is_eligible
    before = [list(model.objects.values()) for model in (Review, Measurement, Result)]
    assert "Nothing changed" in add(content)
    assert [list(model.objects.values()) for model in (Review, Measurement, Result)] == before


@pytest.mark.parametrize("value", [53, 112])
def test_a_high_result_reaches_the_inbox_when_a_newer_one_is_already_held(add, value):
    add(results((AT_RISK, 37)))
    add(results((AT_RISK, value), days=1))
    assert Review.objects.open().filter(result__inputs__hba1c_mmol_mol=value).count() == 1


def test_a_repeat_test_that_a_clinician_asks_for_is_chased_until_it_comes(
    campaign, add, gp, listed
):
    add(results((AT_RISK, 50), days=20))
    gp.act(Review.objects.get(), "decide", action="blood_test")
    assert [row["Surname"] for row in listed(campaign, "not_tested")] == ["Okafor"]
    add(results((AT_RISK, 51)))
    assert listed(campaign, "not_tested") == []


def test_a_cholesterol_result_does_not_have_someone_at_low_risk_chased_for_a_test(
    practice, gp, listed
):
    slim = {"Date of birth": born(25), "Weight (kg)": 65, "Ethnicity": "White British"}
    campaign = start(practice, AT_RISK | slim)
    row = {"NHS number": "9990000018", "Total cholesterol (mmol/L)": 4.2, "Date": days_ago(0)}
    assert "Saved" in words_in(save(gp.client, campaign.url("upload_results"), as_csv([row])))
    assert listed(campaign, "not_tested") == []


@pytest.mark.parametrize("ticked", ["", "2"])
def test_saving_needs_a_tick_that_names_each_urgent_row_that_is_not_used(campaign, gp, ticked):
    address = campaign.url("upload_results")
    page = upload(gp.client, address, results((AT_RISK, 44), (NORMAL, 120)))
    assert "I have told a clinician about the urgent row on line 3" in words_in(page)
    page = gp.client.post(f"{address}check/", to_save(page) | {"urgent_lines": ticked})
    assert "Nothing is saved yet" in words_in(page)
    assert not campaign.participants.exclude(tested_on=None).exists()
    gp.client.post(f"{address}check/", to_save(page) | {"urgent_lines": "3"})
    assert campaign.participants.exclude(tested_on=None).count() == 1
