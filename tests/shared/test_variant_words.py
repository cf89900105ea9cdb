"""What people read of published variants: steps, hints, pages and progress."""

import json
import os
import pty
import re
import subprocess
from functools import cache

import pytest
from support import NONET, ROOT, nonet

SETS = ROOT.parent / "shared" / "variants"


def puzzle(name, line):
    return (SETS / f"{name}.jsonl").read_text().splitlines()[line - 1]


@cache
def reasons(name, line):
    steps = json.loads(nonet("explain", "--to", "json", stdin=puzzle(name, line)).stdout)["steps"]
    return [step["text"]["reason"] for step in steps]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (1, "With 2, 4 or 5 in r2c5, r3c6 + r4c7 + r4c8 is at least 3+1+2 = 6, which is too much."),
        (1, "With 7 in r6c7, r6c7 + r7c8 + r8c8 is at least 7+1+2 = 10, but r5c6 is at most 9."),
        (1, "With r4c3 (3, 4 or 6), that leaves r5c2 (2 or 3)."),
        (10, "that leaves r2c5 = r4c2. The candidates let both be only 1 or 2."),
        (17, "and 35 - 30 = 5 outside, takes 5 cells (2+3 outside) or 6 cells (5 outside)."),
        (17, "takes 1 cell (3). The 1 and the 9 fit only in r4c9 with r6c9."),
        (31, "With 3 in r1c6, the next 2 cells must make 16 - 3 = 13 (4+9, 5+8 or 6+7)."),
        (45, "so 8 different ones that add up to 42 omit 3."),
        (45, "1+4+6+7+8+9, 2+3+6+7+8+9, 2+4+5+7+8+9 or 3+4+5+6+8+9. That cannot be done without 8"),
        (208, "With 9 in r2c7 and 2 in r2c4, "),
    ],
)
def test_a_step_shows_its_arithmetic(line, words):
    assert any(words in reason for reason in reasons("mixed", line))


@pytest.mark.parametrize("line", [1, 10, 17, 31, 45, 208])
def test_no_reason_is_garbled(line):
    garbled = re.compile(r" -\d| - r|digits above|in that order|(only|in|takes) [.,]")
    assert [reason for reason in reasons("mixed", line) if garbled.search(reason)] == []


def test_leftovers_name_the_digit_that_decides():
    found = [r for line in range(1, 30) for r in reasons("jigsaw", line) if "are those of" in r]
    alone = [reason for reason in found if reason.startswith("The digits of")]
    assert any("No cell of the second set can be" in reason for reason in alone)
    assert all(re.search("(first|second) set", reason) for reason in alone)


@pytest.mark.parametrize("level", [2, 3])
def test_a_long_hint_gives_its_first_steps_and_counts_the_rest(level):
    killer = puzzle("killer", 145)
    steps = json.loads(nonet("hint", "--to", "json", stdin=killer).stdout)["steps"]
    text = nonet("hint", "--level", level, stdin=killer).stdout
    assert re.findall(r"^ +(\d+)\. [A-Z]", text, re.MULTILINE) == list("12345")
    assert f"\n{len(steps) - 5} more steps lead to the next digit." in text


@pytest.mark.parametrize(("name", "key"), [("jigsaw", "matched"), ("killer", "summed")])
def test_a_page_shades_the_parts_of_a_fact_apart(name, key):
    text = "\n".join(puzzle(name, line) for line in range(1, 9))
    page = nonet("explain", "--to", "html", stdin=text).stdout
    assert re.search(rf'"{key}":\[\d', page)


@pytest.mark.parametrize(("per_page", "least", "across"), [(6, 50, "2"), (2, 100, "1")])
def test_long_rules_leave_the_grids_large(per_page, least, across):
    text = "\n".join(puzzle("mixed", line) for line in (1, 8, 12, 15))
    options = ["--to", "html", "--paper", "letter", "--per-page", per_page]
    html = nonet("convert", *options, stdin=text).stdout
    found = re.search(r"side: (\d+)mm; --upright: .*?/ repeat\((\d)", html)
    assert (int(found[1]) >= least, found[2]) == (True, across)


def test_progress_counts_only_what_is_done():
    path = SETS / "killer-hard.jsonl"
    ours, theirs = pty.openpty()
    command = [NONET, "convert", "-j1", path, "--to", "html"]
    streams = {"stdout": subprocess.DEVNULL, "stderr": theirs}
    with subprocess.Popen(command, env={**os.environ, "TERM": "xterm"}, **streams) as process:
        os.close(theirs)
        shown = b""
        while not (bar := re.search(rb"(\d+)%  (\d+) puzzles", shown)):
            shown += os.read(ours, 1000)
        process.kill()
    os.close(ours)
    done = sum(map(len, path.read_bytes().splitlines()[: int(bar[2])]))
    assert int(bar[1]) == pytest.approx(100 * done / path.stat().st_size, abs=3)
