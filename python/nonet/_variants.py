"""Puzzles of other sizes and with other rules, which go to the module as text."""

from __future__ import annotations

import operator
import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from . import _core, _inputs, _options

_LINK_OR_JSON = re.compile(r'f-puzzles\.com|sudokupad\.app|crackingthecryptic|"grid"[\s:\[]*\{')


def _may_be_variant(puzzle: object) -> bool:
    return isinstance(puzzle, str) and len(puzzle) != 81 and bool(_LINK_OR_JSON.search(puzzle))


def _text_of(puzzle: Any) -> str:
    """A string as it is, and cells or rows of them as JSON."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, Sequence):
        return "[" + ",".join(map(_text_of, puzzle)) + "]"
    return str(operator.index(puzzle))


@dataclass(frozen=True)
class Options:
    size: int | None
    rules: str | Iterable[str]
    budget: int
    threads: int | None

    def apply_to(self, given: Any) -> bool:
        """Whether these, or any of the puzzles, may call for more than the classic engines."""
        if self.size is not None or self.rules:
            return True
        listed = isinstance(given, list | tuple)
        return any(map(_may_be_variant, given)) if listed else _may_be_variant(given)

    def for_core(self) -> tuple[int, list[str], int]:
        size = 0 if self.size is None else _options.whole("size", self.size)
        if self.size is not None and not 4 <= size <= 25:
            raise ValueError(f"size is from 4 to 25, not {size}")
        rules = self.rules.split(",") if isinstance(self.rules, str) else list(self.rules)
        return size, rules, _options.whole("budget", self.budget)

    def ask(self, question: str, given: Any, limit: int = 0) -> Any:
        """The answer for one puzzle, or a list of them for many."""
        given = given.tolist() if hasattr(given, "tolist") else given
        given = given if isinstance(given, str) else list(given)
        size = self.size or 9
        single = isinstance(given, str) or _inputs.is_one_puzzle(given, size * size)
        puzzles = [given] if single else given
        responses = _core.ask_variants(
            _core.QUESTIONS.index(question),
            [_text_of(puzzle) for puzzle in puzzles],
            not single,
            *self.for_core(),
            _options.whole("limit", limit),
            _options.threads(self.threads),
        )
        answers: list[Any] = []
        for puzzle, (text, note) in zip(puzzles, responses, strict=True):
            if note:
                warnings.warn(note, stacklevel=3)
            if question == "solve" and text and not isinstance(puzzle, str):
                cells = [int(symbol, 36) for symbol in text]
                rows = [cells[i : i + size] for i in range(0, len(cells), size)]
                answers.append(rows if len(puzzle) == size else cells)
            else:
                answers.append(int(text) if question == "count" else text or None)
        return answers[0] if single else answers

    def generate(self, n: int, seed: int | None, start: int, symmetry: str, solved: bool) -> Any:
        if symmetry not in _core.SYMMETRIES:
            raise ValueError(f"symmetry is one of {', '.join(_core.SYMMETRIES)}, not {symmetry!r}")
        made = _core.generate_variants(
            _options.whole("n", n),
            _options.seed(seed),
            _options.whole("start", start),
            _core.SYMMETRIES.index(symmetry),
            bool(solved),
            *self.for_core(),
            _options.threads(self.threads),
        )
        return [line for line, _ in made]
