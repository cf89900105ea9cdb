"""A fast Sudoku engine.

A puzzle is a string in any layout that the command reads, a dict of f-puzzles JSON, a list of rows
or of cells, or a NumPy array of integers; 0 is a blank. Most functions also take many puzzles, as a
list or an array. Their options are those of the command, such as `size=6`, `rules=["diagonal"]` or
`threads=2`. Bad input raises ValueError, and giving up RuntimeError. The types are in __init__.pyi.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

from . import _core
from ._call import Call, Row, text_of, to_json
from ._results import Estimate, Rating, Solutions

__all__ = [
    "Estimate",
    "Rating",
    "Solutions",
    "canon",
    "check",
    "check_answers",
    "convert",
    "count",
    "explain",
    "generate",
    "hint",
    "minimize",
    "possible",
    "rate",
    "read",
    "run",
    "shuffle",
    "solve",
    "solve_all",
    "why",
]
__version__ = _core.VERSION


def run(job: str, puzzles: Any = (), *, strict: bool = True, **options: Any) -> Any:
    """Any job of the command: a dict for each result or, with `to`, the text that it prints.

    Unless `strict`, bad input and giving up are results like any other.
    """
    call = Call(job, puzzles, options)
    return call.run("text", strict=strict) if options.get("to") else call.rows(strict=strict)


def _call(job: str, puzzles: Any, options: dict[str, Any], **own: Any) -> Call:
    """For a function that gives one value for each puzzle, which some options would undo."""
    for name in options.keys() & {"to", "all", "possible", "answers", *own}:
        raise TypeError(f"{name} is an option of nonet.run({job!r}, ...), not of this function")
    return Call(job, puzzles, options | own)


def _found(call: Call, grids: Any) -> Any:
    """The grids for many puzzles. For one it is its grid, or None in place of an array of zeros."""
    if not call.single:
        return grids
    return grids[0] if call.array is None or grids.any() else None


def solve(puzzles: Any, **options: Any) -> Any:
    """The smallest solution, in the form of the puzzle, or None if there is none.

    A list of puzzles gives a list of these, and an array of them gives `Solutions`.
    """
    call = _call("solve", puzzles, options)
    if options.get("heat"):
        return call.each([row.get("heat") for row in call.rows()])
    if call.array is None or call.single:
        return _found(call, call.grids("solution"))
    grids, _, verdicts = call.into_arrays(grids=True, verdicts=True)
    return Solutions(grids, verdicts)


def solve_all(puzzle: Any, **options: Any) -> Iterator[Any]:
    """Every solution of one puzzle, smallest first. They are found as they are asked for."""
    page = {"all": True, "limit": 2, "after": None}
    call = _call("solve", puzzle, options, **page)
    if not call.single:
        raise ValueError("solve_all takes one puzzle")

    def solutions() -> list[str]:
        return [line for line in call.lines(lambda row: row.get("solution")) if line]

    def in_pages(lines: list[str]) -> Iterator[Any]:
        while lines:
            yield from (call.shaped(line, 0) for line in lines)
            call.options |= {"after": lines[-1], "limit": min(4 * len(lines), 4096)}
            lines = solutions()

    return in_pages(solutions())


def possible(puzzles: Any, **options: Any) -> Any:
    """For each cell the digits that it has in some solution, as pencil marks; or else None."""
    call = _call("solve", puzzles, options, possible=True)
    return call.each(call.lines(lambda row: row.get("marks")))


def check(puzzles: Any, **options: Any) -> Any:
    """The verdict: "unique", "multiple", "none", or "clash" if two givens conflict."""
    call = _call("check", puzzles, options)
    if call.array is not None:
        return call.each(call.into_arrays(verdicts=True)[2])
    return call.each(call.lines(lambda row: row["status"]))


def why(puzzles: Any, **options: Any) -> Any:
    """The reason for the verdict, as `nonet check --why` words it, or None if it is "unique"."""
    call = _call("check", puzzles, options, why=True)
    reasons = call.lines(lambda row: row.get("reason"))
    return call.each([None if reason == "unique" else reason for reason in reasons])


def check_answers(puzzles: Any, answers: Any, **options: Any) -> Any:
    """What is wrong with each answer, such as a model's reply, or None if it solves its puzzle."""
    call = _call("check", puzzles, options, answers=True)
    if call.single and not hasattr(answers, "__array__"):
        answered = [text_of(answers)]
    else:
        answered = Call("check", answers, options).puzzles
    if len(call.puzzles) != len(answered):
        raise ValueError(f"there are {len(call.puzzles)} puzzles but {len(answered)} answers")

    def fault(row: Row) -> Any:
        solved = row["status"] in ("unique", "multiple")
        return None if solved else row.get("reason", "the puzzle has no solution")

    return call.each([None if line == "unique" else line for line in call.lines(fault, answered)])


