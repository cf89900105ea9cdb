"""Other sizes and rules, from Python."""

import json

import nonet
import pytest

SIX = ".......263....46...1....5....4....31"
SOLVED = "345126126345254613613452531264462531"


def test_a_sized_grid_is_answered_in_its_own_form():
    assert nonet.solve(SIX, size=6) == SOLVED
    assert nonet.solve([SIX, "11" + SIX[2:]], size=6) == [SOLVED, None]
    rows = [[int(cell) for cell in SIX.replace(".", "0")[i : i + 6]] for i in range(0, 36, 6)]
    assert nonet.solve(rows, size=6)[0] == [3, 4, 5, 1, 2, 6]
    assert nonet.possible(SIX, size=6).replace(".", "") == SOLVED
    assert nonet.count("." * 16, size=4, rules=["diagonal"]) == 48


def test_json_needs_no_option():
    killer = nonet.generate(seed=1, size=6, rules="killer,jigsaw")
    assert nonet.check([killer, nonet.generate(seed=1)]) == ["unique", "unique"]
    assert nonet.solve(killer) == "".join(map(str, json.loads(killer)["solution"]))


def test_a_file_of_variants_is_read(tmp_path):
    killers = nonet.generate(2, seed=1, size=6, rules="killer")
    path = tmp_path / "killers.jsonl"
    path.write_text("\n".join(killers))
    assert nonet.solve(nonet.read(path)) == nonet.solve(killers)
    assert nonet.read(path, strict=False, keep_columns=True) == [{"puzzle": None}] * 2


def test_nothing_is_dropped_in_silence():
    empty = {"size": 4, "grid": [[{}] * 4] * 4}
    with pytest.raises(ValueError, match="lockout"):
        nonet.solve(json.dumps({**empty, "lockout": [1]}))
    with pytest.warns(UserWarning, match="ruleset"):
        assert nonet.check(json.dumps({**empty, "ruleset": "Guess."})) == "multiple"
    with pytest.raises(RuntimeError, match="gave up"):
        nonet.count("." * 36, size=6, budget=100)
