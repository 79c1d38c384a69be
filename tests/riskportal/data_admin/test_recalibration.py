"""From results that practices entered, to a recalibration in force, and back."""

import csv
import io
import math
from datetime import timedelta
from random import Random
from uuid import UUID

import pytest
from django.utils import timezone
from procrastinate.contrib.django.db_cleanup import DjangoApp, close_db_connections
from procrastinate.testing import InMemoryConnector

from questionnaires.middleware import adjust_jobs
from questionnaires.models import Approval, SiteAdjustment, Submission
from questionnaires.service_status import SERVICE_STATUS
from riskportal.data_admin import adjustments, versions
from riskportal.data_admin.dashboard import cohort, snapshots
from riskportal.data_admin.models import Snapshot
from riskportal.launcher.job_worker import add_middleware
from riskportal.practices.models import Decision, Measurement, Patient, Review
from riskportal.results.models import Result
from scoring.fitted.adjustment import Adjustment, Recalibration
from scoring.fitted.models import RAISED_BLOOD_SUGAR, UNDIAGNOSED_DIABETES
from scoring.people import People
from tests.patients import lab, send
from tests.riskportal.data_admin.stored import store
from tests.riskportal.practices.campaigns import running
from tests.riskportal.practices.lists.test_checking import upload
from tests.staff import logged, make_admin, make_practice, run_jobs, signed_in
from tests.visitors import AT_RISK, Visitor, words_in

pytestmark = pytest.mark.django_db

PAGE, APPLY = "/manage/recalibration/", "/manage/planner/apply/?threshold="
APPROVER = {"name": "Dr Rao", "role": "GP", "approved_on": "2025-01-01"}
ANSWERS = {"age": 66, "sex": "male", "height_cm": 175, "weight_kg": 110, "diabetes": "none"}
RISK = float(RAISED_BLOOD_SUGAR.score(People.of(ANSWERS)).value[0])
STORED = {"raised_blood_sugar": {"value": RISK}, "undiagnosed_diabetes": {"value": 0.1}}
LOCAL = "adjusted some of them with its own patients’ results"
_ids = Random(0)


@pytest.fixture
def practice():
    return make_practice()


@pytest.fixture
def admin():
    return signed_in(make_admin())


def checked(practice, patient=None, inputs=None, held_out=False):
    (sent,) = store(1, level=1, inputs=ANSWERS | (inputs or {}), figures=STORED)
    patient = patient or Patient.objects.create(
        id=UUID(int=2 * _ids.getrandbits(120) + held_out), practice=practice,
        date_of_birth="1960-01-01",
    )  # fmt: skip
    return Review.objects.create(
        practice=practice, patient=patient, sent_result=sent.result, result=sent.result, level=1,
        due_at=timezone.now(),
    )  # fmt: skip


def give_result(review, value, days_after=0, **fields):
    usual = {"source": "laboratory", "recorded_by": review.practice.inbox_owner.user}
    Measurement.objects.create(
        patient=review.patient, column="hba1c_mmol_mol", value=value,
        taken_on=timezone.localdate() + timedelta(days=days_after), **usual | fields,
    )  # fmt: skip


def fill(practice, size, share, share_held_out=None):
    """`size` people in each half, of whom exactly these shares have raised blood sugar."""
    for held_out, own in ((False, share), (True, share_held_out or share)):
        for number in range(size):
            value = 44 if number < round(own * size) else 36
            give_result(checked(practice, held_out=held_out), value)
    snapshots.refresh()


def approve(client, page, address=PAGE):
    covers = page.context["form"]["covers"].value()
    return client.post(address, APPROVER | {"covers": covers}, follow=True)


def twice_the_odds():
    proposed = Adjustment({"undiagnosed_diabetes": Recalibration(math.log(2))})
    adjustments.put_in_force(proposed, "Doubled", APPROVER, by=make_admin())
    SERVICE_STATUS.clear()


def doubled(risk):
    return pytest.approx(2 * risk / (1 + risk), rel=0.01)


