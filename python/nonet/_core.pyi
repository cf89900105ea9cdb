from typing import Any, overload

VERSION: str
QUESTIONS: list[str]
VERDICTS: list[str]
SYMMETRIES: list[str]
BANDS: dict[str, tuple[int, int]]
NO_CEILING: int
DEFAULT_LIMIT: int
DEFAULT_EFFORT: int

class Puzzles:
    @overload
    def __init__(self, texts: list[str], numbered: bool, /) -> None: ...
    @overload
    def __init__(self, array: Any, /) -> None: ...

class Recipe:
    def __init__(
        self,
        seed: int,
        symmetry: int,
        givens: tuple[int, int],
        rating: tuple[int, int] | None,
        attempts: int,
        technique: str | None,
        /,
    ) -> None: ...

def available_cores() -> int: ...
def solve(puzzles: Puzzles, threads: int, grids: Any, verdicts: Any, /) -> None: ...
def check(puzzles: Puzzles, threads: int, verdicts: Any, /) -> None: ...
def reasons(puzzles: Puzzles, threads: int, /) -> list[str]: ...
def faults(puzzles: Puzzles, answers: Puzzles, threads: int, /) -> list[str]: ...
def solutions(puzzles: Puzzles, last: str | None, most: int, /) -> list[str]: ...
def minimize(puzzles: Puzzles, seed: int | None, threads: int, results: Any, /) -> None: ...
def count(puzzles: Puzzles, limit: int, threads: int, counts: Any, /) -> None: ...
def rate(puzzles: Puzzles, threads: int, nested: bool, /) -> list[list[Any]]: ...
def explain(
    puzzles: Puzzles, only_hint: bool, style: int, nested: bool, threads: int, /
) -> str: ...
def hint(position: str, level: int, style: int, /) -> str: ...
def canon(puzzles: Puzzles, threads: int, forms: Any, /) -> None: ...
def shuffle_grids(puzzles: Puzzles, seed: int, threads: int, results: Any, /) -> None: ...
def shuffle_text(puzzles: Puzzles, seed: int, index: int, /) -> str: ...
def generate(recipe: Recipe, solved: bool, start: int, threads: int, grids: Any, /) -> None: ...
def read(
    path: bytes, strict: bool, columns: str | None, keep_columns: bool, /
) -> tuple[list[str | None], list[list[tuple[bytes, bytes, bool]]]]: ...
def ask_variants(
    question: int,
    puzzles: list[str],
    numbered: bool,
    size: int,
    rules: list[str],
    budget: int,
    limit: int,
    threads: int,
    /,
) -> list[tuple[str, str]]: ...
def generate_variants(
    n: int,
    seed: int,
    start: int,
    symmetry: int,
    solved: bool,
    size: int,
    rules: list[str],
    budget: int,
    threads: int,
    /,
) -> list[tuple[str, str]]: ...
