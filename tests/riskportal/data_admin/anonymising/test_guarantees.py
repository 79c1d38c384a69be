import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from riskportal.data_admin.anonymising import Plan, Refusal
from scoring.catalogue import MODELS
from scoring.people import People
from tests.riskportal.data_admin.anonymising.made_up import (
    crowd,
    groups_of,
    outcome_of,
    rows_of,
    table,
)

RARE = {"person": "rare", "age": 103, "ethnicity": "hispanic"}


def with_rare_person(frame):
    return pd.concat([frame, frame[:1].assign(**RARE)], ignore_index=True)


@settings(max_examples=20)
@given(seed=st.integers(0, 10**6), size=st.integers(50, 500), k=st.integers(5, 12))
def test_every_release_keeps_its_promises(seed, size, k):
    frame = crowd(size, seed)
    outcome = outcome_of(frame, k=k)
    groups = groups_of(outcome.frozen)

    assert groups.size().min() >= k
    assert not groups["high_blood_pressure"].agg(lambda said: (said == "yes").all()).any()
    assert not groups["hba1c_mmol_mol"].agg(lambda results: (results >= 42).all()).any()
    assert groups.obj["hba1c_mmol_mol"].value_counts().min() >= k
    assert len(groups.obj) == size - len(outcome.held_back) >= 0.98 * size


def test_age_sex_ethnicity_body_size_period_and_practice_are_quasi_identifiers():
    grouped_by = groups_of(outcome_of(crowd(practice="surgery-a")).frozen).keys
    body = {"height_cm", "weight_kg", "bmi", "waist_cm", "waist_cm_unknown"}
    assert {"age", "sex", "ethnicity", "period", "practice", *body} <= set(grouped_by)


def test_k_cannot_be_lowered():
    with pytest.raises(Refusal, match="at least 5"):
        Plan(k=4)


@pytest.mark.parametrize("size", [0, 1, 19])
def test_too_few_people_are_refused(size):
    with pytest.raises(Refusal, match=r"Too few people.*at least 20"):
        outcome_of(crowd()[:size])


def test_many_results_of_a_few_people_are_still_a_few_people():
    with pytest.raises(Refusal, match="Too few people"):
        outcome_of(crowd(100, person=np.arange(100) % 10))


def test_one_persons_linked_results_do_not_make_a_group():
    frame = pd.concat([crowd(), crowd(8, seed=1, **RARE)], ignore_index=True)
    rows = rows_of(frame)
    assert len(rows) <= 301
    assert "hispanic" not in set(rows["ethnicity"])


def test_neither_release_nor_their_difference_isolates_a_rare_person():
    first, later = crowd(), with_rare_person(crowd(seed=1))
    before = outcome_of(first)
    waiting = first[first["person"].isin(before.held_back.to_pylist())]
    with pytest.raises(Refusal):
        outcome_of(pd.concat([waiting, later[-1:]], ignore_index=True))

    after = outcome_of(pd.concat([waiting, later], ignore_index=True))
    rows = table(after.frozen)
    assert "hispanic" not in set(rows["ethnicity"])
    assert rows["age"].max() < 90
    assert groups_of(after.frozen).size().min() >= 5


def test_someone_who_would_cost_a_group_its_ethnicity_waits_for_a_later_release():
    frame = with_rare_person(crowd(100, ethnicity="white", age=[30] * 95 + [85] * 5))
    outcome = outcome_of(frame, columns=["age", "ethnicity"])
    assert outcome.held_back.to_pylist() == ["rare"]
    assert set(table(outcome.frozen)["ethnicity"]) == {"white"}


def test_rare_ethnic_groups_are_broadened_before_they_are_suppressed():
    ethnicity = ["white"] * 40 + ["south_asian"] * 3 + ["east_asian"] * 3
    rows = rows_of(crowd(46, ethnicity=ethnicity), columns=["ethnicity"])
    assert rows["ethnicity"].value_counts().to_dict() == {"white": 40, "asian": 6}


