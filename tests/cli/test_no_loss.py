"""Whatever could be a puzzle is read or reported."""

import csv

import pytest
from support import ROOT, nonet

SAMPLES = ROOT / "tests" / "reading"
EXPECTED = list(csv.DictReader((SAMPLES / "expected.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_a_sample_gives_what_is_expected(row):
    result = nonet("convert", "--to", "line", row["file"], cwd=SAMPLES)
    if row["want"] == "refuse" or (row["want"] == "either" and result.returncode != 0):
        assert result.returncode == 2
        assert result.stderr.startswith(f"{row['file']}:")
        assert row["word"] in result.stderr.removeprefix(row["file"])
    else:
        assert result.stdout.split() == row["puzzles"].split()
        assert result.returncode == (2 if row["want"] == "rows" else 0)
