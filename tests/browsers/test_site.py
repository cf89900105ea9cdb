"""The site's main paths in Firefox and WebKit. `make test-browsers` runs it."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions

SITE = Path(__file__).resolve().parents[2] / "build" / "web"
PUZZLE = ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7."
LAST_CELL = "//td[@aria-label='Row 9, column 9: {}']"
# It fills nothing, so it is judged in a few runs.
ECHO = "import sys\nprint(sys.stdin.read())"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("network.dns.disabled", True)
    service = FirefoxService(shutil.which("geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(options=options, service=service)


def webkit():
    return webdriver.WebKitGTK(options=WebKitOptions(), service_log_path=os.devnull)


class Uncached(http.server.SimpleHTTPRequestHandler):
    """What works offline must be the site's doing."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture
def server():
    handler = functools.partial(Uncached, directory=SITE)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as started:
        threading.Thread(target=started.serve_forever, daemon=True).start()
        yield started
        started.shutdown()


def wait(browser, condition):
    stale = [StaleElementReferenceException]
    return WebDriverWait(browser, 120, 0.1, stale).until(lambda _: condition())


def find(browser, path):
    return wait(browser, lambda: browser.find_element(By.XPATH, path))


def reload(browser):
    """In Firefox, WebDriver's own refresh is a forced one, which passes the service worker by."""
    browser.execute_script("window.leaving = true; setTimeout(() => location.reload())")
    wait(browser, lambda: browser.execute_script("return !window.leaving"))


def judge_python(browser, site, code, verdict):
    query = urlencode({"language": "python", "code": code}, quote_via=quote)
    browser.get(f"{site}#/judge?{query}")
    find(browser, "//button[normalize-space()='Judge my code']").click()
    report = find(browser, "//*[@aria-label='Report' and @data-busy='false']").text
    assert report.startswith(verdict), report
    return report


@pytest.mark.parametrize("start", [firefox, webkit])
def test_playing_and_judging_survive_a_reload_and_the_loss_of_the_network(server, start):
    site = f"http://127.0.0.1:{server.server_port}/"
    game = f"{site}#/puzzle?puzzle={PUZZLE}"
    with start() as browser:
        browser.set_window_size(1280, 900)
        browser.get(game)
        find(browser, LAST_CELL.format("blank")).click()
        webdriver.ActionChains(browser).send_keys("1").perform()
        find(browser, LAST_CELL.format("1"))
        wait(browser, lambda: browser.execute_script("return !!navigator.serviceWorker.controller"))
        reload(browser)
        find(browser, LAST_CELL.format("1"))

        assert "a blank is left" in judge_python(browser, site, ECHO, "Wrong answer")

        server.shutdown()
        server.server_close()
        reload(browser)
        assert "ZeroDivisionError" in judge_python(browser, site, "1 / 0", "Run-time error")
        browser.get(game)
        find(browser, LAST_CELL.format("1"))
        find(browser, "//button[normalize-space()='Hint']").click()
        find(browser, "//h2[starts-with(., 'Look ')]")
