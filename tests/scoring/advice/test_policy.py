import hashlib
import re
from dataclasses import fields

from scoring.advice import GUIDANCE, POLICY_VERSION, RULES, pathways

# Add a line for a new version. Never edit one: results and approvals name the version.
FINGERPRINTS = {"1": "abf6f4e177d8e79e"}

PATIENT_TEXT = [
    *(text for rule in RULES for text in (rule.action, rule.deadline, rule.reason, *rule.steps)),
    *(text for item in GUIDANCE for text in (item.heading, item.text)),
]
NUMBERS = {"emergency_number": "112", "urgent_number": "116117"}


def test_the_table_cannot_change_without_a_new_version():
    rows = [
        [str(getattr(row, field.name)) for field in fields(row) if field.compare]
        for row in (*RULES, *GUIDANCE)
    ]
    assert hashlib.sha256(repr(rows).encode()).hexdigest()[:16] == FINGERPRINTS[POLICY_VERSION]


def test_rules_run_from_most_to_least_urgent():
    levels = [rule.level for rule in RULES]
    assert levels == sorted(levels, reverse=True)


def test_names_and_notes_each_identify_one_row():
    for labels in ([r.name for r in (*RULES, *GUIDANCE)], [rule.note for rule in RULES]):
        assert len(set(labels)) == len(labels)


def test_every_source_is_tagged_or_says_that_it_is_ours():
    tagged = re.compile(r"\[[CSU]\b|\bour\b|\bours\b", re.IGNORECASE)
    assert [row.name for row in (*RULES, *GUIDANCE) if not tagged.search(row.source)] == []


def test_a_next_check_exists_and_is_not_the_one_just_taken():
    for rule in RULES:
        assert rule.next_instrument in {None, *pathways.EVERYWHERE} - {pathways.BATCH, *rule.checks}


def test_telephone_numbers_come_from_settings():
    assert [text for text in PATIENT_TEXT if re.search("%|999|111", text % NUMBERS)] == []


def test_patient_text_reads_at_about_age_11():
    """Flesch-Kincaid grade 6 is age 11. Syllables are counted as runs of vowels."""
    sentences = [s for text in set(PATIENT_TEXT) for s in re.split(r"\. ", text % NUMBERS)]
    words = re.findall(r"[a-z']+", " ".join(sentences).lower())
    syllables = sum(max(1, len(re.findall("[aeiouy]+", re.sub("e$", "", w)))) for w in words)
    assert 0.39 * len(words) / len(sentences) + 11.8 * syllables / len(words) - 15.59 <= 6
    assert max(len(sentence.split()) for sentence in sentences) <= 27
