# A string is also an iterable of strings, so the overloads overlap; the first that fits holds.
# mypy: disable-error-code="overload-overlap"
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._results import Rating as Rating
from ._results import Solutions as Solutions

__version__: str

# An array's type does not say whether it is one puzzle or many. The types here are for many.
_Array: TypeAlias = NDArray[np.integer[Any]]
_Cells: TypeAlias = Sequence[int]
_Rows: TypeAlias = Sequence[Sequence[int]]
_One: TypeAlias = str | _Cells | _Rows
_Many: TypeAlias = Iterable[str | _Rows]
_Columns: TypeAlias = str | int | Sequence[str | int]
_Position: TypeAlias = _One | Mapping[str, Any]
_Style: TypeAlias = Literal["explainer", "players"]

class _Options(TypedDict, total=False):
    size: int | None
    rules: str | Iterable[str]
    budget: int
    threads: int | None

@overload
def possible(puzzles: _One, **options: Unpack[_Options]) -> str | None: ...
@overload
def possible(puzzles: _Array | _Many, **options: Unpack[_Options]) -> list[str | None]: ...
@overload
def solve(puzzles: str, **options: Unpack[_Options]) -> str | None: ...
@overload
def solve(puzzles: _Array, **options: Unpack[_Options]) -> Solutions: ...
@overload
def solve(puzzles: _Cells, **options: Unpack[_Options]) -> list[int] | None: ...
@overload
def solve(puzzles: _Rows, **options: Unpack[_Options]) -> list[list[int]] | None: ...
@overload
def solve(puzzles: Iterable[str], **options: Unpack[_Options]) -> list[str | None]: ...
@overload
def solve(
    puzzles: Iterable[_Rows], **options: Unpack[_Options]
) -> list[list[list[int]] | None]: ...
@overload
def solve_all(puzzle: str) -> Iterator[str]: ...
@overload
def solve_all(puzzle: _Array) -> Iterator[NDArray[np.uint8]]: ...
@overload
def solve_all(puzzle: _Cells) -> Iterator[list[int]]: ...
@overload
def solve_all(puzzle: _Rows) -> Iterator[list[list[int]]]: ...
@overload
def why(puzzles: _One, **options: Unpack[_Options]) -> str | None: ...
@overload
def why(puzzles: _Array | _Many, **options: Unpack[_Options]) -> list[str | None]: ...
@overload
def check_answers(puzzles: _One, answers: _One, *, threads: int | None = None) -> str | None: ...
@overload
def check_answers(
    puzzles: _Array | _Many, answers: _Array | _Many, *, threads: int | None = None
) -> list[str | None]: ...
@overload
def minimize(
    puzzles: str, *, seed: int | None = None, threads: int | None = None
) -> str | None: ...
@overload
def minimize(
    puzzles: _Array, *, seed: int | None = None, threads: int | None = None
) -> NDArray[np.uint8]: ...
@overload
def minimize(
    puzzles: _Cells, *, seed: int | None = None, threads: int | None = None
) -> list[int] | None: ...
@overload
def minimize(
    puzzles: _Rows, *, seed: int | None = None, threads: int | None = None
) -> list[list[int]] | None: ...
@overload
def minimize(
    puzzles: Iterable[str], *, seed: int | None = None, threads: int | None = None
) -> list[str | None]: ...
@overload
def minimize(
    puzzles: Iterable[_Rows], *, seed: int | None = None, threads: int | None = None
) -> list[list[list[int]] | None]: ...
@overload
def check(puzzles: _One, **options: Unpack[_Options]) -> str: ...
@overload
def check(puzzles: _Array, **options: Unpack[_Options]) -> NDArray[np.object_]: ...
@overload
def check(puzzles: _Many, **options: Unpack[_Options]) -> list[str]: ...
@overload
def count(puzzles: _One, limit: int = ..., **options: Unpack[_Options]) -> int: ...
@overload
def count(puzzles: _Array, limit: int = ..., **options: Unpack[_Options]) -> NDArray[np.uint64]: ...
@overload
def count(puzzles: _Many, limit: int = ..., **options: Unpack[_Options]) -> list[int]: ...
@overload
def rate(puzzles: _One, *, nested: bool = False, threads: int | None = None) -> Rating: ...
@overload
def rate(
    puzzles: _Array | _Many, *, nested: bool = False, threads: int | None = None
) -> list[Rating]: ...
def explain(
    puzzle: _One | _Array,
    *,
    hint: bool = False,
    style: _Style = "explainer",
    nested: bool = False,
    threads: int | None = None,
) -> list[dict[str, Any]]: ...

class _Hinting(TypedDict, total=False):
    entries: _One | _Array | None
    marks: str | None
    level: int
    style: _Style

@overload
def hint(positions: _Position, **options: Unpack[_Hinting]) -> dict[str, Any]: ...
@overload
def hint(
    positions: _Array | Sequence[_Position], **options: Unpack[_Hinting]
) -> list[dict[str, Any]]: ...
@overload
def canon(puzzles: str, *, threads: int | None = None) -> str: ...
@overload
def canon(puzzles: _Array, *, threads: int | None = None) -> NDArray[np.uint8]: ...
@overload
def canon(puzzles: _Cells, *, threads: int | None = None) -> list[int]: ...
@overload
def canon(puzzles: _Rows, *, threads: int | None = None) -> list[list[int]]: ...
@overload
def canon(puzzles: Iterable[str], *, threads: int | None = None) -> list[str]: ...
@overload
def canon(puzzles: Iterable[_Rows], *, threads: int | None = None) -> list[list[list[int]]]: ...
@overload
def shuffle(puzzles: str, *, seed: int | None = None, threads: int | None = None) -> str: ...
@overload
def shuffle(
    puzzles: _Array, *, seed: int | None = None, threads: int | None = None
) -> NDArray[np.uint8]: ...
@overload
def shuffle(
    puzzles: _Cells, *, seed: int | None = None, threads: int | None = None
) -> list[int]: ...
@overload
def shuffle(
    puzzles: _Rows, *, seed: int | None = None, threads: int | None = None
) -> list[list[int]]: ...
@overload
def shuffle(
    puzzles: Iterable[str], *, seed: int | None = None, threads: int | None = None
) -> list[str]: ...
@overload
def shuffle(
    puzzles: Iterable[_Rows], *, seed: int | None = None, threads: int | None = None
) -> list[list[list[int]]]: ...

class _Recipe(_Options, total=False):
    seed: int | None
    symmetry: str
    givens: int | tuple[int | None, int | None] | None
    difficulty: str | None
    rating: float | tuple[float | None, float | None] | None
    technique: str | None
    effort: int
    solved: bool
    start: int

@overload
def generate(n: None = None, **recipe: Unpack[_Recipe]) -> str: ...
@overload
def generate(n: int, **recipe: Unpack[_Recipe]) -> list[str]: ...
@overload
def read(
    path: str | os.PathLike[str],
    *,
    strict: Literal[True] = True,
    columns: _Columns | None = None,
    keep_columns: Literal[False] = False,
) -> list[str]: ...
@overload
def read(
    path: str | os.PathLike[str],
    *,
    strict: bool,
    columns: _Columns | None = None,
    keep_columns: Literal[False] = False,
) -> list[str | None]: ...
@overload
def read(
    path: str | os.PathLike[str],
    *,
    strict: bool = True,
    columns: _Columns | None = None,
    keep_columns: Literal[True],
) -> list[dict[str, Any]]: ...
