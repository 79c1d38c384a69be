from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from tests.visitors import AT_RISK, NEWLY_DIAGNOSED, WITH_RESULTS, WITH_TYPE2, Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("diabetes", "second_answer", "slug", "person"),
    [
        ("none", {"has_blood_results": "no"}, "diabetes-risk", AT_RISK),
        ("none", {"has_blood_results": "yes"}, "blood-results", WITH_RESULTS),
        ("type2", {"newly_diagnosed": "yes"}, "diabetes-type", NEWLY_DIAGNOSED),
        ("type2", {"newly_diagnosed": "no"}, "heart-risk", WITH_TYPE2),
    ],
)
def test_the_home_page_finds_the_check_in_two_questions_and_asks_neither_again(
    diabetes, second_answer, slug, person
):
    visitor = Visitor().post("/", diabetes=diabetes).send(**second_answer)
    assert visitor.submission.instrument_slug == slug
    assert not {"diabetes", "newly-diagnosed"} & set(visitor.answer_as(person).seen)
    assert visitor.submit().result.inputs["diabetes"] == diabetes


def test_warning_signs_still_come_first_for_someone_whom_the_found_check_is_not_for():
    visitor = Visitor().post("/", diabetes="type1").send(newly_diagnosed="no")
    assert visitor.question.key == "right-now"


def test_the_next_check_asks_nothing_that_an_earlier_one_did():
    visitor = Visitor().finish("canrisk", AT_RISK)
    visitor.follow(check="ada").answer_as(AT_RISK).submit()
    visitor.follow(check="blood-results").answer_as(WITH_RESULTS).submit()
    assert len(visitor.seen) == len(set(visitor.seen))
    assert visitor.result.inputs["waist_cm"] == 116


def test_advice_that_ends_a_check_offers_the_one_that_fits():
    visitor = Visitor().start().answer_as(WITH_TYPE2)
    assert 'name="check" value="heart-risk"' in visitor.page.text
    assert visitor.follow(check="heart-risk").question.key == "hba1c"


def test_warning_signs_are_asked_again_on_another_day():
    code = Visitor().finish("ada", AT_RISK).submission.return_code
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        visitor = Visitor().post("/return/", code=code).follow().answer_as(AT_RISK)
    assert visitor.seen == ["right-now", "lately"]


def test_answering_more_narrows_the_range_and_leaves_the_first_result_alone():
    person = AT_RISK | {"pulse_bpm": 72, "weight_at_25_kg": 80, "heaviest_weight_kg": 108}
    visitor = Visitor().finish("diabetes-risk", person)
    first, asked = visitor.result, len(visitor.seen)
    assert f"{first.report['more_questions']} more to narrow it down" in visitor.words

    second = visitor.follow(thorough="").answer_as(person).submit().result
    assert 0 < len(visitor.seen) - asked <= first.report["more_questions"]
    before, after = (result.figures["undiagnosed_diabetes"] for result in (first, second))
    assert after["high"] - after["low"] < before["high"] - before["low"]
    assert second.previous == first
    assert "narrow it down" not in visitor.words
