"""Answers questions in Chromium as one of the made-up people."""

from urllib.parse import urlsplit

from tests.visitors import fields_on, question_at, questions_in


def questions_on(page):
    slug = urlsplit(page.url).path.split("/")[2]
    return questions_in(slug, page.content()) if question_at(page.url) else []


def fill_in(page, person):
    fields = fields_on(questions_on(page), person)
    for folded in page.locator("[data-question] > details:has(input):not([open])").all()[::-1]:
        folded.locator("summary").first.click()
    # A unit's boxes are hidden until the unit is chosen.
    for name, value in sorted(fields.items(), key=lambda field: not field[0].endswith("_units")):
        control = page.locator(f"main [name={name}]")
        if not control.count():  # an optional question is left empty
            continue
        if control.first.get_attribute("type") == "text":
            control.fill(str(value))
        else:
            page.check(f"main [name={name}][value={value}]")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def answer_as(page, person, *, until=None, on_each=lambda page: None):
    while (keys := [question.key for question in questions_on(page)]) and until not in keys:
        on_each(page)
        fill_in(page, person)
        press(page, "Continue")


def start(page, site, slug="diabetes-risk"):
    page.goto(f"{site}/check/{slug}/")
    press(page, "Start")  # with no answers, if earlier ones are offered


def finish(page, site, slug, person):
    start(page, site, slug)
    answer_as(page, person)


def heading(page):
    return page.locator("h1").inner_text()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
