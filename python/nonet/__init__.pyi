# A string is also an iterable of strings, so the overloads overlap; the first that fits holds.
# mypy: disable-error-code="overload-overlap"
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypeVar, overload, type_check_only

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Never

from ._results import Estimate as Estimate
from ._results import Rating as Rating
from ._results import Solutions as Solutions

__version__: str

# An array's type does not say whether it is one puzzle or many. The types here are for many.
_Array: TypeAlias = NDArray[np.integer[Any]]
_Grids: TypeAlias = NDArray[np.uint8]
_Text: TypeAlias = str | Mapping[str, Any]
_Cells: TypeAlias = Sequence[int]
_Rows: TypeAlias = Sequence[Sequence[int]]
_One: TypeAlias = _Text | _Cells | _Rows
_Many: TypeAlias = _Array | Iterable[_One]
_Row: TypeAlias = dict[str, Any]
_Path: TypeAlias = str | os.PathLike[str]

_Result = TypeVar("_Result")
_Missing = TypeVar("_Missing")
_ForArray_co = TypeVar("_ForArray_co", covariant=True)

@type_check_only
class _GivesValues(Protocol[_Result, _ForArray_co]):
    @overload
    def __call__(self, puzzles: _One, **options: Any) -> _Result: ...
    @overload
    def __call__(self, puzzles: _Array, **options: Any) -> _ForArray_co: ...
    @overload
    def __call__(self, puzzles: _Many, **options: Any) -> list[_Result]: ...

@type_check_only
class _GivesGrids(Protocol[_Missing, _ForArray_co]):
    @overload
    def __call__(self, puzzles: Any, *, heat: Literal[True], **options: Any) -> list[Any]: ...
    @overload
    def __call__(self, puzzles: _One, *, copies: int, **options: Any) -> list[Any]: ...
    @overload
    def __call__(self, puzzles: _Text, **options: Any) -> str | _Missing: ...
    @overload
    def __call__(self, puzzles: _Array, **options: Any) -> _ForArray_co: ...
    @overload
    def __call__(self, puzzles: _Cells, **options: Any) -> list[int] | _Missing: ...
    @overload
    def __call__(self, puzzles: _Rows, **options: Any) -> list[list[int]] | _Missing: ...
    @overload
    def __call__(self, puzzles: Iterable[_Text], **options: Any) -> list[str | _Missing]: ...
    @overload
    def __call__(
        self, puzzles: Iterable[_Rows], **options: Any
    ) -> list[list[list[int]] | _Missing]: ...

solve: _GivesGrids[None, Solutions]
minimize: _GivesGrids[None, _Grids]
canon: _GivesGrids[Never, _Grids]
shuffle: _GivesGrids[Never, _Grids]
check: _GivesValues[str, NDArray[np.object_]]
why: _GivesValues[str | None, list[str | None]]
possible: _GivesValues[str | None, list[str | None]]
rate: _GivesValues[Rating, list[Rating]]

@overload
def run(job: str, puzzles: _One | _Many = (), *, to: str, **options: Any) -> str: ...
@overload
def run(job: str, puzzles: _One | _Many = (), **options: Any) -> list[_Row]: ...
@overload
def solve_all(puzzle: _Text, **options: Any) -> Iterator[str]: ...
@overload
def solve_all(puzzle: _Array, **options: Any) -> Iterator[_Grids]: ...
@overload
def solve_all(puzzle: _Cells, **options: Any) -> Iterator[list[int]]: ...
@overload
def solve_all(puzzle: _Rows, **options: Any) -> Iterator[list[list[int]]]: ...
@overload
def check_answers(puzzles: _One, answers: _One | None, **options: Any) -> str | None: ...
@overload
def check_answers(
    puzzles: _Many, answers: _Array | Iterable[_One | None], **options: Any
) -> list[str | None]: ...
@overload
def count(puzzles: _One, *, estimate: Literal[True], **options: Any) -> Estimate: ...
@overload
def count(puzzles: _Many, *, estimate: Literal[True], **options: Any) -> list[Estimate]: ...
@overload
def count(puzzles: _One, limit: int | None = None, **options: Any) -> int: ...
@overload
def count(puzzles: _Array, limit: int | None = None, **options: Any) -> NDArray[np.uint64]: ...
@overload
def count(puzzles: _Many, limit: int | None = None, **options: Any) -> list[int]: ...
@overload
def hint(positions: _One, **options: Any) -> _Row: ...
@overload
def hint(positions: _Many, **options: Any) -> list[_Row]: ...
def explain(puzzle: _One | _Array, **options: Any) -> list[_Row]: ...
def convert(puzzles: _One | _Many, to: str = "line", **options: Any) -> str: ...
@overload
def generate(n: None = None, **options: Any) -> str: ...
@overload
def generate(n: int, **options: Any) -> list[str]: ...
@overload
def read(path: _Path, *, keep_columns: Literal[True], **options: Any) -> list[_Row]: ...
@overload
def read(path: _Path, *, strict: Literal[True] = True, **options: Any) -> list[str]: ...
@overload
def read(path: _Path, *, strict: bool, **options: Any) -> list[str | None]: ...
