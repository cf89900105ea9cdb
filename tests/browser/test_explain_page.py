"""The page of `nonet explain --to html` and the printed sheets, in headless Chromium."""

import base64
import json
import os
import re
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from support import CHAINED, CLASH, HARD, PUZZLE, TWO_WAYS, lines, nonet

LABEL = "</script><b>Sunday</b>"
# Its first step that is no single is a contradiction.
DYNAMIC = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    " --disable-component-update --disable-sync --window-size=1200,900"
)


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split() + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        yield driver


@pytest.fixture
def explain(browser, tmp_path):
    def open_page(*puzzles, width=1200, height=800, options=()):
        (tmp_path / "week.txt").write_text(lines(*puzzles))
        files = ("-o", tmp_path / "steps.html", tmp_path / "week.txt")
        nonet("explain", *options, "--to", "html", *files)
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        browser.get((tmp_path / "steps.html").as_uri())
        return browser

    yield open_page
    assert browser.get_log("browser") == []


@pytest.fixture
def page(explain):
    return explain(CHAINED, f"{TWO_WAYS} {LABEL}", CLASH, PUZZLE[:80], PUZZLE)


@pytest.fixture(scope="module")
def steps():
    return json.loads(nonet("explain", "--to", "json", stdin=CHAINED).stdout)["steps"]


def text(page, name):
    return page.find_element(By.CLASS_NAME, f"walk-{name}").text


def every(page, selector):
    return page.find_elements(By.CSS_SELECTOR, selector)


def press(page, key):
    page.find_element(By.TAG_NAME, "body").send_keys(key)


def test_an_inner_proof_opens_and_is_drawn(explain):
    page = explain(HARD, options=["--nested"])
    press(page, "h")
    steps = json.loads(nonet("explain", "--nested", "--to", "json", HARD).stdout)["steps"]
    step = max(steps, key=lambda step: step["rating"])
    proof = next(link["proof"] for link in step["pattern"]["chains"][0] if "proof" in link)
    details = every(page, ".walk-chains details")[0]
    assert proof["text"]["reason"] not in details.text
    for shown in (proof, step):
        details.find_element(By.TAG_NAME, "summary").click()
        arrows = sum(len(link["parents"]) for chain in shown["pattern"]["chains"] for link in chain)
        WebDriverWait(page, 10).until(
            lambda _, n=arrows: len(every(page, ".walk-board .arrow")) == n
        )
        assert (proof["text"]["reason"] in details.text) == (shown is proof)


def test_buttons_and_keys_step_to_the_solution(page, steps):
    assert text(page, "result") == steps[0]["text"]["result"]
    every(page, "[data-move=next]")[0].click()
    press(page, Keys.ARROW_RIGHT)
    assert text(page, "result") == steps[2]["text"]["result"]
    press(page, Keys.ARROW_LEFT)
    page.refresh()
    assert text(page, "result") == steps[1]["text"]["result"]

    press(page, Keys.END)
    assert text(page, "title") == "Solved"
    digits = "".join(node.text for node in every(page, ".given, .filled"))
    assert digits == nonet(stdin=CHAINED).stdout.strip()


def test_a_chain_is_drawn_with_an_arrow_for_each_link(page, steps):
    press(page, "H")
    step = max(steps, key=lambda step: step["rating"])
    arrows = [sum(len(link["parents"]) for link in chain) for chain in step["pattern"]["chains"]]
    assert len(every(page, ".board .arrow")) == sum(arrows)
    assert len(every(page, ".board .spot.eliminated")) == len(step["eliminations"]) > 0
    every(page, ".walk-chains button")[0].click()
    assert len(every(page, ".board .arrow")) == arrows[0] < sum(arrows)


def test_a_contradiction_is_drawn_and_every_sign_is_in_the_key(explain):
    page = explain(DYNAMIC)
    assert every(page, ".contradiction") == []
    press(page, Keys.SHIFT + Keys.ARROW_RIGHT)
    assert len(every(page, ".board .contradiction")) == 1
    for meaning in ("contradiction", "assumed", "makes true", "makes false"):
        assert meaning in text(page, "key")


def test_the_words_of_a_step_start_at_their_top(explain):
    page = explain(DYNAMIC, height=420)
    press(page, Keys.SHIFT + Keys.ARROW_RIGHT)
    words = every(page, ".walk-words")[0]
    assert page.execute_script("arguments[0].scrollTop = 40; return arguments[0].scrollTop", words)
    press(page, Keys.ARROW_RIGHT)
    assert words.get_property("scrollTop") == 0


def choose(page, index):
    chooser = Select(page.find_element(By.ID, "puzzles"))
    chooser.select_by_index(index)
    return chooser.first_selected_option.text


def test_a_record_without_steps_has_its_place_status_and_reason(page):
    assert choose(page, 1).endswith(f"week.txt, line 2: {LABEL}")
    assert text(page, "reason").startswith("two solutions differ in")
    assert choose(page, 2).startswith("(clash)")
    assert "both hold" in text(page, "reason")
    assert len(every(page, ".board .ground.fault")) == 2
    choose(page, 3)
    assert text(page, "result") == "Status: unreadable"
    assert "80" in text(page, "reason")


def test_in_the_list_right_goes_to_the_next_step_and_down_to_the_next_puzzle(page):
    chooser = page.find_element(By.ID, "puzzles")
    chooser.send_keys(Keys.ARROW_RIGHT)
    assert page.current_url.endswith("#1-2")
    chooser.send_keys(Keys.ARROW_DOWN)
    assert page.current_url.endswith("#2-1")


@pytest.mark.parametrize("width", [360, 821, 920])
@pytest.mark.parametrize("copies", [1, 2])
def test_a_long_label_and_the_buttons_fit(explain, width, copies):
    page = explain(*[f"{CHAINED} {'Sunday' * 50}"] * copies, width=width)
    assert "Sunday" in every(page, "header")[0].text
    assert page.execute_script("return document.documentElement.scrollWidth") <= width
    for button in every(page, ".walk-moves button"):
        assert min(button.size.values()) >= 44


def test_on_a_phone_the_board_stays_in_sight(explain):
    page = explain(DYNAMIC, width=360, height=640)
    press(page, Keys.SHIFT + Keys.ARROW_RIGHT)
    assert page.execute_script("scrollTo(0, 300); return scrollY") == 300
    top = "return arguments[0].getBoundingClientRect().top"
    assert page.execute_script(top, every(page, ".board")[0]) >= 0


def test_every_reason_is_printed(page, steps):
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    printed = every(page, ".walk-list")[0]
    words, height = printed.text, printed.size["height"]
    assert height >= printed.get_property("scrollHeight") - 1
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert all(step["text"]["reason"] in words for step in steps)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_sheet_takes_one_page_of_paper(browser, tmp_path, per_page, orientation):
    path = tmp_path / "sheets.html"
    nonet("generate", "-n", 12, "--seed", 1, "--to", "html", "--per-page", per_page, "-o", path)
    browser.get(path.as_uri())
    options = PrintOptions()
    options.orientation = orientation
    options.shrink_to_fit = False
    pdf = base64.b64decode(browser.print_page(options))
    total = 12 // per_page + 1
    assert len(re.findall(rb"/Type /Page\b", pdf)) == total
    footers = [footer.text for footer in every(browser, "footer")]
    assert footers == [f"Page {number + 1} of {total}" for number in range(total)]