def count(puzzles: Any, limit: int | None = None, **options: Any) -> Any:
    """The number of solutions. A count that equals `limit` stopped there; 0 is no limit.

    If no limit is given, RuntimeError is raised at a million. With `estimate` it is an `Estimate`.
    """
    call = _call("count", puzzles, options, limit=limit)
    if options.get("estimate"):
        return call.each([_estimate_in(row, call) for row in call.rows()])
    if call.array is not None:
        counts = call.into_arrays(numbers=True)[1]
    else:
        counts = [int(line.rstrip("+")) for line in call.lines(lambda row: str(row["count"]))]
    if limit is None and _core.DEFAULT_LIMIT in counts:
        label = call.label(list(counts).index(_core.DEFAULT_LIMIT))
        least = f"{_core.DEFAULT_LIMIT:,}"
        raise RuntimeError(f"{label}there are {least} solutions or more; give a limit, or 0")
    return call.each(counts)


def _estimate_in(row: Row, call: Call) -> Estimate:
    if "estimate" not in row:
        least = f"{row['count']:,}"
        raise RuntimeError(f"{call.label(row['index'])}no estimate; there are {least} or more")
    return Estimate(row["estimate"], row["standard_error"])


def rate(puzzles: Any, **options: Any) -> Any:
    """The `Rating`, on the scale of Sudoku Explainer. Many puzzles give a list."""
    call = _call("rate", puzzles, options)
    fields = [{name: row[name] for name in Rating._fields if name in row} for row in call.rows()]
    return call.each([Rating(**known) for known in fields])


def explain(puzzle: Any, **options: Any) -> Any:
    """The steps that a person would take, as `nonet explain --to json` has them."""
    call = _call("explain", puzzle, options)
    if not call.single:
        raise ValueError("explain takes one puzzle")
    (row,) = call.rows()
    if row["status"] != "ok":
        raise ValueError(f"only a unique puzzle is explained; the verdict is {row['status']}")
    return row.get("steps", [])


def hint(positions: Any, **options: Any) -> Any:
    """A player's mistakes, or else the way to the next digit, as `nonet hint --to json` has them.

    A position is a puzzle, the text of a saved game, or a dict with "puzzle", "entries" and
    "marks". The last two may also be given as options. A list of positions gives a list.
    """
    call = _call("hint", positions, options)
    names = ("status", "steps", "mistakes", "text", "reason")
    return call.each([{name: row[name] for name in names if name in row} for row in call.rows()])


def minimize(puzzles: Any, **options: Any) -> Any:
    """The puzzle without the givens that it can spare, or None unless it has just one solution."""
    call = _call("minimize", puzzles, options)
    return _found(call, call.grids("result"))


def canon(puzzles: Any, **options: Any) -> Any:
    """The minlex form. With `dedupe`, it is instead the puzzles that are first of their class."""
    call = _call("canon", puzzles, options)
    if options.get("dedupe"):
        kept = [row["index"] for row in call.rows()]
        return [call.items[i] for i in kept] if call.array is None else call.array[kept]
    forms = call.grids("result")
    return forms[0] if call.single else forms


def shuffle(puzzles: Any, *, copies: int | None = None, **options: Any) -> Any:
    """A random equivalent of each puzzle or, in a list or an array, `copies` of each in a row."""
    call = _call("shuffle", puzzles, options, copies=copies)
    grids = call.grids("result", copies or 1)
    return grids[0] if call.single and copies is None else grids


def convert(puzzles: Any, to: str = "line", **options: Any) -> Any:
    """The text that `nonet convert` prints for the puzzles, in a layout such as "svg" or "link"."""
    return run("convert", puzzles, to=to, **options)


def generate(n: int | None = None, **options: Any) -> Any:
    """A new puzzle with one solution, or a list of `n`: the seed's series, from index `start`.

    `givens` and `rating` are a number or a pair (least, most), with None for an open end.
    """
    lines = _call("generate", (), options, number=n).run("text").splitlines()
    return lines[0] if n is None else lines


def read(
    path: str | os.PathLike[str],
    *,
    strict: bool = True,
    columns: str | int | Sequence[str | int] | None = None,
    keep_columns: bool = False,
    **options: Any,
) -> Any:
    """The puzzles of any file that the command reads, each as one line.

    A bad record raises ValueError with its place or, unless `strict`, is None in the list.
    `columns` picks the puzzle's column, or that and the answer's, by name or by number from 1. With
    `keep_columns` each record is a dict: the input's columns, and then the line as `puzzle`.
    """
    os.stat(path)  # The reader would take a name that is no file for a puzzle.
    name = os.fsencode(path)
    if isinstance(columns, tuple | list):
        columns = ",".join('"' + str(column).replace('"', '""') + '"' for column in columns)
    options |= {"columns": columns, "keep_columns": bool(keep_columns), "to": "json"}
    records = _core.read(b"./-" if name == b"-" else name, to_json(options), bool(strict))
    return [_with_columns(*record) for record in records] if keep_columns else records


def _with_columns(puzzle: str | None, fields: list[tuple[str, str, bool]]) -> Row:
    """A record's own columns, and its puzzle under a name that none of them has."""
    values = {name: json.loads(value) if is_json else value for name, value, is_json in fields}
    name = "puzzle"
    while name in values:
        name = "nonet_" + name
    return {**values, name: puzzle}
