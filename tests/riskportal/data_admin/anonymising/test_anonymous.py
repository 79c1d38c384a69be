import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from riskportal.data_admin.anonymising import COLUMNS, Plan, Refusal
from riskportal.data_admin.anonymising.dictionary import entries
from tests.riskportal.data_admin.anonymising.made_up import (
    crowd,
    download,
    groups_of,
    outcome_of,
    table,
)


def neighbours(size=300, seed=0):
    random = np.random.default_rng(seed)
    untested = random.random(size) < 0.3
    facts = ("insulin", "heart_disease", "stroke", "active", "family_diabetes")
    frame = crowd(
        size,
        seed,
        diabetes=random.choice(["none", "type2", "type1"], size, p=[0.8, 0.18, 0.02]),
        smoking=random.choice(["never", "former", "current"], size),
        **{name: random.choice(["no", "yes"], size, p=[0.8, 0.2]) for name in facts},
    )
    return frame.assign(hba1c_mmol_mol=frame["hba1c_mmol_mol"].mask(untested))


@settings(max_examples=15)
@given(
    seed=st.integers(0, 10**6),
    size=st.integers(50, 500),
    k=st.integers(5, 12),
    columns=st.sampled_from([None, ["age", "smoking", "stroke", "insulin", "hba1c_mmol_mol"]]),
)
def test_k_people_share_everything_in_a_row_but_its_blood_result(seed, size, k, columns):
    rows = table(outcome_of(neighbours(size, seed), k=k, columns=columns, is_extract=False).frozen)
    scores = [name for name in rows if name in COLUMNS and COLUMNS[name].privacy == "derived"]
    known = rows.drop(columns=["hba1c_mmol_mol", *scores], errors="ignore")
    # A result too rare to show reads as suppressed, which only its value could explain.
    if "hba1c_mmol_mol_unknown" in known:
        known = known.replace({"hba1c_mmol_mol_unknown": {"suppressed": "known"}})
    assert known.value_counts(dropna=False).loc[lambda counts: counts > 0].min() >= k


def test_a_private_answer_leaves_only_in_an_extract():
    with pytest.raises(Refusal, match=r"cannot hold thrush.*extract"):
        Plan(columns=["age", "thrush"])


def test_an_extracts_report_does_not_call_it_anonymous():
    page = download(outcome_of(neighbours(), is_extract=True).frozen, "report.html").decode()
    assert "anonym" not in page.replace("not anonymous", "")
    assert "not anonymous" in page


def test_loss_is_a_share_of_those_who_answered_and_an_emptied_column_is_left_out():
    education = ["degree", None, None] * 100
    frame = crowd(age=np.arange(300) // 6 + 20, education=education)
    # Everyone with a degree has had a stroke, so they may not form a group.
    frame = frame.assign(stroke=["yes", "no", "no"] * 100)
    facts = outcome_of(frame, columns=["education", "stroke"]).frozen.facts
    assert [loss["suppressed_percent"] for loss in facts["losses"]] == [100]
    usual = outcome_of(frame).frozen
    assert "education" not in table(usual)
    assert "Education" in usual.facts["too_empty"]


def test_a_score_that_nobody_has_is_left_out():
    assert "undiagnosed_diabetes" not in table(
        outcome_of(crowd(diabetes=["type1", "type2"] * 149 + ["none"] * 2)).frozen
    )


def test_every_code_and_model_has_a_meaning():
    meanings = {name: next(entries(column, ()))["meaning"] for name, column in COLUMNS.items()}
    for name, column in COLUMNS.items():
        assert all(f"{code}: " in meanings[name] for code in column.codes), name
    assert "college: Some college or university" in meanings["education"]
    dictionary = table(outcome_of(crowd()).frozen, "dictionary.csv").set_index("column")
    assert "Source: " in dictionary.loc["undiagnosed_diabetes", "meaning"]


def with_raised_results(diagnoses, results):
    """200 people with no diabetes and a normal HbA1c, then some whose results are all raised."""
    size = len(diagnoses)
    frame = crowd(
        200 + size,
        diabetes=["none"] * 200 + diagnoses,
        hba1c_mmol_mol=[36] * 200 + list(np.resize(results, size)),
    )
    columns = ["age", "sex", "diabetes", "hba1c_mmol_mol"]
    return outcome_of(frame, columns=columns, is_extract=False).frozen


@pytest.mark.parametrize("type1", [0, 3, 20])
def test_people_with_diabetes_keep_their_sex_though_every_result_is_raised(type1):
    rows = table(with_raised_results(["type2"] * 100 + ["type1"] * type1, [49, 52, 70]))
    raised = rows[rows["hba1c_mmol_mol"] >= 48]
    assert len(raised) >= 94  # 2% of everyone may be held back
    assert (raised["sex"] == "suppressed").mean() < 0.15
    assert (raised["diabetes"] == "suppressed").mean() < 0.15


@pytest.mark.parametrize("diagnoses", [["none"], ["unsure"], ["type1"] + ["type2"] * 29])
def test_a_group_is_wholly_raised_only_if_it_shows_diabetes(diagnoses):
    groups = groups_of(with_raised_results(list(np.resize(diagnoses, 90)), [49, 52]))
    wholly_raised = groups.filter(lambda group: (group["hba1c_mmol_mol"] >= 42).all())
    assert set(wholly_raised["diabetes"]) <= {"type2"}


def test_no_group_shows_that_everyones_diabetes_is_poorly_controlled():
    groups = groups_of(with_raised_results(["type2"] * 100, [49, 70, 70, 70]))
    assert groups["hba1c_mmol_mol"].min().max() < 58
