"""Times the questions that a setter asks, for each f-puzzles line of a file, on one thread.

A time is the CPU time of a whole process. --why is asked once a clue is spoilt, and --estimate of a
half-set puzzle: one with no givens and every other clue. --possible is asked without the last clue.
"""

import argparse
import json
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from clock import cpu_seconds

Puzzle = dict[str, Any]
NO_CLUES = {
    "grid",
    "negative",
    "solution",
    "line",
    "rectangle",
    "circle",
    "text",
    "cage",
    "disabledlogic",
    "truecandidatesoptions",
}


def clue_lists(puzzle: Puzzle) -> list[list[Any]]:
    lists = (value for key, value in puzzle.items() if key not in NO_CLUES)
    return [value for value in lists if isinstance(value, list) and value]


def spoil(puzzle: Puzzle, solution: str) -> None:
    """Raises the first clue that has a number, or else gives a wrong digit in the middle."""
    for clues in clue_lists(puzzle):
        if str(clues[0].get("value")).isdigit():
            clues[0]["value"] = str(int(clues[0]["value"]) + 1)
            return
    size = puzzle["size"]
    middle = size // 2
    digit = int(solution[middle * size + middle], 36)
    puzzle["grid"][middle][middle] |= {"value": digit % size + 1, "given": True}


def drop_last(puzzle: Puzzle, _solution: str) -> None:
    for clues in clue_lists(puzzle)[-1:]:
        clues.pop()


def halve(puzzle: Puzzle, _solution: str) -> None:
    for row in puzzle["grid"]:
        for cell in row:
            cell.pop("value", None)
            cell.pop("given", None)
    for clues in clue_lists(puzzle):
        del clues[1::2]


QUESTIONS: dict[str, tuple[str, Callable[[Puzzle, str], None]]] = {
    "spare": ("check", lambda _puzzle, _solution: None),
    "why": ("check", spoil),
    "possible": ("solve", drop_last),
    "estimate": ("count", halve),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="NAME.jsonl, beside NAME.solutions")
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--only", nargs="+", choices=QUESTIONS, default=list(QUESTIONS))
    parser.add_argument("--every", type=int, default=1, help="take every Nth puzzle")
    parser.add_argument("--budget", default="2000000", help="the guesses for one question")
    options = parser.parse_args()
    solutions = options.set.with_suffix(".solutions").read_text().split()
    puzzles = list(zip(options.set.read_text().splitlines(), solutions, strict=True))

    print(f"{'seconds':<10}{'median':>8}{'90%':>8}{'worst':>8}{'gave up':>9}{'worst error':>13}")
    for question in options.only:
        job, change = QUESTIONS[question]
        command = [options.nonet, job, f"--{question}", "--budget", options.budget]
        command += ["--ignore-prose", "-j", "1", "--to", "json"]
        times, rows = [], []
        for line, solution in puzzles[:: options.every]:
            puzzle = json.loads(line)
            change(puzzle, solution)
            start = cpu_seconds()
            text = json.dumps(puzzle)
            done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
            times.append(cpu_seconds() - start)
            rows.append(json.loads(done.stdout))
        figures = statistics.median(times), sorted(times)[len(times) * 9 // 10], max(times)
        gave_up = sum(row["status"] == "gave up" for row in rows)
        errors = [row["standard_error"] / row["estimate"] for row in rows if row.get("estimate")]
        report = f"{question:<10}{''.join(f'{figure:8.3f}' for figure in figures)}{gave_up:>9}"
        print(report + (f"{max(errors):>13.1%}" if errors else ""), flush=True)


if __name__ == "__main__":
    main()
