import timeit

import numpy as np
import pytest

from scoring import inputs
from scoring.adaptive import GROUPS, TOPICS, answer_adaptively, next_topic, remaining_topics
from scoring.advice import FILE, advise, floor_level
from scoring.fitted.models import FITTED
from scoring.fitted.updates import MEASUREMENTS
from scoring.guidelines import NICE
from scoring.people import People
from scoring.published.leicester import LEICESTER
from tests.scoring.advice.personas import ADA, TYPE2
from tests.scoring.fitted.crowd import crowd

OPENING = frozenset({inputs.AGE, inputs.SEX})
SLIM_25 = {"age": 25, "sex": "female", "height_cm": 168, "weight_kg": 58, "high_glucose_ever": "no"}
BORDERLINE = {"age": 55, "sex": "male", "height_cm": 175, "weight_kg": 90, "ethnicity": "white"}


def walk(person):
    """Answer as this person would, one page at a time. Gives the topics and what was learnt."""
    asked, names = OPENING, []
    while True:
        told = {item.name for item in asked}
        so_far = People({n: v for n, v in person.columns.items() if n in told}, 1)
        topic = next_topic(so_far, asked, NICE)
        if topic is None:
            return names, so_far
        group = next((group for group in GROUPS if topic in group), [topic])
        names += [each.name for each in group]
        asked |= {item for each in group for item in each.inputs}


def asked_of(record):
    return walk(People.of(record))[0]


def remaining(record):
    asked = frozenset(inputs.BY_COLUMN[name] for name in record)
    return [topic.name for topic in remaining_topics(People.of(record), asked)]


def test_the_topics_are_what_the_models_read_apart_from_tests():
    read = {item for model in FITTED for item in (*model.needs, *model.uses)}
    read -= {each.inputs[0] for each in MEASUREMENTS}
    assert sorted(i.name for t in TOPICS for i in t.inputs) == sorted(i.name for i in read)


def test_a_slim_25_year_old_is_asked_leicesters_items_and_about_blood_sugar_and_no_more():
    person = SLIM_25 | {"ethnicity": "white", "family_diabetes": "no"}
    leicester = {"ethnicity", "family_diabetes", "waist_cm", "body", "high_blood_pressure"}
    assert set(asked_of(person)) == {*leicester, "raised_glucose"}


def test_someone_near_the_threshold_is_asked_more_but_nothing_twice_and_not_their_pulse():
    names = asked_of(BORDERLINE)
    assert len(names) == len(set(names)) > 6
    assert "pulse_bpm" not in names


def test_with_sex_withheld_the_questions_are_those_for_a_man():
    people = [BORDERLINE | {"age": age, "high_glucose_ever": "no"} for age in range(25, 50, 2)]
    withheld, men, women = (
        [asked_of(person | {"sex": sex}) for person in people] for sex in (None, "male", "female")
    )
    assert withheld == men != women


@pytest.mark.parametrize(
    ("topic", "pointless", "useful"),
    [
        ("weight_at_25_kg", {"age": 22}, {"age": 40}),
        ("cholesterol_medicine", {"high_cholesterol": "no"}, {"high_cholesterol": "yes"}),
        ("cholesterol_medicine", {"medicines_count": 0}, {"medicines_count": 2}),
        ("heart_disease", {"age": 75}, {"age": 60}),
        ("family_diabetes", {"mother_diabetes": "yes"}, {"mother_diabetes": "no"}),
        ("waist_cm", {"waist_cm": None}, {}),
    ],
)
def test_a_question_remains_only_if_its_answer_could_move_a_figure(topic, pointless, useful):
    assert topic not in remaining(BORDERLINE | pointless)
    assert topic in remaining(BORDERLINE | useful)


def test_a_file_is_answered_exactly_as_its_people_would_answer_the_pages():
    people = crowd(60, unknown=0.2)
    short, counts = answer_adaptively(people, NICE)
    for row in range(len(people)):
        names, learnt = walk(people.take([row]))
        assert counts[row] == len(OPENING) + len(names)
        for name, values in short.columns.items():
            np.testing.assert_equal(values[row], learnt.columns.get(name, [np.nan])[0])


def test_stopping_early_never_lowers_the_floor_and_seldom_changes_the_advice():
    people = crowd(5000)
    short, _ = answer_adaptively(people, NICE)
    advice = advise(short, FILE, NICE)
    assert (advice.level >= floor_level(people, NICE)).all()
    moderate = np.flatnonzero(LEICESTER.score(people).low >= 16)
    assert "risk_below_threshold" not in {advice.rules_for(row)[0].name for row in moderate}
    assert np.mean(advise(short, FILE, NICE).level == advise(people, FILE, NICE).level) > 0.97


def test_stopping_early_never_lowers_the_ada_floor():
    people = crowd(5000)
    short, _ = answer_adaptively(people, ADA)
    # Heart disease is asked only after the first result, which names it as a reason to ask.
    asked = people.replace({inputs.HEART_DISEASE: 0, inputs.STROKE: 0})
    assert (advise(short, FILE, ADA).level >= floor_level(asked, ADA)).all()


def test_an_unasked_answer_is_hidden_with_what_implies_it_and_other_columns_are_kept():
    record = SLIM_25 | {"active_daily": "yes", "sbp_mmhg": 190, "thirst": "yes"}
    short, _ = answer_adaptively(People.of(record), NICE)
    assert not short.known(inputs.ACTIVE)[0]
    assert (short[inputs.SBP][0], short[inputs.THIRST][0]) == (190, 1)


def test_someone_with_diabetes_leaves_after_two_questions_and_keeps_every_answer():
    record = BORDERLINE | {"diabetes": "type2", "smoking": "current"}
    short, counts = answer_adaptively(People.of(record), NICE)
    assert counts[0] == 2
    assert short.among(inputs.SMOKING, "current")[0]


def test_type_2_known_only_by_an_age_at_diagnosis_keeps_the_answers_that_its_advice_needs():
    record = TYPE2 | {"diabetes": None, "hba1c_mmol_mol": 45, "heart_disease": "yes"}
    short, counts = answer_adaptively(People.of(record), NICE)
    assert advise(short, FILE, NICE).rules_for(0)[0].name == "existing_cardiovascular_disease"
    assert counts[0] == 2


def test_choosing_takes_under_a_millisecond():
    asked = frozenset(inputs.BY_COLUMN[name] for name in BORDERLINE)
    times = timeit.repeat(
        lambda: next_topic(People.of(BORDERLINE), asked, NICE), number=1, repeat=200
    )
    assert min(times) < 0.001
