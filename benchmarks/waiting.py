"""How long a new visitor waits for pages in Chromium, on a slow mobile connection."""

from collections.abc import Iterable

from playwright.sync_api import Browser, Page

from benchmarks.browser import Fields

SLOW_MOBILE = {  # Lighthouse's "slow 4G": a round trip in ms, and bytes a second
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
_FILL_IN = """fields => {
  for (const [name, value] of Object.entries(fields))
    for (const box of document.querySelectorAll(`[name$="${name}"]`))
      if (box.type === "text") box.value = value;
      else box.checked = box.value === String(value);
}"""
_FIRST_OPTION = "document.querySelector('[type=radio]').checked = true"
_TIME_A_PAGE_SHOWN_IN_PLACE = """() => {
  let pressed;
  addEventListener("click", (event) => (pressed = event.timeStamp), { once: true });
  window.shownInPlace = new Promise((resolve) => {
    const drawn = () => resolve(performance.now() - pressed);
    const watcher = new MutationObserver(() => requestAnimationFrame(() => setTimeout(drawn)));
    watcher.observe(document.documentElement, { childList: true });
  });
}"""
_WAITED = "window.shownInPlace ?? performance.getEntriesByType('navigation')[0].loadEventStart"


def seconds_waited(
    chromium: Browser, address: str, pages: Iterable[Fields | None], end: str, scripts: bool = True
) -> float:
    """From opening the address to the last page, with an empty cache. Answering is not timed.

    Each page gets its fields, or with None its first option. `end` is text on the last page.
    """
    phone = {"width": 375, "height": 667}
    with chromium.new_context(viewport=phone, java_script_enabled=scripts) as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_MOBILE)
        page.goto(address)
        waited = _load_time(page)
        for fields in pages:
            page.evaluate(_FIRST_OPTION) if fields is None else page.evaluate(_FILL_IN, fields)
            if scripts:
                page.evaluate(_TIME_A_PAGE_SHOWN_IN_PLACE)
            with page.expect_navigation():
                page.locator("form[method=post] :is(button, [type=submit])").first.click()
            waited += _load_time(page)
        if end not in page.content():
            raise RuntimeError(f"The check stopped at {page.url}")
        return waited


def _load_time(page: Page) -> float:
    """By the browser's own clock, from the press to the load event, redirects included.

    A page that a script puts in place has no load event, so it is timed until it has been drawn.
    """
    return page.evaluate(_WAITED) / 1000
