"""Times `nonet rate --nested` and another rater on one thread, and counts their differences."""

import argparse
import json
import re
import shlex
import subprocess
import time
from pathlib import Path

Ratings = list[list[float]]


def timed(command: list[str], puzzles: list[str]) -> tuple[float, list[str]]:
    start = time.perf_counter()
    text = "".join(f"{puzzle}\n" for puzzle in puzzles)
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True)
    return time.perf_counter() - start, done.stdout.splitlines()


def by_nonet(program: str, puzzles: list[str]) -> tuple[float, Ratings]:
    seconds, rows = timed([program, "rate", "--nested", "-j", "1", "--to", "json"], puzzles)
    names = ("rating", "first_placement", "first_step")
    return seconds, [[json.loads(row)[name] for name in names] for row in rows]


def by_peer(command: str, puzzles: list[str]) -> tuple[float, Ratings]:
    seconds, rows = timed(shlex.split(command), puzzles)
    return seconds, [list(map(float, re.findall(r"\b\d\d?\.\d\b", row)[-3:])) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="+", type=Path, help="sets with a puzzle at the start of each line")
    add("--peer", metavar="COMMAND", help="reads puzzles, and ends a line for each with ER/EP/ED")
    add("--nonet", default=str(Path(__file__).parents[1] / "build/nonet"), help="the program")
    arguments = parser.parse_args()
    for file in arguments.files:
        puzzles = [line[:81] for line in file.read_text().splitlines() if line.strip()]
        seconds, ratings = by_nonet(arguments.nonet, puzzles)
        line = f"{file.stem}: {len(puzzles)} puzzles, nonet {seconds / len(puzzles):.3f} s each"
        if arguments.peer:
            peer_seconds, theirs = by_peer(arguments.peer, puzzles)
            different = sum(a != b for a, b in zip(ratings, theirs, strict=True))
            line += f", peer {peer_seconds / len(puzzles):.3f} s"
            line += f", peer / nonet {peer_seconds / seconds:.1f}, {different} rated differently"
        print(line, flush=True)


if __name__ == "__main__":
    main()
