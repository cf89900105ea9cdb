"""The answers that are more than a string or a number."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Solutions(NamedTuple):
    """What `solve` gives for an array."""

    grids: NDArray[np.uint8]
    """In the shape of the puzzles. All 0 where there is no solution."""
    verdicts: NDArray[np.object_]
    """For each puzzle "unique", "multiple", "none" or "clash"; None if it was not found out."""


class Estimate(NamedTuple):
    """About how many solutions there are. Where the count is exact, the error is 0."""

    estimate: float
    standard_error: float


class Rating(NamedTuple):
    """How hard a puzzle is. Only a unique one is rated: any other has just its verdict."""

    verdict: str
    rating: float | None = None
    at_least: bool = False
    """The true figure is `rating` or more."""
    band: str | None = None
    technique: str | None = None
    first_step: float | None = None
    first_placement: float | None = None
    counts: dict[str, int] | None = None
    """The number of steps taken by each technique."""

    def __str__(self) -> str:
        if self.rating is None:
            return self.verdict
        return f"{self.rating}{'+' * self.at_least} {self.band} {self.technique}"
