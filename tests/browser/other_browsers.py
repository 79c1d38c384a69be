"""WebKit and Firefox as Debian ships them, behind the few commands that their tests need.

Playwright drives only its own builds of these. Debian has no geckodriver, so Firefox is driven
through Mozilla's Marionette client, whose commands are WebDriver's under other names.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common.exceptions import WebDriverException

from riskportal.launcher.bootstrap.system_packages import find_firefox

PATIENCE_SECONDS = 30


class Browser:
    def __init__(self, driver, *, visit, back, new_tab, switch_to):
        self.run, self.refresh = driver.execute_script, driver.refresh
        self.visit, self.back, self.switch_to = visit, back, switch_to
        self._driver, self._new_tab = driver, new_tab

    @property
    def address(self):
        return self.run("return location.href")

    @property
    def tab(self):
        return self._driver.current_window_handle

    def open_tab(self):
        self._new_tab()

    def wait_until(self, condition):
        """A script cannot run while one page gives way to the next."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if self.run(f"return document.readyState === 'complete' && !!({condition})"):
                    return
            except (MarionetteException, WebDriverException):
                pass
            time.sleep(0.05)
        raise AssertionError(f"Never true at {self.address}: {condition}")

    def wait_for_heading(self, text):
        self.wait_until(f"document.querySelector('h1')?.innerText === {text!r}")

    def find(self, selector):
        return self._driver.find_element("css selector", selector)

    def submit(self, selector):
        self.run("document.body.dataset.left = 'yes'")
        self.find(selector).click()
        self.wait_until("!document.body.dataset.left")


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=find_firefox(),
        headless=True,
        port=0,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        yield Browser(
            driver,
            visit=driver.navigate,
            back=driver.go_back,
            new_tab=lambda: driver.switch_to_window(driver.open("tab")["handle"]),
            switch_to=driver.switch_to_window,
        )
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@contextmanager
def webkit(folder):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            environment |= {"XDG_CACHE_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield Browser(
                    driver,
                    visit=driver.get,
                    back=driver.back,
                    new_tab=lambda: driver.switch_to.new_window("tab"),
                    switch_to=driver.switch_to.window,
                )
        finally:
            screen.terminate()
