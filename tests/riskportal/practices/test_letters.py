"""What a practice's letters say."""

from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.formats import date_format

from riskportal.practices.letter_wording import WORDING
from riskportal.practices.models import Decision
from tests import pdfs
from tests.patients import send
from tests.visitors import WITH_RESULTS, WITH_TYPE2


def to_patient(gp, review):
    return pdfs.text_of(gp.client.get(review.url("practices:patient_letter")).content)


def referral(gp, review):
    return pdfs.text_of(gp.client.post(review.url("practices:referral_letter")).content)


def test_every_decision_about_a_patient_of_the_practice_has_its_wording():
    assert set(Decision.Action.values) - set(WORDING) <= {"not_ours", "set_aside"}


@pytest.mark.parametrize(
    ("action", "says"),
    [
        ("prevention", "We are referring you to the diabetes prevention programme"),
        ("no_action", "We do not need to see you"),
    ],
)
def test_a_letter_after_a_decision_no_longer_asks_for_one(practice, gp, action, says):
    review = send(practice, WITH_RESULTS, "blood-results").review
    assert "Ask your GP surgery" in to_patient(gp, review)

    gp.act(review, "decide", action=action, note="Discussed")
    text = to_patient(gp, review)
    assert says in text
    assert "Your HbA1c is in the high-risk range" in text
    assert "your GP surgery to" not in text
    assert "in 100" not in text


def test_a_referral_leads_with_the_dated_result_and_drops_what_it_overtook(practice, gp):
    review, day = send(practice).review, timezone.localdate() - timedelta(days=9)
    assert "Blood test in the past year No" in referral(gp, review)

    gp.act(review, "blood_results", hba1c_mmol_mol=45, hba1c_date=day)
    text = referral(gp, review)
    assert f"Dear colleague, HbA1c 45 mmol/mol on {date_format(day, 'j F Y')}" in text
    for gone in ("past year", "past 12 months", "Risk estimates", "%", "[C]", "[S]", "is ours"):
        assert gone not in text


def test_a_referral_of_someone_with_diabetes_keeps_their_heart_risk(practice, gp):
    assert "SCORE2" in referral(gp, send(practice, WITH_TYPE2, "heart-risk").review)


def test_a_letter_after_a_decision_names_the_abnormal_results_beside_the_normal(practice, gp):
    results = {"hba1c_mmol_mol": 35, "total_cholesterol_mmol_l": 8.4, "triglycerides_mmol_l": 12}
    review = send(practice, WITH_RESULTS | results, "blood-results").review
    gp.act(review, "decide", action="blood_test", note="Repeat fasting")
    text = to_patient(gp, review)
    assert "Your HbA1c is in the normal range" in text
    assert "Your cholesterol is high" in text
    assert "Your blood fats (triglycerides) are high" in text
