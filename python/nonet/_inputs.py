"""Takes puzzles in whatever form they come, and gives answers back in the same form."""

from __future__ import annotations

import array
import json
import operator
import sys
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from . import _core

CELLS = 81
_TO_LINE = bytes.maketrans(bytes(range(10)), b".123456789")


def lines_of(cells: bytearray) -> list[str]:
    """Each 81 bytes as a line, with a dot for a blank."""
    text = cells.translate(_TO_LINE).decode()
    return [text[i : i + CELLS] for i in range(0, len(text), CELLS)]


def _is_array(value: object) -> bool:
    # Nobody has an array without having imported NumPy, so it need not be imported here.
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def _is_list(value: Any) -> bool:
    if _is_array(value):
        return bool(value.ndim > 0)
    return isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray)


def _is_meant_as_cell(value: Any) -> bool:
    return len(value) == 1 if isinstance(value, str) else not _is_list(value)


def is_one_puzzle(items: Sequence[Any], cells: int = CELLS) -> bool:
    """Whether the list starts with a cell or a row, and not with a whole puzzle."""
    if not items:
        return False
    first = items[0]
    if _is_list(first):
        return len(first) == 0 or (_is_meant_as_cell(first[0]) and len(first) != cells)
    return _is_meant_as_cell(first) and not any(isinstance(x, str) and len(x) > 1 for x in items)


def _cells_of(puzzle: Any) -> Sequence[Any]:
    if not _is_list(puzzle):
        raise ValueError(f"{puzzle!r:.40} is neither a string nor a list of cells")
    if len(puzzle) == CELLS:
        return list(puzzle)
    if len(puzzle) != 9:
        raise ValueError(f"a puzzle has 9 rows or 81 cells, not {len(puzzle)}")
    for number, row in enumerate(puzzle, 1):
        if not _is_list(row) or len(row) != 9:
            raise ValueError(f"row {number} is not a list of 9 cells")
    return [cell for row in puzzle for cell in row]


def _text_of(puzzle: Any, label: str) -> str:
    if isinstance(puzzle, str):
        return puzzle
    try:
        cells = _cells_of(puzzle)
    except ValueError as error:
        raise ValueError(f"{label}{error}") from None
    for i, cell in enumerate(cells):
        if not hasattr(cell, "__index__") or not 0 <= cell <= 9:
            place = f"{label}r{i // 9 + 1}c{i % 9 + 1}"
            raise ValueError(f"{place} holds {cell!r}, but a cell is an integer from 0 to 9")
    return "".join(str(operator.index(cell)) for cell in cells)


class Listed:
    """One puzzle or several, each a string or a list of cells or of rows."""

    def __init__(self, given: Any) -> None:
        if isinstance(given, bytes | Mapping | Set) or not isinstance(given, Iterable):
            raise TypeError(f"puzzles are strings, lists or arrays, not {type(given).__name__}")
        items = given if isinstance(given, str) else list(given)
        self.single = isinstance(items, str) or is_one_puzzle(items)
        self._items = [items] if self.single else items
        self.size = len(self._items)
        texts = [
            _text_of(item, "" if self.single else f"puzzle {i}: ")
            for i, item in enumerate(self._items)
        ]
        self.puzzles = _core.Puzzles(texts, not self.single)

    def new_grids(self) -> Any:
        return bytearray(self.size * CELLS)

    def new_numbers(self, typecode: str) -> Any:
        return array.array(typecode, [0]) * self.size

    def each(self, answers: Iterable[Any]) -> Any:
        return next(iter(answers)) if self.single else list(answers)

    def verdicts(self, codes: Any) -> Any:
        return self.each(_core.VERDICTS[code] for code in codes)

    def grids(self, cells: Any) -> Any:
        return self.shaped(lines_of(cells))

    def grids_found(self, cells: Any) -> Any:
        """The same, with None for a blank grid."""
        return self.shaped(line if line.strip(".") else None for line in lines_of(cells))

    def grid_of(self, line: str) -> Any:
        return self.shaped([line])

    def shaped(self, lines: Iterable[str | None]) -> Any:
        """Each line in the form of the puzzle that it answers."""
        return self.each(map(self._shaped_like, self._items, lines))

    @staticmethod
    def _shaped_like(puzzle: Any, line: str | None) -> Any:
        if line is None or isinstance(puzzle, str):
            return line
        cells = [int(cell) for cell in line.replace(".", "0")]
        return cells if len(puzzle) == CELLS else [cells[i : i + 9] for i in range(0, CELLS, 9)]


class Arrayed:
    """One puzzle or several in a NumPy array, which is read where it lies."""

    def __init__(self, given: Any) -> None:
        self._numpy = sys.modules["numpy"]
        self._shape = given.shape
        if given.dtype.kind not in "iu":
            raise ValueError(f"an array of puzzles must hold integers, not {given.dtype}")
        self.single = given.shape in ((CELLS,), (9, 9))
        if not self.single and given.shape[1:] not in ((CELLS,), (9, 9)):
            raise ValueError(f"puzzles have the shape (n, 81) or (n, 9, 9), not {given.shape}")
        if hasattr(given, "filled"):
            given = given.filled(0)  # A masked cell is a blank.
        if not (given.dtype.isnative and given.flags.aligned):
            given = given.astype(given.dtype.newbyteorder("="))
        batch = given[None] if self.single else given
        self.size = len(batch)
        self.puzzles = _core.Puzzles(batch)

    def new_grids(self) -> Any:
        return self._numpy.empty(self._shape, "B")

    def new_numbers(self, typecode: str) -> Any:
        return self._numpy.empty(self.size, typecode)

    def each(self, answers: Any) -> Any:
        return answers.item() if self.single else answers

    def verdicts(self, codes: Any) -> Any:
        return self.each(self._numpy.array(_core.VERDICTS, object).take(codes))

    def grids(self, cells: Any) -> Any:
        return cells

    def grids_found(self, cells: Any) -> Any:
        return None if self.single and not cells.any() else cells

    def grid_of(self, line: str) -> Any:
        return (self._numpy.frombuffer(line.encode(), "B") - ord("0")).reshape(self._shape)


def take(given: Any) -> Listed | Arrayed:
    if isinstance(given, str):
        return Listed(given)
    if hasattr(given, "__array__") and sys.modules.get("numpy"):
        given = sys.modules["numpy"].asanyarray(given)  # Such as a table of pandas.
    return Arrayed(given) if _is_array(given) and given.dtype.kind not in "OUT" else Listed(given)


def positions(given: Any, written: Mapping[str, Any]) -> tuple[list[str], bool]:
    """Each position as text, with `written` over its own entries and marks; and if there is one."""
    given = given.tolist() if _is_array(given) else given
    single = not _is_list(given) or (is_one_puzzle(given) and not isinstance(given[0], Mapping))
    return [_position_text(item, written) for item in ([given] if single else given)], single


def _position_text(position: Any, written: Mapping[str, Any]) -> str:
    if isinstance(position, str) and not written:
        return position
    parts = {**(position if isinstance(position, Mapping) else {"puzzle": position}), **written}
    names = [name for name in ("puzzle", "entries", "marks") if parts.get(name) is not None]
    return json.dumps({name: _text_of(parts[name], f"{name}: ") for name in names})


def take_one(puzzle: Any, function: str) -> Listed | Arrayed:
    given = take(puzzle)
    if not given.single:
        raise ValueError(f"{function} takes one puzzle")
    return given
