"""A fast Sudoku engine.

A puzzle is a string in any layout that the command line reads, a list of 9 rows or of 81 cells, or
a NumPy array of integers; 0 is a blank. Most functions also take many puzzles, as a list or as an
array of shape (n, 81) or (n, 9, 9), and then work on `threads` threads: by default on all cores.
A link or f-puzzles JSON is a puzzle too, and `size`, `rules` and `budget` are as in the command.
Bad input raises ValueError. The types of the functions are in __init__.pyi.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from typing import Any

from . import _core, _inputs, _options, _tables, _variants
from ._results import Rating, Solutions

__all__ = [
    "Rating",
    "Solutions",
    "canon",
    "check",
    "check_answers",
    "count",
    "explain",
    "generate",
    "hint",
    "minimize",
    "possible",
    "rate",
    "read",
    "shuffle",
    "solve",
    "solve_all",
    "why",
]
__version__ = _core.VERSION


def solve(
    puzzles: Any,
    *,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """The smallest solution, in the form of the puzzle, or None if there is none.

    A list of puzzles gives a list of these, and an array of them gives `Solutions`.
    """
    options = _variants.Options(size, rules, budget, threads)
    if options.apply_to(puzzles):
        return options.ask("solve", puzzles)
    given = _inputs.take(puzzles)
    cells, codes = given.new_grids(), given.new_numbers("B")
    _core.solve(given.puzzles, _options.threads(threads), cells, codes)
    if isinstance(given, _inputs.Arrayed) and not given.single:
        return Solutions(cells, given.verdicts(codes))
    return given.grids_found(cells)


def solve_all(puzzle: Any) -> Iterator[Any]:
    """Every solution of one puzzle, smallest first. They are found as they are asked for."""
    given = _inputs.take_one(puzzle, "solve_all")

    def in_stretches() -> Iterator[Any]:
        last, wanted = None, 2
        while lines := _core.solutions(given.puzzles, last, wanted):
            yield from map(given.grid_of, lines)
            last, wanted = lines[-1], min(4 * wanted, 4096)

    return in_stretches()


def check(
    puzzles: Any,
    *,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """The verdict: "unique", "multiple", "none", or "clash" if two givens conflict."""
    options = _variants.Options(size, rules, budget, threads)
    if options.apply_to(puzzles):
        return options.ask("check", puzzles)
    given = _inputs.take(puzzles)
    codes = given.new_numbers("B")
    _core.check(given.puzzles, _options.threads(threads), codes)
    return given.verdicts(codes)


def why(
    puzzles: Any,
    *,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """The reason for the verdict, as `nonet check --why` words it, or None if it is "unique"."""
    options = _variants.Options(size, rules, budget, threads)
    if options.apply_to(puzzles):
        return options.ask("why", puzzles)
    given = _inputs.take(puzzles)
    reasons = [reason or None for reason in _core.reasons(given.puzzles, _options.threads(threads))]
    return reasons[0] if given.single else reasons


def check_answers(puzzles: Any, answers: Any, *, threads: int | None = None) -> Any:
    """What is wrong with the answer to each puzzle, or None if it solves the puzzle."""
    given, answered = _inputs.take(puzzles), _inputs.take(answers)
    if given.size != answered.size:
        raise ValueError(f"there are {given.size} puzzles but {answered.size} answers")
    faults = _core.faults(given.puzzles, answered.puzzles, _options.threads(threads))
    return (faults[0] or None) if given.single else [fault or None for fault in faults]


def count(
    puzzles: Any,
    limit: int = _core.DEFAULT_LIMIT,
    *,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """The number of solutions. A count that equals `limit` stopped there; 0 is no limit."""
    options = _variants.Options(size, rules, budget, threads)
    if options.apply_to(puzzles):
        return options.ask("count", puzzles, limit)
    given = _inputs.take(puzzles)
    counts = given.new_numbers("Q")
    _core.count(given.puzzles, _options.whole("limit", limit), _options.threads(threads), counts)
    return given.each(counts)


def possible(
    puzzles: Any,
    *,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """For each cell the digits that it has in some solution, as pencil marks; or else None."""
    return _variants.Options(size, rules, budget, threads).ask("possible", puzzles)


def rate(puzzles: Any, *, nested: bool = False, threads: int | None = None) -> Any:
    """The `Rating`, on the scale of Sudoku Explainer. Many puzzles give a list.

    With `nested`, it goes on through nested chains: an exact rating in place of a lower bound.
    """
    given = _inputs.take(puzzles)
    rows = _core.rate(given.puzzles, _options.threads(threads), bool(nested))
    ratings = [Rating(*fields) for fields in rows]
    return ratings[0] if given.single else ratings


def explain(
    puzzle: Any,
    *,
    hint: bool = False,
    style: str = "explainer",
    nested: bool = False,
    threads: int | None = None,
) -> Any:
    """The steps that a person would take, as `nonet explain --to json` has them.

    With `hint`, they go only as far as the next digit. With `nested`, nested chains take the
    place of trials, and are sought on `threads`. The puzzle must have exactly one solution.
    """
    given = _inputs.take_one(puzzle, "explain")
    steps = _core.explain(
        given.puzzles, bool(hint), _options.style(style), bool(nested), _options.threads(threads)
    )
    return json.loads(steps)


def hint(
    positions: Any,
    *,
    entries: Any = None,
    marks: str | None = None,
    level: int = 3,
    style: str = "players",
) -> Any:
    """A player's mistakes, or else the way to the next digit, as `nonet hint --to json` has them.

    A position is a puzzle, the text of a saved game, or a dict with "puzzle", "entries" and
    "marks". The last two may also be given as arguments. A list of positions gives a list.
    """
    level, code = _options.whole("level", level, 1, 3), _options.style(style)
    written = {"entries": entries, "marks": marks}
    texts, single = _inputs.positions(
        positions, {k: v for k, v in written.items() if v is not None}
    )
    hints = [json.loads(_core.hint(text, level, code)) for text in texts]
    return hints[0] if single else hints


def minimize(puzzles: Any, *, seed: int | None = None, threads: int | None = None) -> Any:
    """The puzzle without the givens that it can spare, or None unless it has just one solution.

    Givens are tried in one fixed order, or in one drawn from `seed`. In an array, None is all 0.
    """
    given = _inputs.take(puzzles)
    cells = given.new_grids()
    seed = None if seed is None else _options.seed(seed)
    _core.minimize(given.puzzles, seed, _options.threads(threads), cells)
    return given.grids_found(cells)


def canon(puzzles: Any, *, threads: int | None = None) -> Any:
    """The minlex form. Two puzzles are equivalent exactly if their forms are equal."""
    given = _inputs.take(puzzles)
    cells = given.new_grids()
    _core.canon(given.puzzles, _options.threads(threads), cells)
    return given.grids(cells)


def shuffle(puzzles: Any, *, seed: int | None = None, threads: int | None = None) -> Any:
    """A random equivalent. The transformation depends on the seed and the puzzle's index alone."""
    given = _inputs.take(puzzles)
    seed, threads = _options.seed(seed), _options.threads(threads)
    if isinstance(given, _inputs.Listed):
        return given.shaped(_core.shuffle_text(given.puzzles, seed, i) for i in range(given.size))
    cells = given.new_grids()
    _core.shuffle_grids(given.puzzles, seed, threads, cells)
    return cells


