"""The accessibility checks that every page must pass."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.actions import scrolls_sideways

RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def check_accessible(page):
    """No axe violation, and no sideways scrolling at 320 px, which is 1280 px zoomed to 400%."""
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    found = Axe().run(page, options={"runOnly": RULES, "resultTypes": ["violations"]})
    assert not found.violations_count, f"{page.url}\n{found.generate_report()}"
    assert not scrolls_sideways(page), page.url

    # A 1280 px window at 200% zoom, with the browser's text size doubled as well.
    page.set_viewport_size({"width": 640, "height": 400})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not scrolls_sideways(page), page.url
    page.evaluate("document.documentElement.style.fontSize = ''")
