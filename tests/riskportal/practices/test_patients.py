"""Who is one patient, and who is two."""

from datetime import date

import pytest

from riskportal.practices.letters import referral_letter
from riskportal.practices.measurements import with_newer_tests
from riskportal.practices.patients import look_alikes, register
from tests import pdfs
from tests.patients import NHS_NUMBER, details_for, lab, send
from tests.staff import make_practice
from tests.visitors import AT_RISK, HEALTHY, WITH_RESULTS

OTHER_NUMBER = "999 000 0018"


@pytest.mark.parametrize("names", [("Thúy", "Thùy"), ("रीना", "रानी"), ("Ada", "Ada")])
def test_confirming_twins_leaves_them_two_patients(practice, gp, names):
    twins = [send(practice, given_name=name).review for name in names]
    for twin in twins:
        gp.act(twin, "match")
    assert gp.inbox() == twins
    assert twins[0].patient != twins[1].patient
    assert "Is this the same person?" in gp.open(twins[0].get_absolute_url()).words


def test_different_nhs_numbers_never_join_even_through_a_result_with_none(practice, gp):
    a, none, b = (send(practice, identifier=n).review for n in (NHS_NUMBER, "", OTHER_NUMBER))
    assert look_alikes(a.patient) == [none.patient]
    assert "different patient identifiers" in gp.act(a, "join", other=b.patient_id).words
    gp.act(none, "join", other=a.patient_id)
    assert "different patient identifiers" in gp.act(none, "join", other=b.patient_id).words
    assert none.patient == a.patient != b.patient


def test_nobody_can_be_joined_to_another_practices_patient(practice, gp):
    foreign = send(make_practice("Other")).review
    gp.act(send(practice).review, "join", other=foreign.patient_id)
    assert list(foreign.patient.reviews.all()) == [foreign]


def test_separating_gives_back_the_number_note_recall_and_measurements(practice, gp):
    first = send(practice, given_name="Thúy").review
    second = send(practice, given_name="Thùy", identifier=NHS_NUMBER).review
    gp.act(second, "blood_results", **lab(hba1c_mmol_mol=44))
    gp.act(second, "note", note="Hers alone", sets_recall="yes", recall_on="1/6/2030")
    gp.act(second, "join", other=first.patient_id).open(first.get_absolute_url())
    theirs = ("Hers alone", "1 Jun 2030", "44 mmol/mol", NHS_NUMBER)
    assert all(part in gp.words for part in theirs)

    gp.act(second, "separate")
    assert all(part in gp.words for part in theirs)
    first.refresh_from_db()
    assert (first.patient.name, first.patient.identifier) == ("Thúy Okafor", "")
    gp.open(first.get_absolute_url())
    assert not any(part in gp.words for part in theirs[:3])
    assert gp.search(NHS_NUMBER) == ["Thùy Okafor"]


def test_a_patient_with_no_result_has_a_screen_and_keeps_the_records_details(practice, gp):
    listed = register(
        practice, from_record=True, given_name="Adaeze", family_name="Okafor",
        date_of_birth=date(details_for(AT_RISK)["year"], 1, 1), postcode="LS14AB",
    )  # fmt: skip
    assert gp.search("okafor") == ["Adaeze Okafor"]
    gp.post(listed.get_absolute_url(), note="Rang", sets_recall="yes", recall_on="1/6/2030")
    assert all(part in gp.words for part in ("No result", "Rang", "Recall on 1 Jun 2030"))

    review = send(practice).review
    gp.act(review, "join", other=listed.id)
    assert (review.patient, review.patient.name) == (listed, "Adaeze Okafor")
    assert "This result was sent as Ada Okafor" in gp.words
    gp.act(review, "separate")
    assert "Rang" in gp.open(listed.get_absolute_url()).words


def test_not_our_patient_asks_first_and_then_they_can_send_elsewhere(practice, gp, as_staff):
    other, visitor = make_practice("Other"), send(practice)
    review = visitor.review
    gp.act(review, "not_ours", note="Not on the list")
    assert review.closed_at is None
    gp.act(review, "not_ours", confirmed="yes")
    assert "Choose your GP surgery" in visitor.open(visitor.address).words

    visitor.post(visitor.submission.url("practices:send", other.slug), **details_for(AT_RISK))
    assert "Sent to Other" in visitor.words
    assert len(as_staff(other.inbox_owner).inbox()) == 1
    assert "Not on the list" in gp.open(review.get_absolute_url()).words
    gp.post(review.url("rights:patients_data"), wish="erase")
    assert not practice.reviews.exists()
    assert "Sent to Other" in visitor.open(visitor.address).words


