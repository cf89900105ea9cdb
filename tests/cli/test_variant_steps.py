"""`rate`, `explain` and `hint` for other sizes and rules."""

import json

import pytest
from support import PUZZLE, nonet

# Row 1 has cages on all but its last cell.
KILLER = {
    "size": 4,
    "grid": [[{}] * 4, [{}] * 4, [{}, {"value": 1, "given": True}, {}, {}], [{}] * 4],
    "killercage": [
        {"cells": ["R1C1", "R1C2", "R1C3"], "value": "6"},
        {"cells": ["R1C4", "R2C4"], "value": "5"},
    ],
    "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}, {"lines": [["R2C1", "R2C2"]]}],
    "even": [{"cell": "R3C1"}, {"cell": "R3C3"}],
    "difference": [{"cells": ["R3C1", "R3C2"]}],
}


def row_of(*arguments, stdin):
    return json.loads(nonet(*arguments, "--to", "json", stdin=stdin).stdout)


def test_a_step_names_its_clue_and_shows_its_arithmetic():
    steps = row_of("explain", stdin=json.dumps(KILLER))["steps"]
    first = next(step for step in steps if step["technique"] == "Cage combinations")
    assert first["text"]["reason"] == (
        "By the 6 cage at r1c1, r1c1 + r1c2 + r1c3 = 6. The candidates allow only 1+2+3."
    )
    cells = ["r1c1", "r1c2", "r1c3"]
    clues = [{"rule": "killercage", "cells": cells}]
    assert first["facts"] == [
        {"clues": clues, "houses": [], "cells": cells, "weights": [1, 1, 1], "total": 6}
    ]
    rating = row_of("rate", stdin=json.dumps(KILLER))
    assert rating["rating"] == max(step["rating"] for step in steps)
    assert sum(rating["counts"].values()) == len(steps)


@pytest.mark.parametrize("job", ["rate", "explain", "hint"])
def test_a_puzzle_without_one_solution_gets_its_verdict(job):
    done = nonet(job, "--size", 4, stdin="." * 16)
    assert (done.stdout.split(":")[0].strip(), done.returncode) == ("multiple", 1)


@pytest.mark.parametrize("symbols", ["123456789ABCDEFG", "ABCDEFGHIJKLMNOP", "0123456789ABCDEF"])
def test_a_large_grid_keeps_its_alphabet(symbols):
    full = [symbols[(row % 4 * 4 + row // 4 + i) % 16] for row in range(16) for i in range(16)]
    puzzle = "".join(full[:10]) + ".." + "".join(full[12:])
    entries = "." * 10 + full[10] + "." * 245
    marks = "." * 16 * 11 + "." * 12 + full[12] + "." * (16 * 256 - 16 * 11 - 13)
    options = ["--size", 16, "--entries", entries]
    row = row_of("hint", *options, stdin=puzzle)
    assert row["steps"][0]["text"]["result"] == f"r1c12 is {full[11]}"
    assert row_of("hint", "--size", 16, stdin=json.dumps(row))["status"] == "ok"
    wrong = nonet("hint", *options, "--marks", marks, stdin=puzzle)
    assert wrong.stdout == f"Mistake: r1c12 needs its {full[11]}. Put that mark back.\n"


def test_marks_on_some_cells_are_notes():
    plain = nonet("hint", PUZZLE)
    for note in ("1........", "..3......"):
        noted = nonet("hint", PUZZLE, "--marks", note.ljust(729, "."))
        assert (noted.stdout, noted.returncode) == (plain.stdout, 0)
