"""Other sizes and rules, from Python."""

import json

import nonet
import numpy as np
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


@pytest.mark.parametrize("size", [4, 6, 16])
def test_lists_and_arrays_of_any_size(size):
    full = nonet.generate(seed=1, size=size, solved=True)
    solution = np.array([int(symbol, 36) for symbol in full])
    puzzle = np.where(solution == size, 0, solution)
    for shape in ((-1,), (size, size)):
        given, solved = puzzle.reshape(shape), solution.reshape(shape).tolist()
        assert nonet.solve(given.tolist(), size=size) == solved
        assert nonet.solve([given.tolist()] * 2, size=size) == [solved] * 2
        assert nonet.solve(np.array([given] * 2), size=size).grids.tolist() == [solved] * 2
        assert [grid.tolist() for grid in nonet.solve_all(given, size=size)] == [solved]
        assert nonet.check_answers(given, solved, size=size) is None
        assert nonet.check_answers(given, np.array(solved), size=size) is None


def test_a_solution_has_the_symbols_of_its_puzzle():
    full = nonet.generate(seed=1, size=16, solved=True)
    hexadecimal = full.translate(str.maketrans("123456789ABCDEFG", "0123456789abcdef"))
    assert nonet.solve("." + hexadecimal[1:], size=16) == hexadecimal


def test_json_needs_no_option():
    killer = nonet.generate(seed=1, size=6, rules="killer,jigsaw")
    assert nonet.check([killer, nonet.generate(seed=1)]) == ["unique", "unique"]
    assert nonet.solve(killer) == "".join(map(str, json.loads(killer)["solution"]))


def test_a_file_of_variants_is_read(tmp_path):
    killers = nonet.generate(2, seed=1, size=6, rules="killer")
    path = tmp_path / "killers.jsonl"
    path.write_text("\n".join(killers))
    assert nonet.solve(nonet.read(path)) == nonet.solve(killers)
    path.write_text(f"id,quiz\n7,{SIX}\n")
    assert nonet.read(path, size=6, keep_columns=True) == [{"id": "7", "quiz": SIX, "puzzle": SIX}]
    assert json.loads(nonet.read(path, size=6, rules="antiknight")[0])["antiknight"]


def test_nothing_is_dropped_in_silence():
    empty = {"size": 4, "grid": [[{}] * 4] * 4}
    with pytest.raises(ValueError, match="lockout"):
        nonet.solve(json.dumps({**empty, "lockout": [1]}))
    with pytest.raises(ValueError, match=r"ruleset.*ignore_prose"):
        nonet.check({**empty, "ruleset": "Guess."})
    with pytest.warns(UserWarning, match="ruleset") as caught:
        assert nonet.check({**empty, "ruleset": "Guess."}, ignore_prose=True) == "multiple"
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.raises(RuntimeError, match="gave up"):
        nonet.count("." * 36, size=6, budget=100)
