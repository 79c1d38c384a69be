"""How hard the public's pages are to read, and how much they weigh."""

import gzip
import html
import re

import pytest
from django.conf import settings
from django.utils.html import strip_tags

from questionnaires.catalogue import SCORED_INSTRUMENTS
from scoring.guidelines import NICE
from tests.visitors import INFORMATION, Visitor, fields_on, suited_to


def syllables(word):
    sounded = re.sub(r"(?<=[^aeiouy][^aeiouylsczgtd])e[sd]$|(?<=[^l])e$", "", word.lower())
    return max(1, len(re.findall("[aeiouy]+", sounded)))


def reading_age(texts):
    """The Flesch-Kincaid grade plus five. Labels are left out, or they would flatter it."""
    sentences = [each for text in texts for each in re.findall(r"[^.?]+[.?]", text)]
    counted = [words for each in sentences if len(words := re.findall(r"[A-Za-z']+", each)) > 2]
    words = [word for each in counted for word in each]
    grade = (
        0.39 * len(words) / len(counted) + 11.8 * sum(map(syllables, words)) / len(words) - 15.59
    )
    return grade + 5


def texts_on(page):
    main = re.search(r"<main.*</main>", page.text, re.DOTALL)[0]
    blocks = re.split(r"</(?:p|li|h\d|div|label|td|th|dd|dt|summary|button)>", main)
    return {" ".join(html.unescape(strip_tags(block)).split()) for block in blocks}


def pages_of(slug):
    visitor = Visitor().start(slug)
    while visitor.question:
        yield visitor.page
        visitor.send(**fields_on(visitor.questions, suited_to(slug)))
    yield visitor.page


def test_the_measure_tells_plain_text_from_hard():
    # The published grades are -1.45 and 11.3.
    assert reading_age(["The cat sat on the mat."]) == pytest.approx(3.55, abs=0.01)
    platypus = "The Australian platypus is seemingly a hybrid of a mammal and reptilian creature."
    assert reading_age([platypus]) == pytest.approx(16.3, abs=1)


def test_the_advice_has_a_reading_age_of_11_at_most():
    advice = {text for rule in NICE.rules for text in (rule.reason, *rule.steps)}
    advice |= {item.text for item in NICE.guidance}
    assert reading_age(re.sub(r"%\(\w+\)s", "999", text) for text in advice) <= 11


@pytest.mark.django_db
@pytest.mark.parametrize("instrument", SCORED_INSTRUMENTS, ids=lambda each: each.slug)
def test_a_check_has_a_reading_age_of_11_at_most_and_steps_under_5_kb(instrument):
    pages = list(pages_of(instrument.slug))
    assert reading_age(set().union(*map(texts_on, pages))) <= 11
    assert max(len(gzip.compress(page.content)) for page in pages[:-1]) < 5_000


@pytest.mark.django_db
@pytest.mark.parametrize("address", INFORMATION)
def test_no_other_page_has_a_reading_age_over_13(client, address):
    assert reading_age(texts_on(client.get(address))) <= 13


@pytest.mark.django_db
def test_the_first_page_and_all_it_loads_are_under_50_kb(client):
    page = client.get("/", headers={"Accept-Encoding": "gzip"})
    names = set(re.findall(r'"/static/([^"]+)"', gzip.decompress(page.content).decode()))
    files = [(settings.BASE_DIR / "static" / name).read_bytes() for name in names]
    assert "site.css" in names
    assert len(page.content) + sum(len(gzip.compress(file)) for file in files) < 50_000
