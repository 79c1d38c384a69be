"""A correction changes what the clinician changed, and nothing else."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.patients import lab, send
from tests.staff import make_member
from tests.visitors import WITH_RESULTS, WITH_TYPE2


def measured(review, column):
    found = review.measurements.filter(column=column).order_by("id")
    return list(found.values_list("value", "taken_on", "source"))


@pytest.fixture
def colleague(practice, as_staff):
    return as_staff(make_member(practice))


def test_two_gps_correcting_weight_and_height_at_once_both_keep_theirs(practice, gp, colleague):
    review = send(practice).review
    shown = review.result_id
    gp.act(review, "correct", "height-cm", result=shown, height_cm=175, weight_kg=98)
    colleague.act(review, "correct", "height-cm", result=shown, height_cm=180, weight_kg=104)
    assert (review.result.inputs["height_cm"], review.result.inputs["weight_kg"]) == (180, 98)


def test_the_second_gp_to_correct_one_input_is_shown_the_firsts(practice, gp, colleague):
    review = send(practice).review
    shown = review.result_id
    gp.act(review, "correct", "height-cm", result=shown, height_cm=175, weight_kg=98)
    colleague.act(review, "correct", "height-cm", result=shown, height_cm=175, weight_kg=90)
    assert "Weight: 98 kg" in colleague.words
    assert 'value="90"' in colleague.page.text
    assert review.result.inputs["weight_kg"] == 98


def test_correcting_the_weight_changes_only_the_weight(practice, gp):
    review = send(practice, WITH_RESULTS, "blood-results").review
    before = {column: measured(review, column) for column in ("height_cm", "hba1c_mmol_mol")}
    gp.act(review, "correct", "height-cm", height_cm=175, weight_kg=98)

    assert review.result.inputs == review.sent_result.inputs | {"weight_kg": 98}
    assert "Height 175 cm Self-reported" in gp.words
    assert "Weight 98 kg Clinician" in gp.words
    assert {column: measured(review, column) for column in before} == before
    assert measured(review, "weight_kg") == [(98, timezone.localdate(), "clinician")]


def test_saving_an_answer_unchanged_makes_no_new_result(practice, gp):
    review = send(practice).review
    gp.act(review, "correct", "height-cm", height_cm=175, weight_kg=104)
    assert review.result == review.sent_result


def test_an_age_of_16_is_queried_and_going_back_restores_every_answer(practice, gp):
    review = send(practice, WITH_TYPE2, "heart-risk").review
    assert "makes them 58" in gp.act(review, "correct", "age", age=16).words
    assert review.result == review.sent_result

    gp.act(review, "correct", "age", age=16, age_is_right="yes")
    assert "age_at_diagnosis" not in review.result.inputs
    gp.act(review, "correct", "age", age=58)
    assert review.result.inputs == review.sent_result.inputs


def test_a_blood_result_needs_its_day_and_the_newest_counts(practice, gp):
    review, today = send(practice).review, timezone.localdate()
    assert gp.act(review, "blood_results", hba1c_mmol_mol=50).errors
    gp.act(review, "blood_results", **lab(5, hba1c_mmol_mol=50, hba1c_source="point_of_care"))
    for _ in range(2):
        gp.act(review, "blood_results", **lab(400, hba1c_mmol_mol=36))
    assert review.result.inputs["hba1c_mmol_mol"] == 50
    assert measured(review, "hba1c_mmol_mol") == [
        (50, today - timedelta(days=5), "point_of_care"),
        (36, today - timedelta(days=400), "laboratory"),
    ]


def test_a_clinicians_random_glucose_counts_beside_a_fasting_one(practice, gp):
    review = send(practice, WITH_RESULTS, "blood-results").review
    gp.act(review, "blood_results", **lab(random_glucose_mmol_l=22))
    assert review.result.inputs["random_glucose_mmol_l"] == 22


def test_one_date_serves_every_result_that_has_none_of_its_own(practice, gp):
    review, today = send(practice).review, timezone.localdate()
    earlier = today - timedelta(days=30)
    fields = {"hba1c_mmol_mol": 44, "hdl_mmol_l": 1.2, "hdl_date": earlier}
    gp.act(review, "blood_results", sample_date=today, **fields)
    assert measured(review, "hba1c_mmol_mol") == [(44, today, "laboratory")]
    assert measured(review, "hdl_mmol_l") == [(1.2, earlier, "laboratory")]


def test_the_gp_sees_what_routine_bloods_changed_and_the_first_result_stays(practice, gp):
    review = send(practice).review
    first = review.result
    before = first.figures["undiagnosed_diabetes"]["value"]
    gp.act(review, "blood_results", **lab(hdl_mmol_l=0.8, alt_u_l=38))
    after = review.result.figures["undiagnosed_diabetes"]["value"]
    first.refresh_from_db()
    assert after > first.figures["undiagnosed_diabetes"]["value"] == before
    gp.open(review.get_absolute_url())
    assert f"Answers alone → {before:.1%}. Adding each result in turn: HDL" in gp.page.text
    assert f"ALT → {after:.1%}." in gp.page.text


def test_a_clinicians_very_low_white_cell_count_is_same_day_and_can_be_corrected(practice, gp):
    review = send(practice).review
    gp.act(review, "blood_results", **lab(wbc_10e9_l=0.7))
    assert review.result.report["advice"][0]["note"] == "white cells 2.0 or less"
    gp.act(review, "correct", "wbc-10e9-l", result=review.result_id, **lab(wbc_10e9_l=7))
    assert [value for value, *_ in measured(review, "wbc_10e9_l")] == [7]
