from datetime import UTC, datetime

import pytest
import time_machine

from riskportal.practices.record.bundle import bundle_for
from riskportal.practices.record.summary import coded_summary
from tests.patients import send
from tests.riskportal.practices.record.systems import of_type
from tests.visitors import WITH_RESULTS

pytestmark = pytest.mark.usefixtures("blank_letters")

ANSWERED = "2027-02-10T09:00:00+00:00"


def on(month, day):
    return time_machine.travel(datetime(2027, month, day, 9, tzinfo=UTC), tick=False)


def sent(practice, **answers):
    with on(2, 10):
        return send(practice, WITH_RESULTS | answers, "blood-results").review


def observed(review):
    return {each["code"]["text"]: each for each in of_type(bundle_for(review), "Observation")}


def source_of(observation):
    return observation["extension"][0]["valueCode"], observation["status"]


def test_a_rough_date_claims_only_its_month_and_a_weight_is_of_the_day(practice):
    review = sent(practice, months_ago=11)
    found = observed(review)

    assert (found["HbA1c"]["effectiveDateTime"], found["HbA1c"]["issued"]) == ("2026-03", ANSWERED)
    assert source_of(found["HbA1c"]) == ("self_reported", "preliminary")
    assert found["Blood pressure"]["effectivePeriod"] == {"start": "2026-03", "end": "2026-03"}
    assert found["Weight"]["effectiveDateTime"] == found["BMI"]["effectiveDateTime"] == ANSWERED
    assert "HbA1c: 44 mmol/mol [999791000000106], around Mar 2026\n" in coded_summary(review)


def test_an_undated_test_is_not_passed_off_as_todays(practice):
    review = sent(practice, months_ago=None)
    hba1c = observed(review)["HbA1c"]

    assert "effectiveDateTime" not in hba1c
    assert hba1c["effectivePeriod"] == {"end": ANSWERED}
    assert "[999791000000106], date not known\n" in coded_summary(review)


def test_a_finger_prick_that_the_patient_reports_says_so_and_stays_unverified(practice):
    hba1c = observed(sent(practice, hba1c_finger_prick=True))["HbA1c"]

    assert source_of(hba1c) == ("point_of_care", "preliminary")
    assert hba1c["meta"]["security"][0]["code"] == "PATRPT"


def test_a_clinicians_test_has_its_own_day_and_source_and_redates_nothing_else(practice, as_staff):
    review = sent(practice, months_ago=11)
    before = observed(review)
    test = {"hba1c_mmol_mol": 45, "hba1c_date": "2027-03-03", "hba1c_source": "laboratory"}
    with on(3, 5):
        as_staff(practice.inbox_owner).act(review, "blood_results", **test)
    with on(3, 9):
        as_staff(practice.inbox_owner).act(
            review, "correct", "pulse-bpm", pulse_bpm=72, pulse_date="2027-03-09"
        )
    after = observed(review)

    hba1c, pulse = after["HbA1c"], after["Pulse"]
    assert (hba1c["effectiveDateTime"], hba1c["issued"][:10]) == ("2027-03-03", "2027-03-05")
    assert source_of(hba1c) == ("laboratory", "final")
    assert (pulse["effectiveDateTime"][:10], pulse["valueQuantity"]["code"]) == (
        "2027-03-09",
        "/min",
    )
    assert all(after[name] == before[name] for name in ("Weight", "BMI", "Blood pressure"))
    assert "HbA1c: 45 mmol/mol [999791000000106], 3 Mar 2027, laboratory\n" in coded_summary(review)
