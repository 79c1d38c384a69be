"""The site asks the guideline in force, and a stored result keeps the one that made it."""

from dataclasses import replace

import pytest
from django.test import Client
from django.utils import timezone

from questionnaires.models import Approval
from questionnaires.service_status import policy_in_force
from riskportal.practices.campaigns import grouping
from riskportal.practices.campaigns.models import Finding, Group
from scoring.advice import Level
from tests.patients import send
from tests.pdfs import text_of
from tests.visitors import AT_RISK, HEALTHY, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db

# 40 mmol/mol is 5.8%: normal to NICE, and prediabetes to the ADA.
BETWEEN = AT_RISK | {"hba1c_mmol_mol": 40}
OVERWEIGHT_AT_25 = HEALTHY | {"weight_kg": 75, "waist_cm": 80}
DETAILS = {"nice": {}, "ada": {"postcode": "02139", "phone": "617 555 0123"}}


@pytest.fixture
def switch_to(settings):
    def switch(name):
        settings.SERVICE = replace(settings.SERVICE, guideline=name)

    return switch


def headline(result):
    return result.report["advice"][0]["rule"]


@pytest.mark.parametrize(
    ("first", "then", "rule", "line"),
    [
        ("nice", "ada", "recent_result_normal", "42 mmol/mol (6.0%)"),
        ("ada", "nice", "result_in_high_risk_band", "5.7–6.4%"),
    ],
)
def test_a_result_and_its_correction_keep_their_guideline_after_the_site_switches(
    practice, gp, switch_to, first, then, rule, line
):
    switch_to(first)
    visitor = send(practice, BETWEEN, "blood-results", **DETAILS[first])
    review, made = visitor.review, visitor.result
    level = review.level
    switch_to(then)

    page = visitor.open(made.get_absolute_url()).words
    letter = text_of(visitor.client.get(made.submission.url("results:letter")).content)
    assert line in page
    assert line in letter
    assert ("American Diabetes Association" in page) is (first == "ada")
    assert f"advice {first}-" in letter

    gp.act(review, "correct", "height-cm", height_cm=175, weight_kg=98)
    assert review.result != made
    assert (review.result.guideline, headline(review.result)) == (first, rule)
    assert review.level == level
    assert line in " ".join(each["text"] for each in review.result.report["guidance"])


def test_an_approval_of_one_guideline_does_not_approve_the_other(switch_to):
    warning = "not approved for clinical use"
    Approval.objects.create(
        name="Dr Rao", role="GP", approved_on=timezone.localdate(), **policy_in_force()._asdict()
    )
    assert warning not in Client().get("/").text
    switch_to("ada")
    assert warning in Client().get("/").text


@pytest.mark.parametrize("slug", ["diabetes-risk", "leicester", "findrisc"])
def test_every_check_asks_about_activity_where_it_decides_a_test(switch_to, slug):
    switch_to("ada")
    inactive = OVERWEIGHT_AT_25 | {"active": "no", "active_daily": "no", "vegetables_daily": "yes"}
    assert headline(Visitor().finish(slug, inactive).result) == "overweight_with_risk_factor"
    assert Visitor().finish(slug, inactive | {"active": "yes"}).result.level == Level.SELF_CARE


@pytest.mark.parametrize(("name", "asked"), [("nice", False), ("ada", True)])
def test_the_heart_check_asks_about_treatment_from_the_guidelines_line(switch_to, name, asked):
    switch_to(name)
    person = WITH_TYPE2 | {"sbp_mmhg": 132, "dbp_mmhg": 70}
    assert ("bp_medicine" in Visitor().finish("heart-risk", person).result.inputs) is asked


def test_a_campaign_groups_and_refers_by_the_guideline_in_force(switch_to):
    slim = {"sex": "female", "diabetes": "none", "ethnicity": "white", "bmi": 21}
    raised = slim | {"age": 50, "hba1c_percent": 5.8, "results_in_past_year": "yes"}
    records = [slim | {"age": 35}, slim | {"age": 19, "bmi": 25}, raised, raised | {"bmi": 25}]

    assert {each.group for each in grouping.assess(records)} == {Group.NO_NEED}
    assert grouping.findings([raised]) == [Finding.NOT_RAISED]
    switch_to("ada")
    assert [(each.group, each.is_eligible) for each in grouping.assess(records)] == [
        (Group.TEST, False),
        (Group.ASK, False),
        (Group.ACT_NOW, False),
        (Group.ACT_NOW, True),
    ]
    assert grouping.findings([raised]) == [Finding.HIGH_RISK]


def test_the_public_are_told_the_share_that_their_own_guideline_tests(switch_to):
    def share():
        return Client().get("/how-it-works/").context["screening"].policy.tested

    under_nice = share()
    switch_to("ada")
    assert under_nice < 0.7 < 0.8 < share()
