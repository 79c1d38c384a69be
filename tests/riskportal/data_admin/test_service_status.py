from datetime import timedelta

import pytest
from django.db import OperationalError
from django.template.loader import render_to_string
from django.test import Client
from django.utils import timezone

from questionnaires import service_status
from questionnaires.models import Approval, Submission
from riskportal.practices.models.demo import Demo
from riskportal.results.letters import letter_source
from riskportal.results.views import result_context
from riskportal.web.caching import CachedQuery
from scoring import guidelines
from scoring.advice import Options
from tests.browsing import hidden_fields
from tests.staff import logged, make_admin, make_practice, signed_in
from tests.visitors import AT_RISK, Visitor

pytestmark = pytest.mark.django_db

WARNING = "not approved for clinical use"


@pytest.fixture
def admin():
    return signed_in(make_admin())


def approve(admin, days_ahead=0):
    day = timezone.localdate() + timedelta(days=days_ahead)
    return admin.post("/manage/approval/", {"name": "Dr Rao", "role": "GP", "approved_on": day})


def letter(result):
    return letter_source("letters/result.html", result_context(result))


def test_a_closed_check_cannot_be_started_by_any_route_but_a_draft_finishes(admin):
    practice, begun = make_practice(), Visitor().start()
    admin.post("/manage/checks/", {"offered": ["ada", "heart-risk"]})

    assert begun.answer_as(AT_RISK).submit().result
    for visitor in (
        Visitor().open("/check/diabetes-risk/"),
        Visitor().start("diabetes-risk"),
        Visitor().post("/", diabetes="none").send(has_blood_results="no"),
        Visitor().post(practice.url("practices:welcome")),
        begun.follow(check="blood-results"),
    ):
        assert "Your GP surgery can help" in visitor.words
        assert "ADA risk test" in visitor.words
    assert Submission.objects.exclude(instrument_slug="find").count() == 1
    home = Client().get("/").text
    assert 'action="/check/ada/"' in home
    assert "/check/diabetes-risk/" not in home
    assert logged(action="offer_checks")


def test_the_warning_goes_with_an_approval_and_returns_when_it_is_revoked(admin):
    result = Visitor().finish("diabetes-risk", AT_RISK).result
    approve(admin)
    assert WARNING not in Client().get("/").text + letter(result)

    admin.post(f"/manage/approval/{Approval.objects.get().id}/revoke/")
    assert WARNING in Client().get("/").text
    assert WARNING in letter(result)


def with_moderate_scores_tested():
    return guidelines.load("nice", Options(test_moderate_scores=True))


@pytest.mark.parametrize(
    ("name", "value"),
    [("guideline_in_force", with_moderate_scores_tested), ("blood_test_threshold", lambda: 0.5)],
)
def test_a_new_policy_needs_approving_while_old_letters_keep_theirs(
    admin, monkeypatch, name, value
):
    result = Visitor().finish("diabetes-risk", AT_RISK).result
    approve(admin)
    monkeypatch.setattr(service_status, name, value)

    assert WARNING in Client().get("/").text
    assert WARNING not in letter(result)


def test_approving_a_new_policy_does_not_approve_an_old_letter(admin, monkeypatch):
    result = Visitor().finish("diabetes-risk", AT_RISK).result
    monkeypatch.setattr(service_status, "guideline_in_force", with_moderate_scores_tested)
    approve(admin)

    assert WARNING in letter(result)


def test_an_approval_cannot_be_dated_ahead(admin):
    assert "cannot be in the future" in approve(admin, days_ahead=1).text


def test_a_demo_says_so():
    Demo.objects.create()

    assert "This is a demo" in Client().get("/").text


def test_the_error_page_asks_the_database_nothing(django_assert_num_queries):
    with django_assert_num_queries(0):
        render_to_string("500.html")


def test_the_last_status_is_kept_while_the_database_is_down():
    answers = iter(["approved"])

    def read():
        for answer in answers:
            return answer
        raise OperationalError

    remembered = CachedQuery(read, "unknown")

    assert [remembered.get(max_age=0), remembered.get(max_age=0)] == ["approved", "approved"]


def test_a_page_opened_before_the_advice_changed_does_not_approve_the_new_advice(
    admin, monkeypatch
):
    fields = {"name": "Dr Rao", "role": "GP", "approved_on": timezone.localdate()}
    seen = hidden_fields(admin.get("/manage/approval/"))["covers"]
    monkeypatch.setattr(service_status, "guideline_in_force", with_moderate_scores_tested)

    refused = admin.post("/manage/approval/", fields | {"covers": seen})
    assert "The advice has changed" in refused.text
    assert not Approval.objects.exists()

    admin.post("/manage/approval/", fields | {"covers": hidden_fields(refused)["covers"]})
    assert Approval.objects.get().policy_version == with_moderate_scores_tested().version
