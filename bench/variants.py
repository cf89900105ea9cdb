"""Times proving one solution of each variant in a file, on one thread, beside a peer.

The peer is a command line. It is given the file, prints the solutions, and ends its standard error
with "seconds S": its own time for setting up and searching, without starting and reading.
nonet's time is that of its whole process.
"""

import argparse
import math
import shlex
import subprocess
import sys
import time
from pathlib import Path


def run(command: list[str], expected: str) -> tuple[float, str]:
    """The seconds that a command took, and its standard error. A wrong answer ends the run."""
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    if done.stdout.split() != expected.split():
        sys.exit(f"{shlex.join(command)} gave a wrong answer")
    return seconds, done.stderr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path, help="NAME.jsonl, beside NAME.solutions")
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--peer", type=shlex.split, help="its command line")
    parser.add_argument("--runs", type=int, default=3, help="the best of so many counts")
    options = parser.parse_args()

    print(f"{'ms a puzzle':<16}{'nonet':>10}{'peer':>10}{'lead':>8}")
    for path in options.sets:
        expected = path.with_suffix(".solutions").read_text()
        each = 1000 / len(expected.split())
        own = [options.nonet, "solve", "-j", "1", str(path)]
        ours = theirs = math.inf
        for _ in range(options.runs):  # They take turns, so that noise falls on both alike.
            ours = min(ours, run(own, expected)[0])
            if options.peer:
                errors = run([*options.peer, str(path)], expected)[1]
                theirs = min(theirs, float(errors.split()[-1]))
        row = f"{path.stem:<16}{each * ours:>10.3f}"
        if options.peer:
            row += f"{each * theirs:>10.3f}{theirs / ours:>7.1f}x"
        print(row, flush=True)


if __name__ == "__main__":
    main()