def diabetes_figure(result):
    return result.figures["undiagnosed_diabetes"]


def test_a_person_counts_once_by_the_first_laboratory_result_after_their_check(practice):
    first = checked(practice)
    second = checked(practice, first.patient)
    give_result(first, 44, days_after=90), give_result(first, 43, days_after=5)
    checked(practice, first.patient)  # after the results were known
    for wrong in ({"days_after": -1}, {"days_after": 91}, {"source": "point_of_care"}):
        give_result(checked(practice), 50, **wrong)
    give_result(checked(practice), 50, recorded_by=None)

    rows = cohort.one_a_patient(cohort.checks())

    assert len(rows) == 5
    assert [(row.id, row.hba1c) for row in rows if row.hba1c] == [(second.id, 43)]


def test_refusals_disowned_results_and_checks_that_knew_a_result_are_left_out(practice):
    kept, refused, disowned = (checked(practice) for _ in range(3))
    checked(practice, inputs={"hba1c_percent": 6.1})
    checked(practice, inputs={"fasting_glucose_mmol_l": 5.9})
    checked(practice, refused.patient)
    refused.sent_result.submission.answer_on_research(agrees=False)
    disowned.decisions.create(action=Decision.Action.NOT_OURS, decided_by=practice.inbox_owner.user)
    listed = checked(practice)
    Patient.objects.filter(id=listed.patient_id).update(from_record=True)
    Submission.objects.filter(id=listed.result.submission_id).update(by_clinician=True)

    assert list(cohort.checks()) == [kept]


@pytest.mark.parametrize(
    ("size", "shares", "verdict"),
    [
        (70, (0.7, 0.7), "Not enough results yet. About 100 people have the outcome"),
        (200, (RISK, RISK), "not clearly better"),
        (150, (0.7, RISK), "not clearly better"),
    ],
)
def test_too_few_results_or_no_gain_on_those_held_out_offers_nothing(
    practice, admin, size, shares, verdict
):
    fill(practice, size, *shares)
    page = admin.get(PAGE)

    assert verdict in words_in(page)
    assert "Approve and put in force" not in words_in(page)
    assert "Nothing was changed" in words_in(approve(admin, page))
    assert not Approval.objects.exists()


def test_a_recalibration_is_approved_put_in_force_and_rolled_back(practice, admin):
    fill(practice, 150, 0.6)
    earlier = Visitor().finish("diabetes-risk", AT_RISK)
    page = admin.get(PAGE)
    assert f"In force {RISK:.0%} New 60% Observed 60%" in words_in(page)

    assert "This recalibration is in force" in words_in(approve(admin, page))
    later = Visitor().finish("diabetes-risk", AT_RISK)

    old, new = (each.result.figures["raised_blood_sugar"] for each in (earlier, later))
    assert new["value"] > old["value"] + 0.1
    assert new["version"].startswith(old["version"] + ".local-")
    text = words_in(later.client.get(later.result.get_absolute_url()))
    assert LOCAL in text
    assert "not approved" not in text.lower()
    assert LOCAL not in words_in(earlier.client.get(earlier.result.get_absolute_url()))

    rolling_back = f"{PAGE}{SiteAdjustment.objects.get().id}/roll-back/"
    assert "is rolled back" in words_in(admin.post(rolling_back, follow=True))
    assert "Nothing was rolled back" in words_in(admin.post(rolling_back, follow=True))
    assert Visitor().finish("diabetes-risk", AT_RISK).result.figures == earlier.result.figures
    assert LOCAL in words_in(later.client.get(later.submission.url("results:printable_letter")))
    assert {"adjust_model", "approve_policy", "roll_back_model"} <= set(logged())


def test_a_second_recalibration_replaces_the_first(practice, admin):
    fill(practice, 150, 0.6)
    approve(admin, admin.get(PAGE))
    fill(practice, 150, 0.96)

    approve(admin, admin.get(PAGE))

    line = SiteAdjustment.objects.in_force().of("raised_blood_sugar")
    assert line.risk(RISK) == pytest.approx(0.78, abs=0.005)
    admin.post(f"{PAGE}{SiteAdjustment.objects.first().id}/roll-back/")
    line = SiteAdjustment.objects.in_force().of("raised_blood_sugar")
    assert line.risk(RISK) == pytest.approx(0.6, abs=0.005)


