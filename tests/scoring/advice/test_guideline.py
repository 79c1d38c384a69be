import re
import runpy
from dataclasses import replace
from datetime import timedelta

import pytest

from scoring import guidelines, inputs
from scoring.advice import Level, Options, Pathway, Purpose, could_be_more_urgent
from scoring.advice.fingerprint import fingerprint
from scoring.catalogue import MODELS
from scoring.cut_offs import CutOff
from scoring.guidelines import NICE
from scoring.people import People
from tests.scoring.advice.personas import PATHWAYS, TYPE2, WELL, Told

NUMBERS = {"emergency_number": "112", "urgent_number": "116117"}
FROM_39 = replace(
    NICE,
    cut_offs=replace(NICE.cut_offs, raised_hba1c=CutOff(inputs.HBA1C, mmol_mol=39, percent=5.7)),
)


def patient_text(guideline):
    rules = (text for rule in guideline.rules for text in rule.patient_texts)
    guidance = (text for item in guideline.guidance for text in item.texts)
    return set(map(guideline.reworded, (*rules, *guidance)))


def with_first_rule(**changes):
    return replace(NICE, rules=(replace(NICE.rules[0], **changes), *NICE.rules[1:]))


def test_moving_a_cut_off_moves_the_test_the_patients_words_and_the_criterion():
    told = Told(WELL | {"hba1c_mmol_mol": 40, "results_in_past_year": "yes"}, guideline=FROM_39)
    assert told.headline == "result_in_high_risk_band"
    words = next(item.text for item in NICE.guidance if item.name == "hba1c_high_risk")
    assert "39–47 mmol/mol (5.7–6.4%)" in told.rules[0].criterion
    assert "39–47 mmol/mol (5.7–6.4%)" in words % FROM_39.terms


def test_any_change_to_the_advice_changes_the_version_that_an_approval_names():
    changed = [
        FROM_39,
        replace(NICE, cut_offs=replace(NICE.cut_offs, type1_onset_under=40)),
        guidelines.load("nice", Options(test_moderate_scores=True)),
        with_first_rule(reason="Other words."),
        with_first_rule(deadline=replace(NICE.rules[0].deadline, within=timedelta(days=1))),
        with_first_rule(applies=lambda case: case.nobody),
    ]
    assert len({each.version for each in (NICE, *changed)}) == 1 + len(changed)
    assert replace(NICE).version == NICE.version


def test_editing_the_code_of_a_rule_changes_the_version_and_a_comment_does_not(tmp_path):
    def version_with(source):
        file = tmp_path / "rules.py"
        file.write_text(source)
        return with_first_rule(applies=runpy.run_path(str(file))["applies"]).version

    first = version_with("applies = lambda case: case.child")
    assert version_with("applies = lambda case: case.child  # under 18") == first
    assert version_with('"""Children."""\n\napplies = (\n  lambda case: case.child\n)') == first
    assert version_with("applies = lambda case: ~case.child") != first


def test_a_fingerprint_holds_nothing_that_depends_on_the_version_of_python(tmp_path):
    file = tmp_path / "rule.py"
    file.write_text("def f():\n    return 0\n")
    function = [
        ("args", ("arguments", [])),
        ("body", [("Return", [("value", "0")])]),
        ("name", "f"),
    ]
    assert fingerprint(file) == repr(("Module", [("body", [("FunctionDef", function)])]))


def test_a_mistake_in_a_guideline_fails_at_once_and_names_its_cause():
    with pytest.raises(TypeError, match="raised_hba1c"):
        type(NICE.cut_offs)(**{k: v for k, v in vars(NICE.cut_offs).items() if k != "raised_hba1c"})
    with pytest.raises(ValueError, match="names the cut-off 'lost'"):
        with_first_rule(reason="Over %(lost)s.")
    with pytest.raises(ValueError, match="must come first"):
        with_first_rule(level=Level.SELF_CARE)
    with pytest.raises(ValueError, match="needs a limit in mmol_mol, then percent"):
        CutOff(inputs.HBA1C, mmol_mol=42)


def test_a_point_score_with_no_line_for_a_test_cannot_have_a_pathway():
    with pytest.raises(ValueError, match="needs `test_from`"):
        Pathway(Purpose.SCREENING, replace(MODELS["ada"], test_from=None))


def test_the_engine_says_which_unasked_answers_could_be_more_urgent():
    person = People.of(TYPE2 | {"heart_disease": "yes", "sbp_mmhg": None, "hba1c_mmol_mol": None})
    unasked = [inputs.EDUCATION, inputs.SBP, inputs.STROKE, inputs.HBA1C]
    pressing = could_be_more_urgent(person, PATHWAYS["heart-risk"], NICE, unasked)
    assert pressing == [inputs.SBP, inputs.HBA1C]


def test_notes_each_identify_one_rule(guideline):
    assert len({rule.note for rule in guideline.rules}) == len(guideline.rules)


def test_every_source_is_tagged_or_says_that_it_is_ours_and_no_other_text_is(guideline):
    rows = (*guideline.rules, *guideline.guidance)
    tagged = re.compile(r"\[[CSU]\b|\bour\b|\bours\b", re.IGNORECASE)
    assert [row.name for row in rows if not tagged.search(row.source)] == []
    assert [text for row in rows for text in row.texts if re.search(r"\[[CSU]|is ours", text)] == []


def test_advice_never_leads_on_to_the_pathway_just_taken(guideline):
    assert [rule.name for rule in guideline.rules if rule.next_purpose in rule.purposes] == []


def test_telephone_numbers_come_from_settings(guideline):
    assert [text for text in patient_text(guideline) if re.search("999|111|911", text)] == []


def test_patient_text_reads_at_about_age_11(guideline):
    """Flesch-Kincaid grade 6 is age 11. Syllables are counted as runs of vowels."""
    terms = guideline.terms | NUMBERS
    sentences = [s for text in patient_text(guideline) for s in re.split(r"\. ", text % terms)]
    words = re.findall(r"[a-z']+", " ".join(sentences).lower())
    syllables = sum(max(1, len(re.findall("[aeiouy]+", re.sub("e$", "", w)))) for w in words)
    assert 0.39 * len(words) / len(sentences) + 11.8 * syllables / len(words) - 15.59 <= 6
    assert max(len(sentence.split()) for sentence in sentences) <= 27