def generate(
    n: int | None = None,
    *,
    seed: int | None = None,
    symmetry: str = "none",
    givens: Any = None,
    difficulty: str | None = None,
    rating: Any = None,
    technique: str | None = None,
    effort: int = _core.DEFAULT_EFFORT,
    solved: bool = False,
    start: int = 0,
    size: int | None = None,
    rules: Any = (),
    budget: int = 0,
    threads: int | None = None,
) -> Any:
    """A new puzzle with one solution, or a list of `n`: the seed's series, from index `start`.

    `givens` and `rating` are a number or a pair (least, most), with None for an open end. If
    `effort` candidates do not give a puzzle, RuntimeError is raised. `solved` asks for full grids.
    `technique`, such as "x-wing", is the hardest step in the players' style.
    """
    if solved and (symmetry, givens, difficulty, rating, technique) != ("none", *[None] * 4):
        raise ValueError("full grids have no symmetry, givens, difficulty, rating or technique")
    if size not in (None, 9) or rules:
        if (givens, difficulty, rating, technique) != (None,) * 4:
            raise ValueError("givens, difficulty, rating and technique are for classic puzzles")
        options = _variants.Options(size, rules, budget, threads)
        made = options.generate(1 if n is None else n, seed, start, symmetry, solved)
        return made[0] if n is None else made
    recipe = _options.recipe(seed, symmetry, givens, difficulty, rating, effort, technique)
    cells = bytearray(_inputs.CELLS * (1 if n is None else _options.whole("n", n)))
    start = _options.whole("start", start)
    _core.generate(recipe, bool(solved), start, _options.threads(threads), cells)
    lines = _inputs.lines_of(cells)
    return lines[0] if n is None else lines


def read(
    path: str | os.PathLike[str],
    *,
    strict: bool = True,
    columns: _tables.Columns | None = None,
    keep_columns: bool = False,
) -> Any:
    """The puzzles of any file that the command line reads, each as one line.

    A bad record raises ValueError with its place or, unless `strict`, is None in the list.
    `columns` picks the puzzle's column, or that and the answer's, by name or by number from 1. With
    `keep_columns` each record is a dict: the input's columns, and then the line as `puzzle`.
    """
    os.stat(path)  # The reader would take a name that is no file for a puzzle.
    name = os.fsencode(path)
    choice = None if columns is None else _tables.choice(columns)
    puzzles, rows = _core.read(
        b"./-" if name == b"-" else name, bool(strict), choice, bool(keep_columns)
    )
    return list(map(_tables.row, rows, puzzles)) if keep_columns else puzzles
