"""Times proofs of one solution on large grids, beside a SAT solver such as CaDiCaL.

The peer gets a head start. Its formulas are written beforehand, without the candidates that the
givens rule out; it is told the solution, and only shows that there is no other; and the time that
it takes to start is subtracted.
"""

import argparse
import itertools
import math
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

UNSATISFIABLE = 20


def formula(puzzle: str, solution: str) -> str:
    """In DIMACS: each open cell has one digit, each digit one place, and some cell differs."""
    side = math.isqrt(len(puzzle))
    rows = max(h for h in range(1, math.isqrt(side) + 1) if side % h == 0)

    def needs(cell: int, digit: int) -> list[tuple[str, int, int]]:
        row, column = divmod(cell, side)
        box = row // rows * rows + column // (side // rows)
        return [("cell", cell, 0), ("row", row, digit), ("col", column, digit), ("box", box, digit)]

    givens = [(cell, int(symbol, 36)) for cell, symbol in enumerate(puzzle) if symbol not in ".0"]
    met = {need for given in givens for need in needs(*given)}
    everything = itertools.product(range(len(puzzle)), range(1, side + 1))
    left = [candidate for candidate in everything if met.isdisjoint(needs(*candidate))]
    groups: dict[tuple[str, int, int], list[int]] = {}
    for variable, candidate in enumerate(left, 1):
        for need in needs(*candidate):
            groups.setdefault(need, []).append(variable)
    pairs = {pair for group in groups.values() for pair in itertools.combinations(group, 2)}
    other = [-i for i, (cell, digit) in enumerate(left, 1) if digit == int(solution[cell], 36)]
    clauses = [*groups.values(), *([-a, -b] for a, b in sorted(pairs)), other]
    lines = "".join(f"{' '.join(map(str, clause))} 0\n" for clause in clauses)
    return f"p cnf {len(left)} {len(clauses)}\n{lines}"


def seconds_of(command: list[str], status: int, runs: int) -> float:
    best = math.inf
    for _ in range(runs):
        start = time.perf_counter()
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode != status:
            raise SystemExit(f"{shlex.join(command)} did not prove one solution")
        best = min(best, time.perf_counter() - start)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="+", type=Path, help="puzzles of one size, each with FILE.solutions")
    add("--peer", required=True, help="a solver that takes a DIMACS file as its last argument")
    add("--nonet", default=str(Path(__file__).parents[1] / "build/nonet"), help="the program")
    add("--runs", type=int, default=3, help="the best of these counts (default: 3)")
    options = parser.parse_args()

    with tempfile.NamedTemporaryFile("w") as scratch:

        def peer_on(text: str) -> float:
            Path(scratch.name).write_text(text)
            command = [*shlex.split(options.peer), scratch.name]
            return seconds_of(command, UNSATISFIABLE, options.runs)

        start_up = min(peer_on("p cnf 0 1\n0\n") for _ in range(20))
        for file in options.files:
            puzzles = file.read_text().split()
            solutions = file.with_suffix(".solutions").read_text().split()
            check = ["check", "-j1", "--size", str(math.isqrt(len(puzzles[0]))), str(file)]
            ours = seconds_of([options.nonet, *check], 0, options.runs)
            texts = itertools.starmap(formula, zip(puzzles, solutions, strict=True))
            theirs = sum(peer_on(text) - start_up for text in texts)
            each = 1000 / len(puzzles)
            print(f"{file.stem}: {ours * each:.3f} ms, the peer {theirs * each:.3f} ms", end="")
            print(f", {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    main()
