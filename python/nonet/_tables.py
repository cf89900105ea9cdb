"""The columns of a file: which to read, and their values."""

import json
from collections.abc import Sequence
from typing import Any

Columns = str | int | Sequence[str | int]


def choice(columns: Columns) -> str:
    """As the command's --columns has it."""
    if isinstance(columns, str | int):
        return str(columns)
    return ",".join('"' + str(name).replace('"', '""') + '"' for name in columns)


def row(fields: list[tuple[bytes, bytes, bool]], puzzle: str | None) -> dict[str, Any]:
    """A record's own columns, and its puzzle under a name that none of them has."""
    values = {
        _text(name): json.loads(value) if is_json else _text(value)
        for name, value, is_json in fields
    }
    name = "puzzle"
    while name in values:
        name = "nonet_" + name
    return {**values, name: puzzle}


def _text(written: bytes) -> str:
    return written.decode(errors="surrogateescape")
