"""Every answer option of every instrument, through the real form, against batch scoring."""

import csv
import io

import pytest

from questionnaires.catalogue import POINT_SCORES, SCORED_INSTRUMENTS
from questionnaires.models import Submission
from questionnaires.pages import questions_on
from questionnaires.questions import Measure, PickOne
from scoring.batch import open_table
from scoring.batch.scorer import score_table
from scoring.catalogue import MODELS
from tests.visitors import Visitor, fields_for, suited_to

pytestmark = pytest.mark.django_db

# Opens the questions that only some people are asked.
ASKED_THE_MOST = {
    "sex": "female", "frequent_urination": "yes", "rapid_onset": "no", "insulin": "yes",
    "insulin_not_working": "no", "egfr": None, "creatinine_umol_l": 70,
}  # fmt: skip
# What is typed in each unit, and the same amount as a file would give it.
AMOUNTS = {
    "height_cm": [({"height_ft": 5, "height_in": 10}, 177.8), ({"height_cm": 170}, 170)],
    "weight_kg": [({"weight_st": 14, "weight_lb": 4}, 90.718474), ({"weight_kg": 70}, 70)],
    "waist_cm": [({"waist_in": 40}, 101.6), ({"waist_cm": 88}, 88)],
    **{
        f"{name}_kg": [({f"{name}_lb": 250}, 113.3980925), ({f"{name}_kg": 110}, 110)]
        for name in ("weight_at_25", "heaviest_weight", "weight_at_diagnosis")
    },
}
SAME_IN_A_FILE = {
    "age": 59, "age_at_diagnosis": 35, "medicines_count": 0, "pulse_bpm": 80, "egfr": 70,
    "sbp_mmhg": 132, "dbp_mmhg": 70, "ketones_mmol_l": 0.4, "creatinine_umol_l": 60,
    "creatinine_mg_dl": 0.8, "hba1c_mmol_mol": 47, "hba1c_percent": 6.1,
    "hba1c_at_diagnosis_mmol_mol": 80, "hba1c_at_diagnosis_percent": 9.5,
    "fasting_glucose_mmol_l": 5.4, "fasting_glucose_mg_dl": 110, "hdl_mmol_l": 1.4,
    "hdl_mg_dl": 45, "total_cholesterol_mmol_l": 6.2, "total_cholesterol_mg_dl": 190,
    "random_glucose_mmol_l": 5.2, "random_glucose_mg_dl": 95,
    "triglycerides_mmol_l": 1.2, "triglycerides_mg_dl": 160,
}  # fmt: skip


def options_of(question):
    """Each way to answer, as changes to what the person types and to their row in a file."""
    blank = {column: None for item in question.inputs for column in item.columns}
    if question.unknown:
        yield blank | {"dont_know": True}, blank
    if isinstance(question, PickOne):
        yield from (({question.item.name: code},) * 2 for code in question.options)
    elif isinstance(question, Measure):
        for item in question.inputs:
            others = dict.fromkeys(item.columns)
            for column in item.columns:
                same = [({column: SAME_IN_A_FILE.get(column)}, SAME_IN_A_FILE.get(column))]
                for typed, value in AMOUNTS.get(column, same):
                    yield others | typed, others | {column: value}
    else:
        noes = dict.fromkeys(blank, "no")
        yield noes, noes
        yield from ((noes | {name: "yes"},) * 2 for name in noes)


def options_for(instrument, question):
    if instrument.slug == "diabetes-type" and question.key in ("age", "age-at-diagnosis"):
        return [({"age": 42, "age_at_diagnosis": 41},) * 2]  # any wider gap is queried
    return options_of(question)


def row_for(person, submission):
    """The person's own facts, cut down to the questions that they were asked."""
    row = {}
    for step in submission.path().answered:
        ticks = not isinstance(step.question, PickOne | Measure)
        for item in step.question.inputs_for(step.earlier):
            row |= {column: person.get(column, "no" if ticks else None) for column in item.columns}
        if dated := step.question.dated:
            row |= dated.columns(step.answers[step.question.inputs[0].name])
    return row


def scored_in_batch(rows):
    file, output = io.StringIO(), io.BytesIO()
    writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    table = open_table(io.BytesIO(file.getvalue().encode()), "people.csv")
    score_table(table, output, list(MODELS.values()), region="low")
    return list(csv.DictReader(io.StringIO(output.getvalue().decode("utf-8-sig"))))


@pytest.mark.parametrize("instrument", SCORED_INSTRUMENTS, ids=lambda each: each.slug)
def test_every_option_gives_the_same_figures_on_the_site_and_in_a_file(instrument):
    person = suited_to(instrument.slug) | ASKED_THE_MOST
    visitor = Visitor().start(instrument.slug)
    Submission.objects.update(thorough=True)
    draft = visitor.draft_as(person).submission
    seen = [step.question.key for step in draft.path().answered]
    # These follow answers that end a check, or are offered with the result.
    later = {question.key for question in questions_on(instrument.pages.extras)}
    if instrument.slug == "leicester":
        later.add("active")  # no part of the score, and asked only where the guideline tests on it
    assert set(instrument.by_key) - set(seen) <= {
        "feet",
        "with-that-reading",
        "research-consent",
        *later,
    }

    results, rows = [], []
    for key in seen:
        question = instrument.by_key[key]
        for typed, in_file in options_for(instrument, question):
            copy = Submission.objects.start(instrument, draft.holder, draft.answers, thorough=True)
            address = copy.url("questionnaires:question", key) + "?change"
            visitor.post(address, **fields_for(question, person | typed))
            assert not visitor.errors, (key, typed)
            rows.append(row_for(person | in_file, visitor.answer_as(person).submission))
            results.append(visitor.submit().result)

    for result, row in zip(results, scored_in_batch(rows), strict=True):
        on_site = {n: f["value"] for n, f in result.figures.items() if f["value"] is not None}
        in_file = {name: float(row[name]) for name in MODELS if row[name]}
        assert on_site == pytest.approx(in_file, abs=1e-4), result.inputs
        # A file has no instrument to leave, and no point score of its own to raise the advice.
        if instrument not in POINT_SCORES and result.report["risks"]:
            assert result.get_level_display() == row["advice"], result.inputs
