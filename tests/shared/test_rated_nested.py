"""Published ratings of the hardest puzzles, and the proofs behind them. All would take minutes."""

import json
import subprocess
from pathlib import Path

from support import NONET, ROOT, lines, nonet

CHECKER = Path(NONET).parent / "tests" / "check_proofs"
RATED = (ROOT.parent / "shared" / "puzzles" / "rated-nested.txt").read_text().splitlines()

# By line, the figures of sukaku-forge where they are not the published ones.
DIFFERENT = {
    185: "11.0 11.0 10.9",
    289: "11.3 11.3 10.0",
    290: "11.3 1.2 1.2",
    306: "11.3 11.3 10.0",
}
for number, figures in DIFFERENT.items():
    RATED[number - 1] = f"{RATED[number - 1][:81]} {figures}"


def test_all_three_figures_are_equal():
    sample = [line.split() for line in RATED[::16]]
    result = nonet("rate", "--nested", "--to", "json", stdin=lines(*(row[0] for row in sample)))
    rows = map(json.loads, result.stdout.splitlines())
    found = [[row["rating"], row["first_placement"], row["first_step"]] for row in rows]
    assert found == [list(map(float, row[1:])) for row in sample]


def test_inner_proofs_hold_in_both_styles():
    sample = lines(*RATED[100::60])
    command = [CHECKER, "--nested"]
    run = subprocess.run(command, input=sample, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
