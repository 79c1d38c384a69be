"""Who is one patient, and who is two."""

from datetime import date

import pytest

from riskportal.practices.patients import look_alikes, register
from tests.patients import NHS_NUMBER, details_for, lab, send
from tests.staff import make_practice
from tests.visitors import AT_RISK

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
    a, none, b = (send(practice, nhs_number=n).review for n in (NHS_NUMBER, "", OTHER_NUMBER))
    assert look_alikes(a.patient) == [none.patient]
    assert "different NHS numbers" in gp.act(a, "join", other=b.patient_id).words
    gp.act(none, "join", other=a.patient_id)
    assert "different NHS numbers" in gp.act(none, "join", other=b.patient_id).words
    assert none.patient == a.patient != b.patient


def test_nobody_can_be_joined_to_another_practices_patient(practice, gp):
    foreign = send(make_practice("Other")).review
    gp.act(send(practice).review, "join", other=foreign.patient_id)
    assert list(foreign.patient.reviews.all()) == [foreign]


def test_separating_gives_back_the_number_note_recall_and_measurements(practice, gp):
    first = send(practice, given_name="Thúy").review
    second = send(practice, given_name="Thùy", nhs_number=NHS_NUMBER).review
    gp.act(second, "blood_results", **lab(hba1c_mmol_mol=44))
    gp.act(second, "note", note="Hers alone", sets_recall="yes", recall_on="1/6/2030")
    gp.act(second, "join", other=first.patient_id).open(first.get_absolute_url())
    theirs = ("Hers alone", "1 Jun 2030", "44 mmol/mol", NHS_NUMBER)
    assert all(part in gp.words for part in theirs)

    gp.act(second, "separate")
    assert all(part in gp.words for part in theirs)
    first.refresh_from_db()
    assert (first.patient.name, first.patient.nhs_number) == ("Thúy Okafor", "")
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
