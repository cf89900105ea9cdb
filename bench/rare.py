"""Times exact counts, uniform grids and rare puzzles, in CPU seconds on one thread."""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from clock import cpu_seconds

ROOT = Path(__file__).parents[1]


def run(program: str, *words: str) -> tuple[float, str]:
    start = cpu_seconds()
    done = subprocess.run([program, *words, "-j1"], capture_output=True, text=True, check=True)
    return cpu_seconds() - start, done.stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nonet", default=str(ROOT / "build/nonet"), help="the program")
    parser.add_argument("--before", help="another build, to compare drawing with")
    parser.add_argument("--seeds", type=int, default=5, help="for each walk (default: 5)")
    options = parser.parse_args()

    for row in (ROOT / "tests/search/sparse-counts.tsv").read_text().splitlines()[1:]:
        puzzle, expected, _ = row.split("\t")
        seconds, printed = run(options.nonet, "count", "--limit=0", puzzle)
        if printed != expected:
            sys.exit(f"{printed} is wrong for {puzzle}")
        print(f"count, {81 - puzzle.count('.')} givens, {expected}: {seconds:.2f} s")

    for recipe in ["--solved", "-n300000"], ["-n100000"]:
        for program in filter(None, [options.nonet, options.before]):
            seconds, _ = run(program, "generate", "--seed=1", *recipe)
            print(f"{program} generate {' '.join(recipe)}: {seconds:.2f} s")

    for rare in ("--givens=18", "--rating=10..") if options.seeds > 0 else ():
        times = [
            run(options.nonet, "generate", rare, f"--seed={seed}")[0]
            for seed in range(1, options.seeds + 1)
        ]
        print(f"generate {rare}: median {statistics.median(times):.1f} s, most {max(times):.1f} s")


if __name__ == "__main__":
    main()
