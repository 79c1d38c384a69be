import base64
import io
import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import Count
from django.utils import timezone
from django_otp.oath import totp

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models import Submission
from riskportal.data_admin.dashboard import cohort
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Demo, Identity, Practice, Review
from riskportal.practices.record.bundle import bundle_for
from riskportal.results.models import Result
from riskportal.web.identifiers import BUILT_IN
from tests.staff import make_user
from tests.visitors import Visitor

pytestmark = pytest.mark.django_db


def demo(responses):
    output = io.StringIO()
    call_command("demo", responses=responses, listed=0, seed=1, stdout=output)
    return output.getvalue()


def printed(output, label):
    return re.findall(rf"{label}: +(.*)", output)


def signs_in(email, password, code):
    visitor = Visitor().post("/staff/sign-in/", email=email, password=password).send(code=code)
    return "_auth_user_id" in visitor.client.session


def test_the_demo_is_a_year_in_a_practice_whose_patients_cannot_be_real():
    demo(200)
    visits = Submission.objects.filter(by_clinician=False, submitted_at__isnull=False)
    assert visits.count() == 200
    assert {each.instrument for each in visits} == set(SCORED_INSTRUMENTS)
    assert all(each.path().is_complete for each in visits[:30])
    assert 140 < visits.filter(answers__research_consent__value="yes").count() < 200
    assert not any(draft.path().is_complete for draft in Submission.objects.drafts())
    assert Submission.objects.drafts().count() == 20
    assert visits.filter(result__review=None).exists()
    assert Result.objects.filter(submission__by_clinician=True).exists()
    dates = sorted(Result.objects.values_list("created_at", flat=True))
    assert dates[0] + timedelta(days=300) < dates[-1] < timezone.now()

    inbox = Review.objects.open()
    assert (inbox.count(), inbox.filter(is_recall=True).count()) == (40, 3)
    assert sum(review.get_level_display() == "same_day" for review in inbox) == 2
    assert Review.objects.values("patient").annotate(visits=Count("id")).filter(visits__gt=1)
    for identity in Identity.objects.all():
        number = identity.identifier
        assert not number or (number.startswith("999") and BUILT_IN["nhs"].is_valid(number))
        assert identity.phone.startswith("07700 900")
    assert bundle_for(inbox[0])["meta"]["security"][0]["code"] == "HTEST"


def test_running_again_adds_more_and_replaces_the_credentials():
    first, second = demo(3), demo(4)
    assert Result.objects.filter(submission__by_clinician=False).count() == 7
    emails, passwords = printed(second, "Email"), printed(second, "Password")
    codes = [line.split()[0] for line in printed(second, "Recovery codes")]
    assert [signs_in(*each) for each in zip(emails, passwords, codes, strict=True)] == [True] * 4
    key = base64.b32decode(printed(second, "TOTP key")[0].replace(" ", ""))
    assert signs_in(emails[0], passwords[0], f"{totp(key):06}")
    assert not signs_in(emails[0], passwords[0], printed(first, "Recovery codes")[0].split()[1])


@pytest.mark.parametrize("real", [make_user, lambda: Visitor().start()], ids=["staff", "a draft"])
def test_a_real_database_is_left_alone(real):
    real()
    with pytest.raises(CommandError, match="RISKPORTAL_DATA"):
        demo(1)
    assert not Demo.objects.exists()
    assert not Practice.objects.exists()


def test_pages_say_that_it_is_a_demo(client):
    Demo.objects.create()
    assert "This is a demo" in client.get("/").text


def test_the_demo_has_a_campaign_half_way_through(db):
    call_command("demo", responses=0, listed=200, seed=1, stdout=io.StringIO())
    statuses = set(Participant.objects.values_list("status", flat=True))
    assert statuses >= {"listed", "invited", "answered", "tested", "referred", "declined"}


def test_the_demos_tested_patients_count_towards_a_recalibration():
    call_command("demo", responses=0, listed=0, tested=12, seed=1, stdout=io.StringIO())

    assert cohort.one_a_patient(cohort.tested()).count() == 12
