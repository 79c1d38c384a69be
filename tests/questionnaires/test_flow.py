from dataclasses import replace

import pytest

from questionnaires.bank import habits
from questionnaires.catalogue import DIABETES_RISK, INSTRUMENTS, SCORED_INSTRUMENTS
from questionnaires.flow import replay
from questionnaires.progress import progress_at
from scoring import adaptive
from scoring.guidelines import NICE
from scoring.people import People
from tests.visitors import (
    AT_RISK,
    HEALTHY,
    UNSURE_ELDER,
    WITH_RESULTS,
    Visitor,
    fields_on,
    pages_of,
    suited_to,
)

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("instrument", SCORED_INSTRUMENTS, ids=lambda each: each.slug)
def test_every_check_asks_about_warning_signs_first_and_ends_on_the_result(instrument):
    visitor = Visitor().start(instrument.slug).answer_as(suited_to(instrument.slug))
    assert visitor.seen[:2] == ["right-now", "lately"]
    assert not {"research-consent", "pulse-bpm"} & set(visitor.seen)
    assert len(set(visitor.seen)) == len(visitor.seen)
    assert visitor.address.endswith("/result/")


def test_a_woman_who_changes_her_sex_to_male_gets_a_fresh_mans_result():
    woman = AT_RISK | {"sex": "female", "gestational_diabetes": "yes"}
    changed = Visitor().start("ada").draft_as(woman).change("sex", sex="male").submit().result
    fresh = Visitor().start("ada").draft_as(AT_RISK).submit().result

    assert (changed.inputs, changed.figures) == (fresh.inputs, fresh.figures)
    assert changed.report == fresh.report
    assert changed.submission.answers == fresh.submission.answers
    assert changed.submission.answers["gestational_diabetes"] == {"unknown": "not_applicable"}


def test_an_hba1c_that_is_taken_back_no_longer_steers_the_route_or_the_result():
    visitor = Visitor().start("blood-results")
    visitor.draft_as(WITH_RESULTS | {"hba1c_mmol_mol": 52, "blood_disorder": "yes"})
    result = visitor.change("hba1c", dont_know="yes").submit().result

    never_given = WITH_RESULTS | {"hba1c_mmol_mol": None}
    assert result.report == Visitor().finish("blood-results", never_given).result.report
    assert not {"hba1c_mmol_mol", "blood_disorder"} & set(result.inputs)


def test_back_skips_the_questions_that_were_skipped_and_shows_no_errors():
    visitor = Visitor().start().answer_as(AT_RISK, until="height-cm").back()
    assert visitor.question.key == "diabetes"
    assert not visitor.errors


def test_back_retraces_every_page_of_an_adaptive_path_and_continue_replays_it():
    visitor = Visitor().start().draft_as(UNSURE_ELDER)
    forwards = [screen for screen, _, _ in pages_of(DIABETES_RISK, UNSURE_ELDER)]
    assert [visitor.back().question.key for _ in forwards] == [s.key for s in forwards[::-1]]
    assert visitor.answer_as(UNSURE_ELDER).pages_answered == len(forwards)


def test_opening_a_later_page_leads_to_the_first_unanswered_question():
    visitor = Visitor().start().answer_as(HEALTHY, until="sex")
    draft = visitor.submission
    for address in (
        draft.url("questionnaires:question", "height-cm"),
        draft.url("questionnaires:question", "no-such-question"),
        draft.url("questionnaires:answers"),
        draft.url("questionnaires:advice"),
        draft.url("results:result"),
    ):
        assert visitor.open(address).question.key == "age"
    assert visitor.submit().question.key == "age"
    visitor.post(draft.url("questionnaires:question", "height-cm"), height_cm=170, weight_kg=70)
    assert "height_cm" not in visitor.submission.answers


def test_a_change_returns_to_the_summary_or_asks_any_question_that_it_opens():
    visitor = Visitor().start("ada").draft_as(AT_RISK)
    assert visitor.change("age", age=59).heading == "Check your answers"
    assert visitor.change("lately", thirst="yes").question.key == "rapid-onset"
    assert visitor.send(rapid_onset="no").result.inputs["age"] == 59


