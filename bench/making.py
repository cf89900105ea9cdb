"""Times `nonet generate` for other sizes and rules: one process and one thread for each puzzle."""

import argparse
import statistics
import subprocess

from clock import cpu_seconds

KINDS = ["--rules killer", "--rules jigsaw", "--rules diagonal", "--size 16"]
GRADED = [f"{kind} --difficulty {band}" for kind in KINDS for band in ("easy", "medium", "hard")]
LARGE = ["--size 25 --rules disjoint", "--size 25 --rules killer"]
LARGE += [f"--size {size} --rules nonconsecutive" for size in range(14, 26)]


def seconds_of(command: list[str]) -> float:
    start = cpu_seconds()
    if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return cpu_seconds() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--seeds", type=int, default=11, help="for each graded recipe")
    parser.add_argument("--large-seeds", type=int, default=1, help="for each large grid")
    options = parser.parse_args()

    print(f"{'seconds a puzzle':<42}{'median':>8}{'worst':>8}")
    for recipes, seeds in (GRADED, options.seeds), (LARGE, options.large_seeds):
        for recipe in recipes if seeds > 0 else []:
            command = [options.nonet, "generate", "-j", "1", *recipe.split(), "--seed"]
            times = [seconds_of([*command, str(seed + 1)]) for seed in range(seeds)]
            print(f"{recipe:<42}{statistics.median(times):>8.3f}{max(times):>8.3f}", flush=True)


if __name__ == "__main__":
    main()