def test_nothing_is_generalised_where_plenty_of_people_are_alike():
    frame = crowd(age=np.repeat([25, 26, 70], 100))
    rows = rows_of(frame, columns=["age", "sex"])
    assert (
        rows.value_counts(["age", "sex"]).to_dict() == frame.value_counts(["age", "sex"]).to_dict()
    )


def test_the_old_are_not_set_apart_when_all_of_them_have_had_a_stroke():
    frame = crowd(60, age=[30] * 50 + [80] * 10, stroke=["no"] * 50 + ["yes"] * 10)
    groups = groups_of(outcome_of(frame, columns=["age", "stroke"]).frozen)
    assert not groups["stroke"].agg(lambda said: (said == "yes").all()).any()


def test_a_condition_that_everyone_has_is_left_out_and_the_admin_is_told():
    outcome = outcome_of(crowd(diabetes="type2"))
    assert outcome.true_of_everyone == ["diabetes"]
    assert "diabetes" not in table(outcome.frozen)


def test_an_answer_only_women_give_does_not_undo_a_suppressed_sex():
    frame = crowd(20, sex=["female"] * 2 + ["male"] * 18)
    rows = rows_of(frame, columns=["sex", "gestational_diabetes"])
    assert rows["sex"].value_counts().to_dict() == {"male": 15, "suppressed": 5}
    assert set(rows.loc[rows["sex"] == "suppressed", "gestational_diabetes"]) == {"suppressed"}


def test_an_answer_only_women_give_brings_sex_with_it_so_that_groups_share_it():
    frozen = outcome_of(crowd(), columns=["age", "gestational_diabetes"]).frozen
    assert groups_of(frozen)["gestational_diabetes"].nunique().max() == 1


def test_a_score_says_nothing_that_its_row_does_not():
    rows = rows_of(crowd()).replace(["suppressed", "not_applicable"], None)
    given = ["age", "sex", "ethnicity", "height_cm", "weight_kg", "waist_cm"]
    given += ["high_blood_pressure", "gestational_diabetes", "hba1c_mmol_mol"]
    expected = MODELS["undiagnosed_diabetes"].score(People.of(*rows[given].to_dict("records")))
    assert rows["undiagnosed_diabetes"].notna().any()
    np.testing.assert_allclose(rows["undiagnosed_diabetes"], expected.value, atol=0.00051)


def test_the_advice_that_was_given_does_not_reach_a_row():
    pd.testing.assert_frame_equal(rows_of(crowd(advice=0)), rows_of(crowd(advice=1)))


def test_an_extreme_result_joins_its_neighbours_but_stays_in_the_diabetes_range():
    frame = crowd(50, hba1c_mmol_mol=[36] * 44 + [52] * 5 + [173])
    rows = rows_of(frame, columns=["hba1c_mmol_mol"])
    assert rows["hba1c_mmol_mol"].value_counts().to_dict() == {37: 44, 52: 6}


def test_a_lone_result_in_the_diabetes_range_is_suppressed_rather_than_made_normal():
    rows = rows_of(crowd(50, hba1c_mmol_mol=[36] * 49 + [60]), columns=["hba1c_mmol_mol"])
    assert rows["hba1c_mmol_mol_unknown"].value_counts().to_dict() == {"known": 49, "suppressed": 1}


def test_the_order_of_rows_follows_neither_the_responses_nor_the_groups():
    frame = crowd(age=np.linspace(20, 84, 300), medicines_count=np.arange(300) // 60)
    rows = rows_of(frame, columns=["age", "medicines_count"]).reset_index()
    assert rows[["index", "age", "medicines_count"]].corr()["index"][1:].abs().max() < 0.2
    assert (rows["age"].diff() == 0).mean() < 0.2


def test_one_more_person_does_not_show_in_the_previews_counts():
    frame = crowd(ethnicity="white", advice=0)
    more = with_rare_person(frame)
    more.loc[300, "advice"] = 4
    before, after = outcome_of(frame).frozen.facts, outcome_of(more).frozen.facts
    for facts in (before, after):
        assert (facts["people"], facts["held_back"]) == (300, None)
        assert facts["advice_given"]["emergency"] is None
