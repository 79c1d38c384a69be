"""Answers questions in Chromium as one of the made-up people."""

from tests.visitors import fields_for, question_at


def fill_in(page, person):
    fields = fields_for(question_at(page.url), person)
    # A unit's boxes are hidden until the unit is chosen.
    for name, value in sorted(fields.items(), key=lambda field: not field[0].endswith("_units")):
        control = page.locator(f"main [name={name}]")
        if control.first.get_attribute("type") == "text":
            control.fill(str(value))
        else:
            page.check(f"main [name={name}][value={value}]")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def answer_as(page, person, *, until=None, on_each=lambda page: None):
    while (question := question_at(page.url)) and question.key != until:
        on_each(page)
        fill_in(page, person)
        press(page, "Continue")


def start(page, site, slug="diabetes-risk"):
    page.goto(f"{site}/check/{slug}/")
    press(page, "Start now")


def finish(page, site, slug, person):
    start(page, site, slug)
    answer_as(page, person)
    press(page, "See my result")


def heading(page):
    return page.locator("h1").inner_text()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
