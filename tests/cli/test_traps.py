"""Files that are easily misread. tests/traps/README.md says what each row asks."""

import csv
import json

import pytest
from support import PUZZLE, ROOT, lines, nonet

TRAPS = ROOT / "tests" / "traps"
ROWS = list(csv.DictReader((TRAPS / "expected.tsv").open(), delimiter="\t", quoting=csv.QUOTE_NONE))


def check(row, found, done):
    wanted = row["output"].split("\\n") if row["output"] else []
    if row["output"].startswith('"'):
        found = [json.dumps(json.loads(line)["status"]) for line in found]
    others = [line for line in found if line.strip('"') != "unreadable"]
    if row["want"] == "fail":
        assert done.returncode != 0
    elif row["want"] == "includes":
        assert others == wanted
    elif row["want"] == "answer" or (row["want"] == "either" and done.returncode != 2):
        assert found == wanted, done.stderr
    else:
        assert done.returncode == 2
        assert done.stderr
        assert set(others) <= set(wanted)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_a_file_gives_what_is_expected(row):
    done = nonet(*row["arguments"].split(), TRAPS / row["file"])
    check(row, done.stdout.splitlines(), done)


def is_one_line(row):
    text = (TRAPS / row["file"]).read_text().strip()
    return "\n" not in text and "--size" not in row["arguments"]


@pytest.mark.parametrize("row", filter(is_one_line, ROWS), ids=lambda row: row["file"])
def test_a_line_does_not_vanish_after_a_plain_puzzle(row):
    text = (TRAPS / row["file"]).read_text()
    for count in 1, 3:
        done = nonet(*row["arguments"].split(), stdin=lines(*[PUZZLE] * count) + text)
        found = done.stdout.splitlines()[count:]
        assert found
        check(row, found, done)
