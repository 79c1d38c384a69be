"""Everything that the source could say under `ada`, whether or not some page shows it today."""

import html
import os
import re
import subprocess
import sys

import pytest
from django.conf import settings
from django.utils.html import strip_tags

from questionnaires.journey.extraction import sentences_in
from scoring import inputs
from scoring.advice import Level, Options
from scoring.guidelines import load
from scoring.typed import NotACode, read_code
from tests.united_states.words import british_words

ADA = load("ada", Options())
_NOT_TEXT = re.compile(
    r"{% (blocktranslate|comment)\b.*?{% end\1 %}|<style.*?</style>|{%.*?%}|{{.*?}}|{#.*?#}",
    re.DOTALL,
)


@pytest.fixture(scope="module")
def marked():
    """Each marked sentence, with its file."""
    found = sentences_in(
        ("templates/**/*.html", "questionnaires/**/*.py", "riskportal/**/*.py", "scoring/**/*.py")
    )
    return {text: file for each, file in found.items() for text in (each.english, each.plural)}


def test_the_search_finds_british_words_and_not_measurements():
    assert len(british_words("Call 999 or go to A&E. Ask your GP surgery, or 111.")) == 5
    assert not british_words("111 mg/dL, 111/70, 1,999 people and 999.5")


def test_no_entry_is_stale(marked):
    assert [sentence for sentence in ADA.wording if sentence not in marked] == []


def test_an_entry_adds_no_placeholder_and_keeps_the_emergency_number():
    for ours, theirs in ADA.wording.items():
        given, used = (set(re.findall(r"%\((\w+)\)", text)) for text in (ours, theirs))
        assert theirs
        assert used <= given, theirs
        assert given & {"emergency", "emergency_number"} <= used, theirs


def test_no_marked_sentence_stays_british(marked):
    shared = (
        ADA.reworded(text)
        for text, file in marked.items()
        if not file.startswith("scoring/guidelines/nice/") and not file.endswith("identifiers.py")
    )
    assert [text for text in shared if british_words(text) or "%(urgent" in text] == []


def test_no_rule_says_anything_british_to_patients_or_staff():
    texts = [ADA.reworded(text) for row in (*ADA.rules, *ADA.guidance) for text in row.texts]
    assert len(texts) > 400
    assert [text for text in texts if british_words(text) or "%(urgent" in text] == []


def test_same_day_advice_says_where_to_go_when_the_office_is_closed():
    for rule in (each for each in ADA.rules if each.level is Level.SAME_DAY):
        text = " ".join(map(ADA.reworded, (rule.action, *rule.steps)))
        assert re.search("urgent care|after-hours|the ER|to the hospital", text), rule.name


def test_no_template_of_a_page_letter_or_email_has_british_words_outside_the_catalogue():
    found = {
        file.name: words
        for file in (settings.BASE_DIR / "templates").rglob("*.*")
        if (words := british_words(html.unescape(strip_tags(_NOT_TEXT.sub(" ", file.read_text())))))
    }
    assert found == {}


def test_a_file_may_name_the_groups_as_the_form_does():
    expected = {
        group.label: group.counts_as
        for group in ADA.country.ethnic_groups.values()
        if not group.label.startswith("Asian:")
    } | {"Asian American": "asian", "Asian Indian": "south_asian"}
    assert {text: read_code(inputs.ETHNICITY, text) for text in expected} == expected
    with pytest.raises(NotACode):
        read_code(inputs.ETHNICITY, "Indian American")


def test_a_whole_site_under_ada():
    """Settings and questions take their country at start, so this needs a process of its own."""
    command = [sys.executable, "-m", "pytest", "-q", "tests/united_states/whole_site.py"]
    environment = os.environ | {"TEST_GUIDELINE": "ada"}
    run = subprocess.run(
        command, cwd=settings.BASE_DIR, env=environment, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
