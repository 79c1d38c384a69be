from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from scoring import adaptive, explanation
from scoring.fitted.adjustment import Adjustment, Recalibration, adjusted, fitted_version
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.guidelines import NICE
from scoring.people import People

TWICE_THE_ODDS = Adjustment({"undiagnosed_diabetes": Recalibration(np.log(2), 1)})
MAN = {"age": 58, "sex": "male", "height_cm": 175, "weight_kg": 98, "diabetes": "none"}


def figures(person):
    estimate = UNDIAGNOSED_DIABETES.score(person)
    what_ifs = [each.risk for each in explanation.what_ifs(UNDIAGNOSED_DIABETES, person)]
    typical = explanation.typical_risk(UNDIAGNOSED_DIABETES, person)
    assert what_ifs
    ends = [estimate.value[0], estimate.low[0], estimate.high[0]]
    return np.array([*ends, typical, blood_test_threshold(), *what_ifs])


@pytest.mark.parametrize("more", [{}, {"fasting_glucose_mmol_l": 5.4}])
def test_the_figure_range_what_ifs_typical_person_and_threshold_move_together(more):
    person = People.of(MAN | more)
    before = figures(person)

    with adjusted(TWICE_THE_ODDS):
        after = figures(person)

    assert after == pytest.approx(2 * before / (1 + before), rel=1e-4)
    assert figures(person) == pytest.approx(before)


def test_only_the_screening_models_take_a_new_version_and_only_in_this_thread():
    def versions():
        return [model.version for model in FITTED]

    before = versions()
    with adjusted(TWICE_THE_ODDS), ThreadPoolExecutor(1) as elsewhere:
        after = versions()
        assert elsewhere.submit(versions).result() == before

    assert [old == new for old, new in zip(before, after, strict=True)] == [False, False, True]
    assert list(map(fitted_version, after)) == before
    assert fitted_version("1.2") == "1.2"


def test_the_short_check_asks_more_of_those_whose_figure_has_risen():
    people = People.of(*(MAN | {"age": age, "weight_kg": 70} for age in range(20, 60)))
    _, before = adaptive.answer_adaptively(people, NICE)

    with adjusted(Adjustment({"undiagnosed_diabetes": Recalibration(2, 1)})):
        _, after = adaptive.answer_adaptively(people, NICE)

    assert (after >= before).all()
    assert after.sum() > before.sum()
