"""solve --method: the textbook ways."""

import json
import re
from xml.etree import ElementTree

import pytest
from support import CLASH, EMPTY, HARD, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_WAYS, lines, nonet

SEARCHES = ["scan", "candidates", "tables"]
DEAD_END = "12345678." + "........9" + "." * 63


def as_marks(cells):
    return "".join(d if c in (".", d) else "." for c in cells for d in "123456789")


@pytest.mark.parametrize("method", SEARCHES)
def test_searches_print_what_solve_does(method):
    puzzles = lines(PUZZLE, EMPTY, TWO_WAYS, SOLUTION, CLASH, DEAD_END, HARD)
    result, expected = nonet("solve", "--method", method, stdin=puzzles), nonet(stdin=puzzles)
    assert (result.stdout, result.stderr, result.returncode) == (
        expected.stdout,
        expected.stderr,
        1,
    )


@pytest.mark.parametrize("method", SEARCHES)
def test_a_spent_budget_is_not_no_solution(method):
    result = nonet("--method", method, "--budget", 1000, stdin=lines(IMPOSSIBLE, PUZZLE))
    assert (result.stdout, result.returncode) == (lines("gave up", SOLUTION), 1)
    assert "1,000 calls" in result.stderr


def test_singles_shows_how_far_it_got():
    nearly = "." + TWO_WAYS[1:]
    result = nonet("--method", "singles", stdin=lines(nearly, "." + SOLUTION[1:], CLASH, DEAD_END))
    assert result.stdout == lines(TWO_WAYS, SOLUTION, "no solution", "no solution")
    assert "a guess is needed" in result.stderr
    result = nonet("--method", "singles", "--to", "json", stdin=lines(nearly))
    row = json.loads(result.stdout)
    assert (row["status"], row["solution"], result.returncode) == ("stalled", TWO_WAYS, 1)


def test_a_stall_keeps_pencil_marks():
    marks = "12......." + as_marks(EMPTY)[9:]
    result = nonet("--method", "singles", stdin=lines(marks))
    assert (result.stdout, result.returncode) == (lines(marks), 1)


def test_stats_tell_the_methods_apart():
    inspected = []
    for method in SEARCHES:
        stats = nonet("--method", method, "--budget", 0, "--stats", stdin=lines(EMPTY)).stderr
        figures = {line[:16].strip(): line[16:].split()[0] for line in stats.splitlines()}
        assert figures["calls"] == "392"
        inspected.append(int(figures["cells inspected"]))
    assert inspected[0] > inspected[1] == 391 * 27 > inspected[2] == 81 + 391 * 3


@pytest.mark.parametrize("options", ["--method x", "--method scan --all", "--budget x", "--heat"])
def test_bad_usage(options):
    assert nonet("solve", *options.split(), stdin=lines(PUZZLE)).returncode == 2


def test_fewest_takes_fewer_calls():
    def calls(method):
        result = nonet("--method", method, "--stats", stdin=lines(HARD))
        assert result.stdout == nonet(stdin=lines(HARD)).stdout
        return int(re.search(r"^calls +(\d+)", result.stderr, re.M)[1])

    assert calls("fewest") < calls("tables") == 49_559


def test_heat_counts_the_tries_in_each_cell():
    def heat(*options):
        return nonet("--method", "tables", "--heat", *options, stdin=lines(HARD)).stdout

    numbers = json.loads(heat("--to", "json"))["heat"]
    assert sum(numbers) == 49_559 - 1
    assert [number == 0 for number in numbers] == [cell != "." for cell in HARD]
    rows = [list(map(int, row.split())) for row in heat().splitlines()]
    assert rows == [numbers[start : start + 9] for start in range(0, 81, 9)]
    picture = ElementTree.fromstring(heat("--to", "svg"))
    texts = [text.text for text in picture.findall(".//{*}text")]
    assert texts == [str(n) for n in numbers if n] + [cell for cell in HARD if cell != "."]


def test_heat_shows_where_a_budget_went():
    options = ["--method", "scan", "--heat", "--budget", 1000, "--to", "json"]
    result = nonet(*options, stdin=lines(HARD, CLASH))
    spent, clash = map(json.loads, result.stdout.splitlines())
    assert (spent["status"], sum(spent["heat"]), result.returncode) == ("gave up", 1000, 1)
    assert (clash["status"], "heat" in clash) == ("no solution", False)