def test_a_form_approves_only_what_its_page_showed(practice, admin):
    fill(practice, 150, 0.6)
    colleague = signed_in(make_admin())
    mine, theirs = admin.get(PAGE), colleague.get(PAGE)
    fill(practice, 4, 1)
    assert admin.get(PAGE).context["section"].figures == mine.context["section"].figures
    fill(practice, 1, 1)

    assert "has changed since you opened" in words_in(approve(admin, mine))
    assert not SiteAdjustment.objects.exists()

    approve(admin, admin.get(PAGE))
    assert "Nothing was changed" in words_in(approve(colleague, theirs))
    assert (SiteAdjustment.objects.count(), Approval.objects.count()) == (1, 1)


def test_a_few_people_with_an_outcome_are_never_counted_in_view(practice):
    fill(practice, 30, 0.1)

    models = Snapshot.objects.get(section=adjustments.section_name()).figures["models"]

    assert models["raised_blood_sugar"] == {"cases": None, "others": None, "is_enough": False}


def test_it_reaches_corrections_lists_and_campaigns(practice):
    gp = signed_in(practice.inbox_owner.user)

    def figures():
        review = send(practice).review
        gp.post(review.url("practices:blood_results"), lab(total_cholesterol_mmol_l=5))
        review.refresh_from_db()
        assert review.result != review.sent_result
        ranked = upload(gp, practice, "age,sex,bmi\n58,male,34\n").content.decode("utf-8-sig")
        (row,) = csv.DictReader(io.StringIO(ranked))
        return words_in(gp.get(review.get_absolute_url())), [
            diabetes_figure(review.result)["value"],
            float(row["undiagnosed_diabetes"]),
            campaign.participants.get().risk,
        ]

    campaign = running.start(practice, running.AT_RISK)
    old_screen, before = figures()
    twice_the_odds()
    run_jobs()
    screen, after = figures()

    assert after == [doubled(each) for each in before]
    assert "adjusted to this site’s patients" in screen
    assert "adjusted to this site’s patients" not in old_screen


def test_a_threshold_changes_who_is_tested_and_needs_its_own_approval(admin):
    person = {"age": 44, "sex": "male", "height_cm": 178, "weight_kg": 90, "waist_cm": 98}
    person |= {"diabetes": "none", "recent_test": "none", "ethnicity": "white"}
    admin.post("/manage/approval/", APPROVER)
    before = Visitor().finish("diabetes-risk", person).result
    assert 0.005 < diabetes_figure(before)["value"] < 0.021
    page = admin.get(APPLY + "0.005")
    assert "more would be advised a blood test" in words_in(page)

    approve(admin, page, APPLY + "0.005")
    visitor = Visitor().finish("diabetes-risk", person)

    assert (before.get_level_display(), visitor.result.get_level_display()) == (
        "self_care",
        "blood_test",
    )
    assert [each.threshold for each in Approval.objects.all()] == [0.005, 0.021]
    assert LOCAL not in words_in(visitor.client.get(visitor.result.get_absolute_url()))
    assert "chosen its own level" in words_in(visitor.client.get("/how-it-works/"))
    assert "0.5% (in force)" in words_in(admin.get("/manage/planner/"))


@pytest.mark.parametrize("threshold", ["0.0", "0.2", "0.0123", "nan", ""])
def test_only_a_threshold_from_the_table_can_be_applied(admin, threshold):
    page = admin.post(APPLY + threshold, APPROVER, follow=True)

    assert "Choose a threshold from the table" in words_in(page)
    assert not SiteAdjustment.objects.exists()


