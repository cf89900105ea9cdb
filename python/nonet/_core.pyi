from typing import Any

VERSION: str
DEFAULT_LIMIT: int
VERDICTS: tuple[str | None, ...]

def run(
    job: str,
    options: str,
    threads: int,
    puzzles: Any,
    answers: Any,
    strict: bool,
    into: str | tuple[Any, Any, Any, int],
    /,
) -> tuple[str, list[tuple[int, int, str]]]:
    """Runs a job, with options in JSON, on a list of strings or an array.

    `into` is "rows" of JSON; "lines", which are rows only where a line does not say it all; the
    command's "text"; or arrays for (grids, numbers, verdicts) and the results for each puzzle.
    It gives the text and its notices: (index, kind, message), where a kind is 0 for a warning, 1
    for giving up, and 2 for bad input. If `strict`, the last two end the run.
    """

def read(path: bytes, options: str, strict: bool, /) -> list[Any]:
    """Each record's line or None. With `keep_columns`, that and its (name, value, is JSON)."""
