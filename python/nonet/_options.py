"""Checks the options of a call, and turns them into what the extension module takes."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable
from typing import Any

from . import _core

_MOST_THREADS = 1024
_BEYOND_ANY_RANGE = 1000


def whole(name: str, value: int, least: int = 0, most: int = 2**64 - 1) -> int:
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} is a whole number from {least} to {most}, not {value}")
    return operator.index(value)


def threads(wanted: int | None) -> int:
    return _core.available_cores() if wanted is None else whole("threads", wanted, 1, _MOST_THREADS)


def seed(given: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if given is None else whole("seed", given)


def _choice(name: str, word: str, words: list[str]) -> int:
    if word not in words:
        raise ValueError(f"{name} is one of {', '.join(words)}, not {word!r}")
    return words.index(word)


def style(name: str) -> int:
    return _choice("style", name, ["explainer", "players"])


def _givens(number: int) -> int:
    return whole("givens", number, 0, _BEYOND_ANY_RANGE)


def _tenths(rating: float) -> int:
    if not 0 <= rating <= _BEYOND_ANY_RANGE or abs(rating * 10 - round(rating * 10)) > 1e-5:
        raise ValueError(f"a rating is a figure such as 2.5, not {rating}")
    return round(rating * 10)


def _bounds(given: Any, convert: Callable[[Any], int]) -> tuple[int, int]:
    """A number, or a pair in which None is an open end."""
    least, most = given if isinstance(given, tuple | list) else (given, given)
    return (
        0 if least is None else convert(least),
        _core.NO_CEILING if most is None else convert(most),
    )


def recipe(
    given_seed: int | None,
    symmetry: str,
    givens: object,
    difficulty: str | None,
    rating: object,
    effort: int,
    technique: str | None,
) -> _core.Recipe:
    ratings = None if rating is None else _bounds(rating, _tenths)
    if difficulty is not None:
        if rating is not None:
            raise ValueError("give difficulty or rating, but not both")
        _choice("difficulty", difficulty, list(_core.BANDS))
        ratings = _core.BANDS[difficulty]
    return _core.Recipe(
        seed(given_seed),
        _choice("symmetry", symmetry, _core.SYMMETRIES),
        _bounds(givens, _givens),
        ratings,
        whole("effort", effort, 1),
        technique,
    )
