"""A withdrawn model shows no figure anywhere, and those whom it reassured are told."""

import io

import pandas as pd
import pytest
from django.test import Client

from questionnaires.service_status import SERVICE_STATUS
from riskportal.data_admin import versions
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases import building, files
from tests import pdfs
from tests.patients import send
from tests.riskportal.data_admin.stored import store
from tests.staff import make_admin, signed_in
from tests.visitors import AT_RISK, HEALTHY, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db


def withdraw(name):
    version = next(each for each in versions.all_versions() if each.model_name == name)
    signed_in(make_admin()).post(f"/manage/models/{version.id}/withdraw/", {"reason": "Faulty"})
    assert SERVICE_STATUS.get().recent_withdrawal


def printed(client, address, method="get"):
    return pdfs.text_of(getattr(client, method)(address).content)


def test_its_figure_leaves_the_old_page_every_letter_and_the_gps_screens(practice, gp):
    visitor = send(practice)
    review, submission = visitor.review, visitor.submission
    words = visitor.result.report["risks"][0]["risk"]["words"]
    exact = f"{visitor.result.figures['undiagnosed_diabetes']['value']:.1%}"

    def texts():
        yield visitor.open(submission.url("results:result")).words
        yield printed(visitor.client, submission.url("results:letter"))
        yield printed(gp.client, review.url("practices:patient_letter"))
        yield printed(gp.client, review.url("practices:referral_letter"), "post")
        yield gp.open(review.get_absolute_url()).words
        yield gp.open(practice.get_absolute_url()).words

    assert all(words in text or exact in text for text in list(texts())[:5])
    withdraw("undiagnosed_diabetes")
    after = list(texts())
    assert [text for text in after if f" {words}" in text or exact in text] == []
    assert all("We have removed a figure" in text for text in after[:3])
    assert "has been withdrawn" in after[3]
    assert visitor.result.report["advice"][0]["action"] in after[0]


def test_someone_whom_it_reassured_is_told_to_check_again():
    visitor = Visitor().finish("diabetes-risk", HEALTHY)
    reassurance, submission = visitor.heading, visitor.submission
    withdraw("undiagnosed_diabetes")

    page = visitor.open(submission.url("results:result"))
    assert page.heading == "Please check your risk again"
    for text in (page.words, printed(visitor.client, submission.url("results:letter"))):
        assert "Please check your risk again" in text
        assert not any(part in text for part in (reassurance, "in 100", "Check again by"))
    assert visitor.client.get(submission.url("results:reminder")).status_code == 404
    assert "please check again" in Client().get("/").text


@pytest.mark.parametrize(
    ("model", "slug", "person"),
    [
        ("undiagnosed_diabetes", "diabetes-risk", HEALTHY),
        ("undiagnosed_diabetes", "diabetes-risk", AT_RISK),
        ("score2_diabetes", "heart-risk", WITH_TYPE2),
    ],
)
def test_a_new_check_says_why_the_figure_is_missing_and_blames_no_answer(model, slug, person):
    withdraw(model)
    visitor = Visitor().finish(slug, person)

    assert model not in visitor.result.figures
    assert visitor.result.get_level_display() != "self_care"
    assert "nothing to do with your answers" in visitor.words
    assert not any(part in visitor.words for part in ("missing", "we also need", "not enough"))


def test_a_withdrawn_point_scores_check_is_not_offered_and_a_draft_says_why():
    draft = Visitor().start("findrisc").draft_as(AT_RISK)
    withdraw("findrisc")

    assert "/check/findrisc/" not in Client().get("/").text
    assert "We do not offer this check" in Visitor().start("findrisc").words
    assert "We have removed a figure" in draft.submit().words
    assert Visitor().start("ada").question


def test_a_new_release_has_no_column_for_it():
    store(40, inputs={"height_cm": 170, "weight_kg": 80})
    withdraw("undiagnosed_diabetes")

    release = building.build(Release.objects.create(k=5, state="freezing").id, lambda done: None)
    files.write(release, "responses.parquet", output := io.BytesIO())
    columns = set(pd.read_parquet(output))
    assert "raised_blood_sugar" in columns
    assert "undiagnosed_diabetes" not in columns
