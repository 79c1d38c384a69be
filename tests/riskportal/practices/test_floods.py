"""One network cannot bury anyone else's result, and a waiting room still works."""

from datetime import date
from uuid import uuid4

from questionnaires.models import Submission
from riskportal.practices import sending
from riskportal.practices.models import Identity, Review
from riskportal.results.models import Result
from tests.patients import send
from tests.staff import make_member
from tests.visitors import HEALTHY, WITH_RESULTS, Visitor

URGENT = WITH_RESULTS | {"hba1c_mmol_mol": 90}
ADDRESS, TEST_CLIENT = "192.0.2.7", "127.0.0.1"


def send_many(practice, count, person=URGENT, slug="blood-results", address=ADDRESS):
    """Copies of one real result, since each journey through the forms takes a while."""
    key, reviews = Visitor().finish(slug, person).result.id, []
    for number in range(count):
        result = Result.objects.get(id=key)
        submission = Submission.objects.get(id=result.submission_id)
        submission.id = submission.person = uuid4()
        submission.save(force_insert=True)
        result.pk, result.submission = None, submission
        result.save()
        identity = Identity(family_name=f"Made-up {number}", date_of_birth=date(1950, 1, 1))
        reviews.append(sending.send(result, practice, identity, None, address))
    return reviews


def set_aside(gp, rows):
    ticked = [row["seen"] for row in rows if row["tick"]]
    return gp.post(gp.membership.practice.url("practices:flood"), review=ticked)


def listed(gp):
    return gp.open(gp.membership.practice.url("practices:flood")).page.context["rows"]


def test_a_real_urgent_result_heads_the_inbox_and_the_flood_clears_undoably(practice, gp, as_staff):
    send_many(practice, 77)
    real = send(practice, URGENT, "blood-results").review
    assert gp.inbox() == [real]
    assert "77 results came in a flood" in gp.words
    assert ADDRESS not in str(list(Review.objects.values()))

    set_aside(gp, [*listed(gp), {"tick": True, "seen": f"{real.id}:1"}])
    assert list(practice.reviews.open()) == [real]
    filing = gp.page.context["filed"][0].filing
    as_staff(make_member(practice)).post(practice.url("practices:undo"), filing=filing)
    assert practice.reviews.open().count() == 78


def test_a_waiting_room_is_no_flood(practice, gp):
    send_many(practice, 40, HEALTHY, "diabetes-risk")
    urgent = send_many(practice, 4)
    assert gp.inbox()[:4] == urgent
    assert len(gp.rows) == 44


def test_a_known_patient_caught_in_a_flood_is_pointed_out_and_kept(practice, gp):
    gp.act(send(practice).review, "decide", action="blood_test", matched="yes")
    send_many(practice, 10, address=TEST_CLIENT)
    caught = send(practice, URGENT, "blood-results").review
    rows = listed(gp)
    assert (rows[0]["name"], rows[0]["tick"]) == ("Ada Okafor", False)
    set_aside(gp, rows)
    assert gp.act(caught, "match").inbox() == [caught]


def test_someone_set_aside_is_told_that_nobody_read_their_result(practice, gp):
    send_many(practice, 10, address=TEST_CLIENT)
    visitor = send(practice, URGENT, "blood-results")
    set_aside(gp, listed(gp))
    assert "has not read your result" in visitor.open(visitor.address).words
