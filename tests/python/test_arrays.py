"""NumPy arrays, against the same puzzles as strings."""

import nonet
import numpy as np
import pandas as pd
import pytest
from support import CLASH, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_WAYS

TEXTS = [PUZZLE, CLASH, TWO_WAYS, IMPOSSIBLE, SOLUTION]
VERDICTS = ["unique", "clash", "multiple", "none", "unique"]


def array_of(texts):
    return np.array(
        [[int(cell) for cell in (text or "." * 81).replace(".", "0")] for text in texts]
    )


PUZZLES = array_of(TEXTS)
ARRANGEMENTS = {
    "flat": lambda a: a,
    "square": lambda a: a.reshape(-1, 9, 9),
    "by columns": np.asfortranarray,
    "square by columns": lambda a: np.asfortranarray(a.reshape(-1, 9, 9)),
    "backwards": lambda a: a[::-1, ::-1].copy()[::-1, ::-1],
    "part of a table": lambda a: np.hstack([a, a]).astype(a.dtype)[:, 81:],
}


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4"])
@pytest.mark.parametrize("arrange", ARRANGEMENTS.values(), ids=ARRANGEMENTS.keys())
def test_any_integers_in_any_arrangement(dtype, arrange):
    puzzles = arrange(PUZZLES.astype(dtype))
    puzzles.flags.writeable = False
    grids, verdicts = nonet.solve(puzzles)
    assert np.array_equal(grids, array_of(nonet.solve(TEXTS)).reshape(puzzles.shape))
    assert list(verdicts) == VERDICTS


@pytest.mark.parametrize("threads", [1, 3])
def test_many_rows_keep_their_order(threads):
    puzzles = nonet.shuffle(np.tile(PUZZLES[:3], (7000, 1)), seed=1, threads=threads)
    solutions = nonet.shuffle(np.tile(PUZZLES[4], (21000, 1)), seed=1)
    grids, verdicts = nonet.solve(puzzles, threads=threads)
    assert np.array_equal(grids[::3], solutions[::3])
    assert list(verdicts) == list(nonet.check(puzzles, threads=threads)) == VERDICTS[:3] * 7000
    assert list(nonet.count(puzzles, threads=threads)) == [1, 0, 2] * 7000


def test_the_other_functions():
    assert np.array_equal(nonet.canon(PUZZLES), array_of(nonet.canon(TEXTS)))
    assert np.array_equal(nonet.shuffle(PUZZLES, seed=2), array_of(nonet.shuffle(TEXTS, seed=2)))
    copies = nonet.shuffle(PUZZLES, seed=2, copies=3)
    assert np.array_equal(copies, array_of(nonet.shuffle(TEXTS, seed=2, copies=3)))
    assert np.array_equal(nonet.canon(copies, dedupe=True), copies[::3])
    assert np.array_equal(nonet.minimize(PUZZLES), array_of(nonet.minimize(TEXTS)))
    assert list(nonet.check(PUZZLES, rules="diagonal")) == nonet.check(TEXTS, rules="diagonal")
    assert nonet.check_answers(PUZZLES, PUZZLES) == nonet.check_answers(TEXTS, TEXTS)
    assert nonet.rate(PUZZLES) == nonet.rate(TEXTS)
    assert nonet.solve(np.array(TEXTS)) == nonet.solve(TEXTS)


def test_tables_and_columns_of_pandas():
    assert list(nonet.check(pd.DataFrame(PUZZLES))) == VERDICTS
    assert nonet.check(pd.Series(TEXTS, index=range(5, 10))) == VERDICTS


def test_one_puzzle_or_none():
    square = PUZZLES[0].reshape(9, 9)
    assert np.array_equal(nonet.solve(square), PUZZLES[4].reshape(9, 9))
    assert nonet.solve(PUZZLES[1]) is None
    assert nonet.solve(np.str_(PUZZLE)) == SOLUTION
    assert (nonet.check(square), nonet.count(square)) == ("unique", 1)
    assert nonet.explain(square) == nonet.explain(PUZZLE)
    assert nonet.solve(PUZZLES[:0]).grids.shape == (0, 81)


@pytest.mark.parametrize(
    ("dtype", "value"), [("u1", 10), ("i1", -1), ("i2", 256), ("i8", 2**32 + 1), ("u8", 2**63)]
)
def test_the_first_bad_cell_is_named(dtype, value):
    puzzles = np.tile(PUZZLES[0].astype(dtype), (30000, 1))
    puzzles[16383, 11] = puzzles[16384, 0] = value
    with pytest.raises(ValueError, match=f"puzzle 16383: r2c3 holds {value},"):
        nonet.solve(puzzles, threads=4)


@pytest.mark.parametrize(
    ("puzzles", "cause"), [(np.zeros((2, 81)), "float64"), (np.zeros((2, 80), int), "shape")]
)
def test_other_arrays_are_refused(puzzles, cause):
    with pytest.raises(ValueError, match=cause):
        nonet.solve(puzzles)


def test_a_count_beyond_64_bits_is_refused_by_an_array_and_given_by_a_list():
    assert nonet.count(["." * 81], 0) == [6670903752021072936960]
    with pytest.raises(OverflowError, match="as a list"):
        nonet.count(np.zeros((2, 81), int), 0)
