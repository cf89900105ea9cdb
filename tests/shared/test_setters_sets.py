"""The puzzles of the Interactive Sudoku Solver, and links to Sudoku Maker, give their answers."""

import csv

import pytest
from support import ROOT, lines, nonet

SETS = ROOT.parent / "shared" / "variants"
# ISS writes a large grid in letters alone.
FROM_LETTERS = str.maketrans("ABCDEFGHIJKLMNOP", "123456789ABCDEFG")


def rows_of(name):
    with (SETS / name).open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("rewritten", [False, True])
def test_iss_text_gives_its_solution(rewritten):
    rows = [row for row in rows_of("iss.tsv") if row["iss_ms"] not in ("slow", "multiple")]
    if rewritten:
        rows = [row for row in rows if float(row["iss_ms"]) < 500]
    text = lines(*(row["text"] for row in rows))
    if rewritten:
        text = nonet("convert", "--to", "iss", stdin=text).stdout
    done = nonet("solve", stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == [row["solution"].translate(FROM_LETTERS) for row in rows]


@pytest.mark.parametrize("row", rows_of("maker.tsv"), ids=lambda row: row["name"])
def test_a_link_to_sudoku_maker_gives_its_verdict(row):
    done = nonet("check", "--ignore-prose", row["link"])
    assert done.stdout.split()[0] == (row["verdict"] or "unreadable")
    if row["verdict"] == "unique":
        assert nonet("solve", row["link"]).stdout.strip() == row["solution"]
    if not row["verdict"]:
        assert {"custom-code": "JavaScript", "other-digits": "digits"}[row["kind"]] in done.stderr
