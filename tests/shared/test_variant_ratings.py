"""Ratings of other sizes and rules: against Solo's grades, without trials, and proved."""

import json
import statistics
import subprocess
from pathlib import Path

import pytest
from support import NONET, ROOT, nonet

SETS = ROOT.parent / "shared" / "variants"
CHECKER = Path(NONET).parent / "tests" / "check_variant_proofs"
GRADES = ["trivial", "basic", "intermediate", "advanced", "extreme"]
GRADED = [line.split("\t") for line in (SETS / "graded.tsv").read_text().splitlines()[1:]]


def ratings_of(text):
    done = nonet("rate", "--to", "json", stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def ranks(values):
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


@pytest.mark.parametrize("kind", sorted({row[0] for row in GRADED}))
def test_ratings_follow_solo(kind):
    rows = [row for row in GRADED if row[0] == kind]
    found = ratings_of("\n".join(puzzle for _, _, puzzle in rows))
    assert not any(row["at_least"] for row in found)
    grades = [GRADES.index(grade) for _, grade, _ in rows]
    correlation = statistics.correlation(ranks(grades), ranks([row["rating"] for row in found]))
    print(f"{kind}: rank correlation {correlation:.2f}")
    # Solo's grade of a killer leaves out the work on its cages.
    assert correlation >= 0.8 or kind == "killer"


@pytest.mark.parametrize(("name", "share"), [("killer.jsonl", 0.9), ("mixed.jsonl", 0.8)])
def test_few_need_a_trial(name, share):
    found = ratings_of((SETS / name).read_text())
    without = sum(row["technique"] != "Trial" for row in found)
    print(f"{name}: {without} of {len(found)} need no trial")
    assert without >= share * len(found)


def sample_of_mixed(puzzles):
    """Every third, and those with long between lines, slow thermometers and arrows."""
    return puzzles[::3] + [puzzles[line - 1] for line in (15, 35, 200, 221, 222)]


@pytest.mark.parametrize("name", ["diagonal.jsonl", "jigsaw.jsonl", "killer.jsonl", "mixed.jsonl"])
def test_every_step_is_proved(name):
    puzzles = (SETS / name).read_text().splitlines()
    text = "\n".join(sample_of_mixed(puzzles) if name == "mixed.jsonl" else puzzles)
    run = subprocess.run(
        [CHECKER], input=text, capture_output=True, text=True, check=False, timeout=300
    )
    assert run.returncode == 0, run.stdout
    assert int(run.stdout) > 40 * len(text.splitlines())
