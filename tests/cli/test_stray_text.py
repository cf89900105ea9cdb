"""Text around a puzzle neither hides a record or a rule, nor becomes a cell."""

import json

import pytest
from support import CHAINED, EMPTY, HARD, PUZZLE, ROOT, SOLUTION, drawn, lines, nonet

ZEROS = PUZZLE.replace(".", "0")
PAIR = f"Puzzle: {PUZZLE}\nSolution: {SOLUTION}"
OTHER_SOLUTION = SOLUTION[::-1]


def read(text, *options):
    done = nonet("convert", "--to", "line", *options, stdin=text)
    return done.stdout.split(), done.returncode


@pytest.mark.parametrize(
    ("before", "damaged", "after"),
    [
        (PAIR, f"Puzzle: NaN\nSolution: {OTHER_SOLUTION}", PAIR),
        (PAIR, f"Puzzle:\nSolution: {OTHER_SOLUTION}", PAIR),
        (PAIR, f"Puzzle: {PUZZLE[:50]}\nSolution: {OTHER_SOLUTION}", PAIR),
        (f"- puzzle: '{PUZZLE}'", "- puzzle: null", f"- puzzle: '{PUZZLE}'"),
        (f'<game data="{PUZZLE}"/>', '<game data=""/>', f'<game data="{PUZZLE}"/>'),
        (f"1 {PUZZLE}", "2 NaN", f"3 {PUZZLE}"),
        (f"puzzle,rating\n{PUZZLE},1", "timeout,", f"{PUZZLE},2"),
        (PUZZLE, "https://tinyurl.com/2p8abcde", PUZZLE),
        (PUZZLE, PUZZLE.translate(str.maketrans("123456789", "ABCDEFGHI")), PUZZLE),
        (PUZZLE, f"Solve this puzzle: {ZEROS[1:]}.", PUZZLE),
        (
            f'[["{PUZZLE}", "{SOLUTION}"],',
            f'["NaN", "{SOLUTION}"],',
            f'["{PUZZLE}", "{SOLUTION}"]]',
        ),
    ],
)
def test_a_lost_puzzle_is_one_unreadable_record(before, damaged, after):
    assert read(lines(before, damaged, after)) == ([PUZZLE, "unreadable", PUZZLE], 2)


@pytest.mark.parametrize(
    "text",
    [
        f"Solve this puzzle: {ZEROS}.",
        f"Can you solve {PUZZLE}? Thanks.",
        f"Solve this puzzle: {PUZZLE}",
        f"**{PUZZLE}**",
        f"board,puzzle\n{SOLUTION},{PUZZLE}",
        f"puzzle,skyscraper\n{PUZZLE},2",
        json.dumps({"puzzle": PUZZLE, "rating": float("nan"), "note": 'a "NaN'}),
        json.dumps({"input": PUZZLE, "output": OTHER_SOLUTION}),
        ",".join(f"c{cell}" for cell in range(81)) + "\n" + ",".join(ZEROS),
        f"7\t:0000:x:{PUZZLE}:311::",
    ],
)
def test_one_puzzle_is_read(text):
    assert read(lines(text)) == ([PUZZLE], 0)


@pytest.mark.parametrize(
    "text",
    [
        f"puzzle,diagonal\n{EMPTY},1",
        f"puzzle,is_x\n{EMPTY},1",
        f"puzzle,constraints\n{EMPTY},D+ D-",
        f"{EMPTY} r1c1<r1c3",
        f"{EMPTY}\nR1C1 and R1C3 add up to 10.",
        f"{EMPTY}\n15: A1 A2 A3",
        f"Miracle Sudoku\n{EMPTY}",
    ],
)
def test_a_variant_is_not_answered_as_a_classic_puzzle(text):
    done = nonet("solve", stdin=lines(text))
    assert (done.stdout, done.returncode) == ("unreadable\n", 2)


@pytest.mark.parametrize("copies", [1, 40])
def test_a_lost_row_and_an_extra_one_shift_no_grid(copies):
    puzzles = [PUZZLE, HARD, CHAINED] * 2 * copies
    rows = "".join(map(drawn, puzzles)).splitlines()
    found, status = read(lines(*rows[:12], *rows[13:41], *rows[40:]))
    assert status == 2
    assert found == [puzzles[0], *["unreadable"] * 4, *puzzles[5:]]


def test_a_slice_of_a_series_has_no_grid():
    rows = "".join(map(drawn, [PUZZLE, HARD, CHAINED, PUZZLE])).splitlines()
    assert read(lines(*rows[4:31])) == (["unreadable"] * 3, 2)


def test_a_rewritten_row_keeps_no_part_of_the_old_puzzle():
    done = nonet(
        "shuffle", "--keep-columns", "--to", "csv", stdin=f"puzzle,entries\n{PUZZLE},4{EMPTY[1:]}\n"
    )
    assert done.returncode == 2
    assert "cannot be shuffled" in done.stderr


def test_a_code_with_81_figures_is_not_written_over():
    code = (ROOT / "tests" / "traps" / "sudoku-coach.txt").read_text().strip()
    assert sum(symbol in "0123456789x_" for symbol in code) == 81
    done = nonet("minimize", "--keep-columns", "--to", "csv", stdin=f"id,puzzle\n1,{code}\n")
    assert read(done.stdout) == read(nonet("minimize", "--to", "line", code).stdout)
    assert read(done.stdout)[1] == 0
