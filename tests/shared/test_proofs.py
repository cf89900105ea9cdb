"""The proof checker on the rated puzzles, and how many chains each style takes for them."""

import subprocess
from pathlib import Path

from support import NONET, ROOT

CHECKER = Path(NONET).parent / "tests" / "check_proofs"
RATED = (ROOT.parent / "shared" / "puzzles" / "rated.txt").read_text().splitlines()


def chains_by_style(lines):
    run = subprocess.run(
        [CHECKER], input="\n".join(lines), capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout
    tallies = [line.split() for line in run.stdout.splitlines()]
    assert all(int(steps) > 40 * len(lines) for _, steps, _ in tallies)
    return {style: int(chains) for style, _, chains in tallies}


def is_middling(line):
    return 6.5 <= float(line.split()[1]) <= 7.9


def test_the_players_style_takes_few_chains():
    chains = chains_by_style([line for line in RATED if is_middling(line)])
    assert 0 < chains["players"] <= 0.4 * chains["explainer"]


def test_every_other_step_is_proved():
    chains = chains_by_style([line for line in RATED if not is_middling(line)])
    assert chains["players"] < chains["explainer"]
