import pytest

from tests.scoring.published.one_person import NO_POINTS, Scored


def test_a_missing_item_gives_a_range_and_names_the_item():
    scored = Scored("leicester", NO_POINTS, age=55, waist_cm=None)
    assert (scored.value, scored.range, scored.notes) == (None, (5, 14), ["needs waist_cm"])


def test_a_missing_item_that_cannot_change_the_score_is_not_missed():
    scored = Scored("findrisc", NO_POINTS, age=40, sex=None, waist_cm=110)
    assert (scored.value, scored.notes) == (4, [])


@pytest.mark.parametrize(
    ("model", "most"), {"ada": 10, "leicester": 47, "ausdrisk": 38, "findrisc": 26}.items()
)
def test_no_answers_give_the_forms_whole_range(model, most):
    assert Scored(model, {}).range == (0, most)
