"""Carries puzzles and options to the extension, and results back in the form of the puzzles."""

from __future__ import annotations

import json
import math
import operator
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import Any

from . import _core

Row = dict[str, Any]

_MOST_THREADS = 1024
_ERRORS = {1: RuntimeError, 2: ValueError}


def _plain(value: Any) -> Any:
    """Something that JSON can hold, for a value of NumPy's or any iterable."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable):
        return dict(value) if isinstance(value, Mapping) else list(value)
    return repr(value)


to_json = json.JSONEncoder(default=_plain, separators=(",", ":")).encode


def _rounded(value: Any) -> Any:
    """2.4 for 2.3 + 0.1, which is a little less."""
    if isinstance(value, tuple | list):
        return [_rounded(part) for part in value]
    return round(value, 5) if isinstance(value, float) else value


def _is_list(value: Any) -> bool:
    is_sequence = isinstance(value, Sequence) and not isinstance(value, str | bytes)
    return is_sequence or getattr(value, "ndim", 0) > 0


def text_of(puzzle: Any) -> str:
    """A list gets a key, so that it is read as one grid whatever is wrong with it."""
    if isinstance(puzzle, str):
        return puzzle
    return to_json({"puzzle": puzzle} if _is_list(puzzle) else puzzle)


def _is_cell(value: Any) -> bool:
    return len(value) == 1 if isinstance(value, str) else hasattr(value, "__float__")


def _is_one_puzzle(items: list[Any], cells: int) -> bool:
    """Whether the list starts with a cell or a row, and not with a whole puzzle."""
    if not items:
        return False
    first = items[0]
    if _is_list(first):
        return len(first) not in (0, cells) and not _is_list(first[0])
    return _is_cell(first) and not any(isinstance(item, str) and len(item) > 1 for item in items)


class Call:
    """A job with its puzzles, which are in `array` if they came as one, and else in `items`."""

    def __init__(self, job: str, given: Any, options: dict[str, Any]) -> None:
        self._job = job
        self.options = options
        self._side = operator.index(options.get("size") or 9)
        self._numpy: Any = sys.modules.get("numpy")  # Whoever has an array has imported it.
        self.array: Any = None
        self.items: list[Any] = []
        if self._numpy and hasattr(given, "__array__") and not isinstance(given, str):
            given = self._numpy.asanyarray(given)  # Such as a table of pandas.
            if given.dtype.kind not in "OUT":
                self._take_array(given)
                return
        if isinstance(given, bytes | Set) or not isinstance(given, Iterable):
            raise TypeError(f"puzzles are strings, lists or arrays, not {type(given).__name__}")
        items = given if isinstance(given, str | Mapping) else list(given)
        self.single = not isinstance(items, list) or _is_one_puzzle(items, self._side**2)
        self.items = [items] if self.single else list(items)
        self._all_text = set(map(type, self.items)) == {str}
        self.puzzles: Any = self.items if self._all_text else list(map(text_of, self.items))

    def _take_array(self, given: Any) -> None:
        if given.dtype.kind not in "iu":
            raise ValueError(f"an array of puzzles must hold integers, not {given.dtype}")
        side = self._side
        shapes = ((side**2,), (side, side))
        self.single = given.shape in shapes
        if not self.single and given.shape[1:] not in shapes:
            wanted = f"(n, {side**2}) or (n, {side}, {side})"
            raise ValueError(f"puzzles of size {side} have the shape {wanted}, not {given.shape}")
        if hasattr(given, "filled"):
            given = given.filled(0)  # A masked cell is a blank.
        if not (given.dtype.isnative and given.flags.aligned):
            given = given.astype(given.dtype.newbyteorder("="))
        self.array = self.puzzles = given[None] if self.single else given

    def run(self, into: Any, *, strict: bool = True, answers: Any = None) -> str:
        options = {name: _rounded(value) for name, value in self.options.items()}
        threads = options.pop("threads", None)
        if threads is not None and not 1 <= operator.index(threads) <= _MOST_THREADS:
            raise ValueError(f"threads takes a whole number from 1 to {_MOST_THREADS}")
        text, notices = _core.run(
            self._job, to_json(options), threads or 0, self.puzzles, answers, strict, into
        )
        for index, kind, message in notices:
            if kind == 0:
                warnings.warn(self.label(index) + message, stacklevel=_depth_in_package())
            elif strict:
                raise _ERRORS[kind](self.label(index) + message)
        return text

    def label(self, index: int) -> str:
        return "" if self.single or len(self.puzzles) == 0 else f"puzzle {index}: "

    def rows(self, *, strict: bool = True) -> list[Row]:
        rows: list[Row] = json.loads(f"[{self.run('rows', strict=strict)[:-1]}]".replace("\n", ","))
        return rows

    def lines(self, pick: Callable[[Row], Any], answers: Any = None) -> list[Any]:
        """For each result the line that the command prints or, if there is more to it, a `pick`."""
        text = self.run("lines", answers=answers)
        lines = text.splitlines()
        if "{" not in text:
            return lines
        return [pick(json.loads(line)) if line[0] == "{" else line for line in lines]

    def each(self, results: Any) -> Any:
        """One result for one puzzle, and else all of them."""
        if not self.single:
            return results
        return results[0] if isinstance(results, list) else results.item()

    def into_arrays(
        self, *, grids: bool = False, numbers: bool = False, verdicts: bool = False, copies: int = 1
    ) -> tuple[Any, Any, Any]:
        """Those of the three that are wanted. It is for puzzles that came as an array."""
        size, zeros = len(self.array) * copies, self._numpy.zeros
        cells = zeros((size, *self.array.shape[1:]), "B") if grids else None
        counts = zeros(size, "Q") if numbers else None
        codes = zeros(size, "B") if verdicts else None
        self.run((cells, counts, codes, copies))
        words = self._numpy.array(_core.VERDICTS, object).take(codes) if verdicts else None
        return cells, counts, words

    def grids(self, column: str, copies: int = 1) -> Any:
        """A column's grids, each in the form of its puzzle. A missing one is None, or all 0."""
        if self.array is not None:
            return self.into_arrays(grids=True, copies=copies)[0]
        lines = self.lines(lambda row: row.get(column))
        if self._all_text:
            return lines
        return [self.shaped(line, i // copies) for i, line in enumerate(lines)]

    def shaped(self, line: str | None, index: int) -> Any:
        """A grid in the form of one of the puzzles."""
        like = self.items[index] if self.array is None else self.array[index]
        if line is None or isinstance(like, str | Mapping):
            return line
        cells = [int(symbol, 36) for symbol in line.replace(".", "0")]
        if self.array is not None:
            return self._numpy.array(cells, "B").reshape(like.shape)
        side = math.isqrt(len(cells))
        rows = [cells[i : i + side] for i in range(0, len(cells), side)]
        return rows if len(like) == side else cells


def _depth_in_package() -> int:
    """The `stacklevel` of the user's own line, for a warning from the function that calls this."""
    depth = 1
    while sys._getframe(depth).f_globals.get("__package__") == __package__:
        depth += 1
    return depth
