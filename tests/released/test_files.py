"""The files that the first release wrote still open whole. Each is named COMMAND.LAYOUT."""

import csv
import json
from pathlib import Path

import pytest
from support import CHAINED, PUZZLE, lines, nonet

FILES = Path(__file__).parent / "files"
LAYOUTS = ["line", "grid", "rows", "pretty", "marks"]
COMMANDS = ["convert", "solve", "check", "rate", "generate", "shuffle"]


def rows_of(text, layout):
    reader = csv.DictReader if layout == "csv" else lambda rows: map(json.loads, rows)
    return list(reader(text.splitlines()))


def opened(name, layout):
    result = nonet("convert", "--to", layout, FILES / name)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.mark.parametrize("layout", LAYOUTS)
def test_puzzles(layout):
    assert opened(f"convert.{layout}", "line") == lines(PUZZLE, CHAINED)


@pytest.mark.parametrize("layout", [*LAYOUTS, "json", "csv"])
def test_puzzles_are_written_as_they_were(layout):
    written = (FILES / f"convert.{layout}").read_text(encoding="utf-8")
    assert opened("convert.line", layout) == written


def test_solutions_with_their_givens_in_brackets():
    assert opened("solve.pretty", "line") == nonet(PUZZLE, CHAINED).stdout


@pytest.mark.parametrize("layout", ["json", "csv"])
@pytest.mark.parametrize("command", COMMANDS)
def test_tables_keep_their_puzzles_and_answers(command, layout):
    name = f"{command}.{layout}"
    written = rows_of((FILES / name).read_text(), layout)
    found = rows_of(opened(name, "json"), "json")
    assert len(written) == 2
    assert [(row["puzzle"], row.get("solution")) for row in found] == [
        (row.get("result") or row["puzzle"], row.get("solution") or None) for row in written
    ]
