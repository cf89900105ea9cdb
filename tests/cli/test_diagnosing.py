"""check --why, --spare and --answers, and the possible digits in a frame."""

import json
import re

from support import CLASH, PUZZLE, SMALLEST, SOLUTION, TWO_WAYS, lines, nonet

CORNERED = "12345678." + "........9" + "." * 63
MISTAKEN = "4" + PUZZLE[1:]


def cells_in(reason):
    return [9 * int(row) + int(column) - 10 for row, column in re.findall(r"r(\d)c(\d)", reason)]


def only(puzzle, cells):
    return "".join(symbol if cell in cells else "." for cell, symbol in enumerate(puzzle))


def test_why_names_a_clash_and_leaves_unique_alone():
    result = nonet("check", "--why", stdin=lines(PUZZLE, CLASH))
    assert result.stdout == lines("unique", "clash: r1c1 and r1c2 both hold 1")


def test_why_names_a_conflict_from_which_no_given_can_be_dropped():
    for puzzle in (CORNERED, MISTAKEN):
        reason = nonet("check", "--why", puzzle).stdout
        cells = set(cells_in(reason))
        assert reason.startswith("none: ")
        trials = [only(puzzle, cells), *(only(puzzle, cells - {cell}) for cell in cells)]
        counts = nonet("count", "--limit", 1, stdin=lines(*trials)).stdout
        assert counts == lines("0", *["1+"] * len(cells))


def test_why_names_the_cells_in_which_two_solutions_differ():
    first, second = nonet("solve", "--all", TWO_WAYS).stdout.split()
    row = json.loads(nonet("check", "--why", "--to", "json", TWO_WAYS).stdout)
    assert row["status"] == "multiple"
    assert cells_in(row["reason"]) == [cell for cell in range(81) if first[cell] != second[cell]]


def test_answers_must_keep_the_givens_and_the_rules():
    answers = [SOLUTION, SMALLEST, "1" + SOLUTION[1:], "0" + SOLUTION[1:], SOLUTION[1:], SOLUTION]
    for header in ("", "puzzle,solution\n"):
        text = header + lines(*(f"{PUZZLE},{answer}" for answer in answers))
        result = nonet("check", "--answers", "--why", stdin=text)
        assert result.stdout.splitlines() == [
            "unique",
            "wrong-answer: the answer has 4 in r1c4, where the given is 9",
            "wrong-answer: in the answer, r1c1 and r1c3 both hold 1",
            "wrong-answer: the answer leaves r1c1 blank",
            "wrong-answer: the answer cannot be read: 80 cells, not 81; "
            "a spreadsheet may have dropped leading zeros",
            "unique",
        ]
        assert result.returncode == 1
        assert nonet("check", stdin=text).returncode == 0


def test_a_missing_answer_does_not_pass_unnoticed():
    result = nonet("check", "--answers", stdin=lines(PUZZLE))
    assert (result.stdout, result.returncode) == ("wrong-answer\n", 1)
    assert result.stderr == "-:1: there is no answer to check\n"


def test_own_tables_carry_their_answers():
    for layout in ("json", "csv"):
        table = nonet("--to", layout, stdin=lines(PUZZLE)).stdout
        assert nonet("check", "--answers", stdin=table).returncode == 0
        spoilt = table.replace(SOLUTION, SMALLEST)
        assert nonet("check", "--answers", stdin=spoilt).stdout == "wrong-answer\n"


def setting(**clues):
    """A 4x4 in f-puzzles JSON, with 1 given in r1c1."""
    grid = [[{} for _ in range(4)] for _ in range(4)]
    grid[0][0] = {"value": 1, "given": True}
    return json.dumps({"size": 4, "grid": grid, **clues})


def test_why_names_the_clues_that_conflict():
    puzzle = setting(
        killercage=[{"cells": ["R4C3", "R4C4"], "value": "5"}],
        thermometer=[{"lines": [["R2C1", "R1C1"]]}],
    )
    reason = "these conflict: r1c1=1, the thermometer from r2c1 to r1c1"
    assert nonet("check", "--why", stdin=puzzle).stdout == f"none: {reason}\n"
    table = nonet("check", "--why", "--to", "json", stdin=puzzle).stdout
    assert json.loads(table)["conflict"] == [
        {"rule": "given", "cells": ["r1c1"]},
        {"rule": "thermometer", "cells": ["r2c1", "r1c1"]},
    ]
    assert nonet("check", stdin=table).stdout == "none\n"
    header = nonet("check", "--why", "--to", "csv", stdin=puzzle).stdout.splitlines()[0]
    assert header == "line,puzzle,status,reason,source"


def test_a_conflict_is_not_taken_for_spare_clues():
    row = json.loads(nonet("check", "--why", "--spare", "--to", "json", CORNERED).stdout)
    assert "spare" not in row
    assert cells_in(json.dumps(row["conflict"])) == cells_in(row["reason"])


def test_spare_names_the_givens_that_could_each_go():
    givens = {cell for cell in range(81) if PUZZLE[cell] != "."}
    spare = [
        c for c in sorted(givens) if nonet("check", only(PUZZLE, givens - {c})).returncode == 0
    ]
    assert 0 < len(spare) < len(givens)
    minimal = nonet("minimize", PUZZLE).stdout.strip()
    result = nonet("check", "--spare", stdin=lines(PUZZLE, minimal, TWO_WAYS))
    first, *others = result.stdout.splitlines()
    assert (cells_in(first), others) == (spare, ["unique: nothing is spare", "multiple"])
    table = nonet("check", "--spare", "--to", "json", PUZZLE).stdout
    assert cells_in(json.dumps(json.loads(table)["spare"])) == spare
    for layout in ("json", "csv"):
        table = nonet("check", "--spare", "--to", layout, PUZZLE).stdout
        assert nonet(stdin=table).stdout == lines(SOLUTION)


def test_possible_digits_are_framed_and_read_back():
    framed = nonet("--possible", "--size", 4, "--to", "pretty", "1234" + "." * 12).stdout
    assert framed.splitlines()[:4] == [
        "+---------+---------+",
        "| 1   2   | 3   4   |",
        "| 34  34  | 12  12  |",
        "+---------+---------+",
    ]
    framed = nonet("--possible", "--to", "pretty", TWO_WAYS).stdout
    assert nonet("convert", stdin=framed).stdout == nonet("--possible", TWO_WAYS).stdout