def test_a_changed_question_is_the_only_one_asked_again(monkeypatch):
    visitor = Visitor().start("ada").draft_as(AT_RISK)
    ada = INSTRUMENTS["ada"]
    revised = replace(habits.ACTIVE, revision=2)
    questions = (*ada.questions[:-1], revised)
    monkeypatch.setitem(INSTRUMENTS, "ada", replace(ada, questions=questions))

    assert visitor.open(visitor.submission.get_absolute_url()).question is revised
    assert "checked" not in visitor.page.text
    assert visitor.send(active="no").result.instrument_version != ada.version


def test_an_answer_whose_option_has_gone_is_asked_again():
    saved = Visitor().start("ada").draft_as(AT_RISK).submission.answers
    saved["ethnicity"] = {"value": "a code that was withdrawn"}
    assert replay(INSTRUMENTS["ada"], saved).next.title == "About you"


@pytest.mark.parametrize("person", [HEALTHY, AT_RISK, AT_RISK | {"age": 44, "weight_kg": 80}])
def test_the_site_asks_the_same_risk_questions_as_batch_scoring(person):
    answered = Visitor().finish("diabetes-risk", person)
    everything = answered.result.inputs
    asked = [
        question
        for question in map(INSTRUMENTS["diabetes-risk"].by_key.get, answered.seen)
        if any(map(question.covers, adaptive.TOPICS))
    ]
    _, count = adaptive.answer_adaptively(People.of(everything), NICE)
    assert len(asked) == count[0]


def test_each_group_that_batch_scoring_asks_is_one_page_of_the_risk_check():
    for group in adaptive.GROUPS:
        (page,) = set(map(DIABETES_RISK.page_on, group))
        assert set(page.questions) == set(map(DIABETES_RISK.question_on, group))


def test_stopping_early_never_discards_an_answer():
    visitor = Visitor().start().draft_as(AT_RISK)
    before = set(visitor.submission.path().answers)
    assert "general_health" in before
    visitor.change("age", age=20).change("height-cm", height_cm=180, weight_kg=65)
    assert set(visitor.submission.path().answers) == before


def test_a_question_that_an_answer_on_its_page_rules_out_is_not_needed_and_does_not_count():
    visitor = Visitor().start().answer_as(AT_RISK, until="diabetes")
    assert visitor.send(diabetes="type2", recent_test="raised").question.key == "feet"
    assert "recent_test" not in visitor.submission.answers


def test_none_answers_only_its_own_question_on_a_shared_page():
    visitor = Visitor().start().answer_as(AT_RISK, until="family").send(**{"family-none": "yes"})
    assert visitor.errors == ["High blood pressure: Choose an answer"]
    assert 'name="family-none" value="yes" checked' in visitor.page.text


def test_a_draft_from_when_each_question_had_a_page_goes_on_from_its_old_address():
    visitor = Visitor().start().answer_as(AT_RISK, until="age")
    age = {"value": 58, "unit": "years", "way": "years", "typed": {"age": "58"}}
    visitor.submission.save_answers({"age": age})
    visitor.open(visitor.submission.url("questionnaires:question", "sex"))
    assert visitor.heading == "About you"
    assert 'name="age" value="58"' in visitor.page.text
    assert visitor.answer_as(AT_RISK).result


@pytest.mark.parametrize("slug", ["diabetes-risk", "canrisk", "blood-results"])
def test_progress_counts_up_and_never_promises_fewer_pages_than_come(slug):
    visitor, shown = Visitor().start(slug), []
    while visitor.question:
        path = visitor.submission.path()
        shown.append(progress_at(path, path.next))
        assert f"Page {len(shown)}." in visitor.words
        visitor.send(**fields_on(visitor.questions, suited_to(slug)))

    assert [progress.number for progress in shown] == list(range(1, len(shown) + 1))
    assert all(each.at_most >= len(shown) - each.number for each in shown if each.part == 3)
    assert [progress.part for progress in shown] == sorted(progress.part for progress in shown)


def test_a_page_takes_three_queries(django_assert_num_queries):
    visitor = Visitor().start().answer_as(AT_RISK, until="height-cm")
    with django_assert_num_queries(3):
        visitor.send(height_cm=175, weight_kg=80)
