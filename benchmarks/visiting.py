"""Made-up people, and a browser's walk through the check as one of them."""

import random

from benchmarks.browser import Browser, Fields

Script = list[tuple[str, Fields]]
"""Each page's key, and what to send for it."""


def scripts(count: int, seed: int, slug: str = "diabetes-risk") -> list[Script]:
    """Everyone differs, so that no cache in the product can know a journey in advance."""
    from questionnaires.catalogue import INSTRUMENTS
    from tests.visitors import AT_RISK, HEALTHY, pages_of

    chance, made = random.Random(seed), []
    for _ in range(count):
        height, bmi = chance.gauss(169, 9), min(max(chance.gauss(28, 5), 18), 50)
        person = {name: chance.choice((HEALTHY, AT_RISK)).get(name) for name in AT_RISK} | {
            "age": chance.randint(20, 80),
            "height_cm": round(height, 1),
            "weight_kg": round(bmi * (height / 100) ** 2, 1),
            "waist_cm": round(25 + 2.5 * bmi + chance.gauss(0, 4)),
        }
        pages = pages_of(INSTRUMENTS[slug], person)
        made.append([(screen.key, fields) for screen, fields, _ in pages])
    return made


def answer(browser: Browser, script: Script, slug: str = "diabetes-risk") -> str:
    """Go from the start page to the result as a new visitor, and return the check's address."""
    browser.arrive()
    browser.get(f"/check/{slug}/")
    browser.post(browser.address)
    check = browser.address.partition("/q/")[0]
    for key, fields in script:
        if browser.address != f"{check}/q/{key}/":
            raise RuntimeError(f"Expected to be asked {key}, at {browser.address}")
        browser.post(browser.address, **fields)
    if browser.address != f"{check}/result/":
        raise RuntimeError(f"Expected the result, at {browser.address}")
    return check