def test_search_finds_any_part_of_a_name_or_a_short_date_and_can_be_gone_back_to(practice, gp):
    register(
        practice, given_name="Mia", family_name="O'Neil-Patel", date_of_birth=date(1968, 3, 15)
    )
    for text in ("15/3/68", "15 Mar 68", "neil", "Patel, M", "patel"):
        assert gp.search(text) == ["Mia O'Neil-Patel"], text
    address = gp.address
    assert "patel" not in address
    gp.search("nobody")
    assert "Mia O'Neil-Patel" in gp.open(address).words


def test_a_raised_test_on_another_result_counts_until_they_are_separated(practice, gp):
    tested = send(practice, WITH_RESULTS, "blood-results").review
    screened = send(practice, HEALTHY | {"age": 58}).review
    assert screened.may_be_filed_in_bulk

    shown = {"result": screened.result_id, "level": screened.level, "action": "no_action"}
    gp.act(screened, "join", other=tested.patient_id, **shown)
    assert gp.page.context["form"]["action"].value() == "prevention"
    assert "Recommended action Refer to the prevention programme HbA1c 44 mmol/mol" in gp.words
    assert "Diabetes now:" not in gp.words.partition("What the patient was told")[0]
    assert not screened.may_be_filed_in_bulk
    referral = pdfs.text_of(referral_letter(screened, gp.membership, "", ""))
    assert "Dear colleague, HbA1c 44 mmol/mol" in " ".join(referral.split())

    gp.act(screened, "separate")
    assert screened.may_be_filed_in_bulk
    assert "HbA1c 44" not in gp.words


@pytest.mark.parametrize(("days_ago", "counts"), [(3, True), (400, False)])
def test_a_recent_blood_result_bears_on_their_other_waiting_result(practice, gp, days_ago, counts):
    one, other = (send(practice, HEALTHY).review for _ in range(2))
    gp.act(one, "join", other=other.patient_id)
    gp.act(one, "blood_results", **lab(days_ago, hba1c_mmol_mol=52))
    other.refresh_from_db()
    assert other.may_be_filed_in_bulk is not counts


def test_an_older_raised_test_does_not_outrank_the_results_own(practice, gp):
    older = send(practice, WITH_RESULTS | {"hba1c_mmol_mol": 60, "months_ago": 8}, "blood-results")
    newer = send(practice, WITH_RESULTS | {"hba1c_mmol_mol": 35}, "blood-results").review
    assert with_newer_tests(newer) == newer.result.inputs
    gp.act(newer, "join", other=older.review.patient_id)
    assert with_newer_tests(newer) == newer.result.inputs


def test_search_takes_first_and_last_names_or_a_name_with_a_detail(practice, gp):
    send(practice, given_name="Siobhán Mary", family_name="O'Neil-Patel", day=15, month=3)
    send(practice, given_name="Raj", family_name="Patel", postcode="LS2 9JT")
    born = f"15/3/{details_for(AT_RISK)['year']}"
    for text in ("siobhan patel", "Patel, Sio", f"patel {born}", "patel ls1 4ab", "sio bhan"):
        assert gp.search(text) == ["Siobhán Mary O'Neil-Patel"], text
    assert gp.search("raj o'neil") == []


def test_a_session_keeps_no_words_of_a_search(practice, gp):
    send(practice)
    gp.search("okafor")
    assert 'value="okafor"' in gp.page.text
    assert "okafor" not in str(gp.client.session.items())


def test_an_urgent_test_raises_one_alert_however_many_results_they_have(practice, gp):
    routine = send(practice, HEALTHY).review
    urgent = send(practice, WITH_RESULTS | {"fasting_glucose_mmol_l": 21}, "blood-results").review
    gp.act(routine, "join", other=urgent.patient_id)
    assert list(practice.reviews.urgent()) == [urgent]
    assert routine.suggested_action == "Offer an appointment"
