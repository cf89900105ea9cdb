"""A program written against the released Python package. It must pass unchanged."""

from pathlib import Path

import nonet
import numpy as np

PUZZLE = ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7."
SOLUTION = "321975648596834217748612935179358462254196783683427591817269354935741826462583179"
FORM = ".....1.23..1.234...2..5..16..24.715.6.83..2.47.58.2....8..7..3116.2..8..5......42"
EMPTY = "." * 81
CLASH = "11" + "." * 79
FILES = Path(__file__).parent / "files"


def cells(text):
    return [int(cell) for cell in text.replace(".", "0")]


def rows(text):
    return [cells(text[i : i + 9]) for i in range(0, 81, 9)]


def raises(error, function, *arguments, **options):
    try:
        function(*arguments, **options)
    except error:
        return True
    return False


assert "." in nonet.__version__

for form in (str, cells, rows):
    assert nonet.solve(form(PUZZLE)) == form(SOLUTION)
    assert nonet.canon(form(PUZZLE)) == form(FORM)
assert nonet.solve(puzzles=iter([PUZZLE, CLASH]), threads=2) == [SOLUTION, None]
assert nonet.check(puzzles=[PUZZLE, EMPTY, CLASH], threads=2) == ["unique", "multiple", "clash"]
assert nonet.count(PUZZLE) == 1
assert nonet.count(EMPTY, 5) == 5
assert nonet.count(puzzles=[PUZZLE, EMPTY], limit=5, threads=2) == [1, 5]
assert raises(ValueError, nonet.solve, PUZZLE[1:])

array = np.array([rows(PUZZLE), rows(CLASH)])
solved = nonet.solve(array)
grids, verdicts = solved
assert isinstance(solved, nonet.Solutions)
assert solved.grids.tolist() == [rows(SOLUTION), rows(EMPTY)]
assert grids.dtype == np.uint8
assert list(solved.verdicts) == list(verdicts) == nonet.check(array).tolist() == ["unique", "clash"]
assert nonet.count(array.reshape(2, 81)).tolist() == [1, 0]
assert nonet.solve(array[0]).tolist() == rows(SOLUTION)
assert nonet.canon(nonet.shuffle(array))[0].tolist() == rows(FORM)

rating, unrated = nonet.rate(puzzles=[PUZZLE, EMPTY], threads=2)
assert rating == nonet.rate(PUZZLE)
assert unrated == nonet.Rating("multiple")
assert (rating.verdict, rating.rating, rating.at_least) == rating[:3] == ("unique", 1.2, False)
assert (rating.band, rating.technique) == rating[3:5] == ("easy", "Hidden single")
assert (rating.first_step, rating.first_placement) == rating[5:7] == (1.2, 1.2)
assert sum(rating.counts.values()) == PUZZLE.count(".")
assert str(rating) == "1.2 easy Hidden single"

(step,) = nonet.explain(puzzle=PUZZLE, hint=True)
assert step == nonet.explain(PUZZLE)[0]
assert step.keys() >= {"technique", "rating", "at_least", "placements", "eliminations"}
assert step["pattern"].keys() >= {"base", "cover", "extra", "chains"}
assert step["text"].keys() >= {"title", "result", "reason", "chains"}
(placed,) = step["placements"]
assert rows(SOLUTION)[placed["row"] - 1][placed["column"] - 1] == placed["digit"]

shuffled = nonet.shuffle(puzzles=[PUZZLE], seed=1, threads=2)
assert shuffled == [nonet.shuffle(PUZZLE, seed=1)] != [PUZZLE]
assert nonet.canon(puzzles=shuffled, threads=2) == [FORM]

recipe = {"seed": 1, "symmetry": "rotate180", "givens": (30, 40), "difficulty": "easy"}
made = nonet.generate(start=1, **recipe)
assert made == nonet.generate(n=2, threads=2, **recipe)[1]
assert 30 <= 81 - made.count(".") <= 40
assert [cell == "." for cell in made] == [cell == "." for cell in reversed(made)]
assert nonet.rate(made).band == "easy"
assert nonet.rate(nonet.generate(seed=1, rating=(2.5, None))).rating >= 2.5
assert "." not in nonet.generate(seed=1, solved=True)
assert raises(RuntimeError, nonet.generate, seed=1, givens=17, effort=1)

assert nonet.read(FILES / "convert.json") == (FILES / "convert.line").read_text().split()
assert nonet.read(path=str(FILES / "damaged.txt"), strict=False) == [None, PUZZLE]
assert raises(ValueError, nonet.read, FILES / "damaged.txt")
