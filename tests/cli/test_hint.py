"""`nonet hint`, on games as players' programs save them."""

import gzip
import json

import pytest
from support import CHAINED, CLASH, EMPTY, IMPOSSIBLE, PUZZLE, ROOT, SOLUTION, drawn, lines, nonet

POSITIONS = ROOT / "tests" / "positions"
ENTRIES = "3.1.7.6".ljust(81, ".")
# Cell and digit, for each candidate that the player of the samples has struck out.
STRUCK = {(11, 8), (32, 1), (56, 6)}


def hints(*arguments, stdin=""):
    done = nonet("hint", "--to", "json", *arguments, stdin=stdin)
    return [json.loads(line) for line in done.stdout.splitlines()], done


def one_hint(*arguments, stdin=""):
    (row,), done = hints(*arguments, stdin=stdin)
    return row, done.returncode


def sees(a, b):
    return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)


def filled(entries):
    return "".join(max(pair) for pair in zip(PUZZLE, entries, strict=True))


def candidates(entries, struck=()):
    """The digits of each empty cell, as a player who tidies up would have them."""
    grid = filled(entries)
    return [
        "".join(
            digit
            for digit in "123456789"
            if grid[cell] == "."
            and (cell, int(digit)) not in struck
            and not any(sees(cell, peer) and grid[peer] == digit for peer in range(81))
        )
        for cell in range(81)
    ]


def as_marks(cells):
    return "".join(digit if digit in cell else "." for cell in cells for digit in "123456789")


def rows(cells, gap):
    return lines(*(gap.join(cells[i : i + 9]) for i in range(0, 81, 9)))


def hodoku(entries, struck):
    cells = "".join(p if e == "." else f"+{e}" for p, e in zip(PUZZLE, entries, strict=True))
    deleted = " ".join(f"{digit}{cell // 9 + 1}{cell % 9 + 1}" for cell, digit in struck)
    return f":0000:x:{cells}:{deleted}::\n"


def simple_sudoku(entries, struck):
    moves = [f"I{cell:02}{digit}" for cell, digit in enumerate(entries) if digit != "."]
    moves += [f"E{cell:02}00{digit}" for cell, digit in struck]
    return (POSITIONS / "simple-sudoku-progress.ss").read_text().split("I")[0] + lines(*moves)


def sadman(entries, struck):
    state, marks = rows(filled(entries), ""), rows(candidates(entries, struck), ",")
    colours = rows("0" * 81, ",")
    sections = f"[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{colours}"
    return f"#AMe\n[Puzzle]\n{rows(PUZZLE, '')}{sections}"


def sudocue(entries, struck):
    layers = zip(PUZZLE, entries, candidates(entries, struck), strict=True)
    return rows([marks or (p if e == "." else f"u{e}") for p, e, marks in layers], " ")


def opensudoku(version, line_break):
    def notes(marks):
        if version == 1:
            return "".join(f"{digit}," for digit in marks) or "-"
        return str(sum(1 << int(digit) - 1 for digit in marks)) + "|0" * max(version - 3, 0)

    def write(entries, struck):
        layers = zip(PUZZLE, filled(entries), candidates(entries, struck), strict=True)
        cells = "".join(f"{max(d, '0')}|{notes(m)}|{int(p == '.')}|" for p, d, m in layers)
        game = f'<game state="0" data="version: {version}{line_break}{cells}" />'
        return f'<opensudoku version="2"><folder name="Mine">{game}</folder></opensudoku>\n'

    return write


def as_json(entries, struck):
    marks = as_marks(candidates(entries, struck))
    return json.dumps({"puzzle": PUZZLE, "entries": entries, "marks": marks}, indent=1) + "\n"


def as_csv(entries, struck):
    marks = as_marks(candidates(entries, struck))
    return lines("puzzle,entries,marks", f"{PUZZLE},{entries},{marks}")


FORMS = [hodoku, simple_sudoku, sadman, sudocue, as_json, as_csv]
FORMS += [opensudoku(1, "&#10;"), opensudoku(3, "\n"), opensudoku(4, "&#xA;"), opensudoku(5, " ")]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_hint(form):
    expected, _ = one_hint(stdin=as_json(ENTRIES, STRUCK))
    row, status = one_hint(stdin=form(ENTRIES, STRUCK))
    assert (row["status"], row["steps"], status) == ("ok", expected["steps"], 0)
    assert row["steps"] != one_hint(PUZZLE)[0]["steps"]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_keeps_its_mistakes(form):
    row, status = one_hint(stdin=form("4".ljust(81, "."), {(80, 9)}))
    assert (row["status"], status) == ("mistake", 1)
    assert row["mistakes"] == [
        {"row": 1, "column": 1, "digit": 4, "kind": "entry"},
        {"row": 9, "column": 9, "digit": 9, "kind": "mark"},
    ]


@pytest.mark.parametrize("form", FORMS)
def test_progress_stays_with_its_own_game(form, tmp_path):
    text = form("4".ljust(81, "."), ()) + "\n" + form(ENTRIES, STRUCK) + "\n" + form(EMPTY, ())
    path = tmp_path / "games.gz"
    path.write_bytes(gzip.compress(text.replace("\n", "\r\n").encode("utf-16")))
    assert [row["status"] for row in hints(path)[0]] == ["mistake", "ok", "ok"]
    shards = [hints(path, "--shard", f"{part}/2")[0] for part in (1, 2)]
    assert shards[0] + shards[1] == hints(path)[0]


