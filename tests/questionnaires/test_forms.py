import pytest
from django.http import QueryDict
from django.utils.http import urlencode
from hypothesis import given
from hypothesis import strategies as st

from questionnaires.bank import about, blood, body, signs
from questionnaires.catalogue import INSTRUMENTS
from questionnaires.forms import form_for
from tests.visitors import AT_RISK, WITH_RESULTS, Visitor

EVERY_QUESTION = list({q.key: q for each in INSTRUMENTS.values() for q in each.sequence}.values())


def sent(question, earlier=None, **fields):
    form = form_for(question, {}, earlier or {}, QueryDict(urlencode(fields)))
    form.is_valid()
    return form


def values(question, **fields):
    return question.read(sent(question, **fields).answers(), {})[1]


def complaint(question, earlier=None, **fields):
    (errors,) = sent(question, earlier, **fields).errors.values()
    return errors[0]


@pytest.mark.parametrize(
    ("fields", "height", "weight"),
    [
        ({"height_ft": "6", "height_in": "0", "weight_st": "11", "weight_lb": "0"}, 182.88, 69.853),
        ({"height_ft": "5", "weight_lb": "176"}, 152.4, 79.832),
        ({"height_ft": "5'", "height_in": '4.5"', "weight_kg": "60"}, 163.83, 60),
        ({"height_cm": "125", "weight_kg": "40"}, 125, 40),
        ({"height_cm": "175", "weight_kg": "93,5"}, 175, 93.5),
        ({"height_cm": "175cm", "weight_kg": " 80 kg "}, 175, 80),
    ],
)
def test_heights_and_weights_are_read_as_people_type_them(fields, height, weight):
    read = values(body.HEIGHT_AND_WEIGHT, **fields)
    assert read == pytest.approx({"height_cm": height, "weight_kg": weight}, abs=1e-3)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"height_cm": "1.75"}, "looks like metres"),
        ({"height_cm": "5.9"}, "Feet and inches"),
        ({"weight_kg": "12"}, "Stones and pounds"),
        ({"weight_kg": "NaN"}, "plain number"),
        ({"weight_kg": "1e3"}, "plain number"),
        ({"weight_kg": "80 lb"}, "plain number"),
        ({"weight_kg": "93,500"}, "no commas"),
        ({"weight_kg": "-80"}, "from 25 to 350 kg"),
        ({"weight_kg": ""}, "Enter your weight"),
        ({"height_cm": "95", "weight_kg": "175"}, "does not fit the height"),
        ({"height_cm": "", "height_ft": "5.10"}, "whole number"),
        ({"height_cm": "", "height_ft": "5", "height_in": "12"}, "under 12"),
        ({"weight_kg": "", "weight_st": "11", "weight_lb": "14"}, "under 14"),
    ],
)
def test_a_doubtful_number_is_refused_with_its_likely_cause(fields, cause):
    usual = {"height_cm": "175", "weight_kg": "80"}
    assert cause in complaint(body.HEIGHT_AND_WEIGHT, **usual | fields)


def test_a_result_in_the_other_unit_is_refused_naming_that_unit():
    assert "Per cent (%)" in complaint(blood.HBA1C, hba1c_mmol_mol="6.0")
    assert "mmol/mol" in complaint(blood.HBA1C, hba1c_percent="48")
    assert "Inches" in complaint(body.WAIST, waist_cm="34")


def test_only_the_boxes_of_the_chosen_unit_are_read():
    read = values(blood.HBA1C, hba1c_units="percent", hba1c_percent="6.5", hba1c_mmol_mol="40")
    assert read == {"hba1c_percent": 6.5, "hba1c_source": "self_reported"}


def test_answers_that_contradict_each_other_are_refused():
    assert "not both" in complaint(body.WAIST, waist_cm="90", dont_know="yes")
    assert "another box" in complaint(signs.SYMPTOMS, thirst="yes", none="yes")
    assert "more than the bottom" in complaint(body.BLOOD_PRESSURE, sbp_mmhg="80", dbp_mmhg="120")
    assert "less than" in complaint(blood.HDL, {"total_cholesterol_mg_dl": 150}, hdl_mmol_l="5")


def test_an_empty_page_is_never_read_as_no():
    assert "Tick all that apply" in complaint(signs.SYMPTOMS)
    assert "Tick all that apply" in complaint(signs.SYMPTOMS, thirst="no")
    assert complaint(about.SEX) == "Choose an answer"


def test_not_knowing_and_not_saying_are_stored_as_such():
    assert sent(body.WAIST, dont_know="yes").answers() == {"waist_cm": {"unknown": "dont_know"}}
    assert sent(about.SEX, sex="declined").answers() == {"sex": {"unknown": "declined"}}
    assert sent(about.AGE, dont_know="yes").errors


@pytest.mark.parametrize("question", EVERY_QUESTION, ids=lambda question: question.key)
@given(data=st.data())
def test_any_text_is_either_refused_or_gives_an_answer_that_replays(question, data):
    text = st.one_of(st.text(max_size=8), st.from_regex(r"\A\d{1,3}([.,]\d)?\Z"), st.just("yes"))
    names = st.sampled_from(list(form_for(question, {}, {}).fields))
    form = sent(question, **data.draw(st.dictionaries(names, text, max_size=3)))
    if not form.errors:
        answers, _ = question.read(form.answers(), {})
        assert all(question.describe(answers))


@pytest.mark.django_db
def test_bad_input_gets_a_summary_and_a_message_and_keeps_what_was_typed():
    visitor = Visitor().start().answer_as(AT_RISK, until="height-cm")
    page = visitor.send(height_cm="<b>tall</b>", weight_kg="93,5").page.text
    assert "<title>Error: " in page
    assert (
        '<a href="#id_height_cm">Height and weight: Enter your height as a plain number</a>' in page
    )
    assert 'id="id_height_cm_error"' in page
    assert 'value="&lt;b&gt;tall&lt;/b&gt;"' in page
    assert 'value="93,5"' in page


@pytest.mark.django_db
def test_an_answer_reopens_in_the_unit_and_words_it_was_given_in():
    imperial = {"height_cm": None, "height_ft": "5", "height_in": "9", "hba1c_mmol_mol": None}
    visitor = Visitor().start("blood-results")
    visitor.draft_as(WITH_RESULTS | imperial | {"hba1c_percent": "6,1"})
    assert "Height: 5 ft 9 in" in visitor.words
    saved = visitor.submission.answers

    for screen in visitor.submission.path().screens:
        page = visitor.open(visitor.submission.url("questionnaires:question", screen.key)).page
        fields = (field for form in page.context["form"].forms for field in form)
        visitor.send(
            **{each.html_name: each.value() for each in fields if each.value() is not None}
        )
    assert saved.items() <= visitor.submission.answers.items()