def test_a_threshold_keeps_the_recalibration_and_is_shown_on_its_scale(admin):
    twice_the_odds()

    page = approve(admin, admin.get(APPLY + "0.03"), APPLY + "0.03")

    assert "Moved the threshold from 4.1% to 5.8%" in words_in(page)
    assert Approval.objects.first().threshold == doubled(0.03)


def test_no_adjustment_escapes_the_withdrawal_of_its_model(admin):
    twice_the_odds()
    fitted = next(v for v in versions.all_versions() if v.version == UNDIAGNOSED_DIABETES.version)

    versions.withdraw(fitted, "Faulty", by=make_admin())
    Visitor().finish("diabetes-risk", AT_RISK)

    assert "undiagnosed_diabetes" not in Result.objects.get().figures
    assert "Nothing was changed" in words_in(admin.post(APPLY + "0.03", APPROVER, follow=True))


def test_a_new_fit_of_the_models_ends_an_adjustment(admin):
    twice_the_odds()
    SiteAdjustment.objects.update(fitted_version="nhanes-00000000")

    result = Visitor().finish("diabetes-risk", AT_RISK).result

    assert diabetes_figure(result)["version"] == UNDIAGNOSED_DIABETES.version
    assert "Ended by a new fit" in words_in(admin.get(PAGE))


def test_the_job_worker_adjusts_the_models_and_still_returns_its_connections():
    queue = DjangoApp(connector=InMemoryConnector())

    add_middleware(queue)

    middleware = queue.worker_defaults["task_middleware"]
    assert middleware.index(close_db_connections) < middleware.index(adjust_jobs)


def apply(admin, threshold):
    return approve(admin, admin.get(APPLY + threshold), APPLY + threshold)


def rollback_page(admin):
    return words_in(admin.get(f"{PAGE}{SiteAdjustment.objects.standing().first().id}/roll-back/"))


def test_a_rollback_says_who_will_be_tested_and_whether_that_is_approved(admin):
    apply(admin, "0.005")
    assert "Fewer people will be advised a blood test" in rollback_page(admin)
    assert "That version has no approval" in rollback_page(admin)

    apply(admin, "0.03")
    assert "More people will be advised a blood test" in rollback_page(admin)
    assert "approved by Dr Rao" in rollback_page(admin)

    doubling = Adjustment({"undiagnosed_diabetes": Recalibration(math.log(2))}, threshold=0.03)
    adjustments.put_in_force(doubling, "Doubled", APPROVER, by=make_admin())
    assert "The same answers will get the same advice" in rollback_page(admin)


def test_an_approval_that_a_change_replaces_is_logged_as_revoked(admin):
    admin.post("/manage/approval/", APPROVER)
    apply(admin, "0.03")
    assert "revoke_approval" not in logged()

    apply(admin, "0.021")

    assert "revoke_approval" in logged()


def test_a_withdrawn_recalibration_is_withdrawn_at_every_threshold(admin):
    twice_the_odds()
    first = diabetes_figure(Visitor().finish("diabetes-risk", AT_RISK).result)["version"]
    apply(admin, "0.03")

    faulty = next(each for each in versions.all_versions() if each.version == first)
    versions.withdraw(faulty, "Faulty", by=make_admin())

    assert "undiagnosed_diabetes" not in Visitor().finish("diabetes-risk", AT_RISK).result.figures
    assert "withdrawn model" in rollback_page(admin)
    for each in SiteAdjustment.objects.standing():
        admin.post(f"{PAGE}{each.id}/roll-back/")
    line = {"undiagnosed_diabetes": Recalibration(math.log(2))}
    assert adjustments.meets_a_withdrawal(Adjustment(line, threshold=0.01))
    assert not adjustments.meets_a_withdrawal(Adjustment(threshold=0.01))
    assert "undiagnosed_diabetes" in Visitor().finish("diabetes-risk", AT_RISK).result.figures


def test_the_planner_says_that_its_figures_are_not_the_sites(admin):
    assert "They are not from your site" in words_in(admin.get("/manage/planner/"))
    assert "people like the US adults in NHANES" in words_in(admin.get(APPLY + "0.03"))