@pytest.mark.parametrize(
    ("name", "mistakes"),
    [
        ("hodoku-library-placed.txt", None),
        ("simple-sudoku-progress.ss", None),
        ("hodoku-deleted-solution-digit.txt", "Mistake: r1c1 needs its 3. Put that mark back.\n"),
        ("simple-sudoku-wrong-entry.ss", "Mistake: r1c1 is not 4. Take that entry out.\n"),
    ],
)
def test_the_samples(name, mistakes):
    done = nonet("hint", POSITIONS / name)
    expected = mistakes or nonet("hint", stdin=as_json(ENTRIES, STRUCK)).stdout
    assert (done.stdout, done.returncode) == (expected, 1 if mistakes else 0)


def test_a_row_reads_back_as_its_position():
    first, _ = one_hint(POSITIONS / "hodoku-library-placed.txt")
    for layout in ("json", "csv"):
        table = nonet("hint", "--to", layout, POSITIONS / "hodoku-library-placed.txt").stdout
        again, _ = one_hint(stdin=table)
        assert [again[key] for key in ("entries", "marks", "steps")] == [
            first[key] for key in ("entries", "marks", "steps")
        ]


def test_stale_marks_are_a_step():
    position = json.dumps({"puzzle": PUZZLE, "marks": "123456789" * 81})
    tidying, single = one_hint(stdin=position)[0]["steps"]
    assert (tidying["technique"], single["technique"]) == ("Stale marks", "Hidden single")
    assert {mark["digit"] for mark in tidying["eliminations"]} == {single["placements"][0]["digit"]}


def test_each_level_tells_more():
    told = [nonet("hint", PUZZLE, "--level", level).stdout for level in (1, 2, 3)]
    assert told[:2] == ["Look at box 3.\n", "  1. Hidden single: look at box 3.\n"]
    assert "r1c7 is 6" in told[2]
    wrong = [
        nonet("hint", PUZZLE, "--entries", "4" + "." * 80, "--level", n).stdout for n in (1, 2)
    ]
    assert wrong == ["Look for a mistake in box 1.\n", "Mistake: r1c1 has a wrong entry.\n"]
    assert nonet("hint", PUZZLE, "--level", 4).returncode == 2


def test_a_drawing_marks_the_mistakes():
    drawing = nonet("hint", "--to", "pretty", stdin=hodoku("4".ljust(81, "."), {(80, 9)})).stdout
    assert "x[4]" in drawing
    assert "+9" in drawing


def test_solved_and_faulty_givens():
    row, status = one_hint(PUZZLE, "--entries", SOLUTION)
    assert (row["status"], status) == ("solved", 0)
    found, done = hints(stdin=lines(EMPTY, IMPOSSIBLE, CLASH))
    assert [row["status"] for row in found] == ["multiple", "none", "clash"]
    assert all(row["reason"] for row in found)
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (f":0000:x:{PUZZLE}:31::\n", 1, "a struck candidate is"),
        (f":0000:x:+{PUZZLE}:::\n", 1, "'+' is not a cell"),
        (simple_sudoku(EMPTY, ()) + "I815\n", 15, "a cell from 00 to 80"),
        (simple_sudoku(EMPTY, ()) + "I00\n", 15, "a move is like"),
        (f"[Puzzle]\n{drawn(PUZZLE)}[State]\n{drawn(PUZZLE)[:-18]}", 12, "[State]"),
        (f"[Puzzle]\n{drawn(PUZZLE)}[PencilMarks]\n12,3\n", 12, "row 1 is not 9 cells"),
        ('<game data="version: 3&#10;0|0|1|"/>\n', 1, "81 whole cells"),
        (json.dumps({"puzzle": PUZZLE, "entries": "12"}), 1, "the entries"),
        (json.dumps({"puzzle": PUZZLE, "marks": "2" * 729}), 1, "r1c1 have 2 in the place of 1"),
    ],
)
def test_damaged_progress_is_refused(text, line, message):
    done = nonet("hint", stdin=text)
    assert (done.stdout, done.returncode) == ("unreadable\n", 2)
    assert done.stderr.startswith(f"-:{line}: ")
    assert message in done.stderr


def test_a_plain_puzzle_is_a_position_in_every_layout():
    paths = sorted(path for path in (ROOT / "tests" / "layouts").glob("*-*") if path.is_file())
    assert [row["line"] for row in hints(*paths)[0]] == [
        json.loads(row)["line"]
        for row in nonet("check", "--to", "json", *paths).stdout.splitlines()
    ]


def test_explain_has_both_styles():
    released = nonet("explain", CHAINED).stdout
    assert nonet("explain", "--style", "explainer", CHAINED).stdout == released
    assert nonet("explain", "--style", "players", CHAINED).stdout != released


def test_generate_takes_a_technique():
    puzzle = nonet("generate", "--seed", 1, "--technique", "two-string-kite").stdout
    row = json.loads(nonet("explain", "--style", "players", "--to", "json", stdin=puzzle).stdout)
    assert max(row["steps"], key=lambda step: step["rating"])["technique"] == "Two-string kite"
    unknown = nonet("generate", "--technique", "kite")
    assert unknown.returncode == 2
    assert "x-wing" in unknown.stderr
