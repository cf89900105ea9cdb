"""The layouts that are read, with many puzzles and with damage."""

import gzip
import json
import random
import re

import pytest
from support import EMPTY, HARD, PUZZLE, ROOT, SOLUTION, drawn, lines, nonet

SAMPLES = ROOT / "tests" / "layouts"
ZEROS = PUZZLE.replace(".", "0")
BAD = "unreadable"
# Blank rows at the top, in the middle and at the bottom; almost nothing; everything.
PUZZLES = [PUZZLE, "." * 9 + HARD[9:36] + "." * 9 + HARD[45:72] + "." * 9, EMPTY, "." * 80 + "5"]
PUZZLES += ["5" + "." * 80, SOLUTION, "." + SOLUTION[1:]]


def read(text):
    return nonet("convert", "--to", "line", stdin=text).stdout.splitlines()


def rows_of(cells, blank="."):
    return [cells[i : i + 9].replace(".", blank) for i in range(0, 81, 9)]


def boxed(cells, blank=".", gap=" ", bar="|", framed=True, rule="------+-------+------"):
    out = [rule] * framed
    for i, row in enumerate(rows_of(cells, blank)):
        line = f"{gap}{bar}{gap}".join(gap.join(row[k : k + 3]) for k in (0, 3, 6))
        out.append(f"{bar}{gap}{line}{gap}{bar}" if framed else line)
        out += [rule] * (i in (2, 5) or (i == 8 and framed))
    return lines(*out)


def ruled(cells, box, end):
    rule = "+---" * 9 + "+"
    rows = ((box * 3).format(*row) + end for row in rows_of(cells, " "))
    return lines(rule, *(f"{row}\n{rule}" for row in rows))


def sheet(cells, separator, blank=""):
    return lines(*(separator.join(c.replace(".", blank) for c in row) for row in rows_of(cells)))


def matrix(cells):
    return [[int(c) for c in row] for row in rows_of(cells, "0")]


DRAWINGS = {
    "spaced": drawn,
    "unspaced": lambda p: drawn(p, ""),
    **{f"blank {b}": lambda p, b=b: lines(*rows_of(p, b)) for b in "._*?x"},
    "boxed": boxed,
    "boxed stars": lambda p: boxed(p, "*"),
    "unframed": lambda p: boxed(p, framed=False),
    "compact": lambda p: boxed(p, gap="", framed=False),
    "unicode": lambda p: boxed(p, "·", bar="│", rule="├───────┼───────┼───────┤"),
    "spaces": lambda p: boxed(p, " "),
    "compact spaces": lambda p: boxed(p, " ", gap=""),
    "unframed spaces": lambda p: re.sub(" +\n", "\n", boxed(p, " ", framed=False)),
    "bands": lambda p: boxed(p, bar="", framed=False, rule=""),
    "commas": lambda p: sheet(p, ","),
    "semicolons": lambda p: sheet(p, ";", "0"),
    "tabs": lambda p: sheet(p, "\t"),
    "bars": lambda p: lines(*(f"| {' | '.join(row)} |" for row in rows_of(p, " "))),
    "ruled": lambda p: ruled(p, "| {} | {} | {} ", "|"),
    "double bars": lambda p: ruled(p, "|| {} | {} | {} ", "||"),
    "colons": lambda p: ruled(p, "| {} : {} : {} ", "|"),
    "underscores": lambda p: boxed(p, rule="|_______|_______|_______|"),
    "lists": lambda p: lines(*(f"{row}," for row in matrix(p))),
}
OTHERS = {
    "labelled": lambda p: f'7,"{p}",easy\n',
    "question marks": lambda p: p.replace(".", "?") + "\n",
    "address": lambda p: f"https://example.org/solver.htm?{p.replace('.', '0')}&level=2\n",
    "address of a site": lambda p: f"https://example.org/?{p}\n",
    "numpy": lambda p: "array([" + ",\n       ".join(map(str, matrix(p))) + "])\n",
    "xml": lambda p: f'<game data="{p}"/>',
    "spread": lambda p: ",".join(p) + "\n",
    "rows on a line": lambda p: " ".join(rows_of(p)) + "\n",
    "statement": lambda p: f"Input: board = {json.dumps([list(r) for r in rows_of(p)])}\n",
    "matrix": lambda p: json.dumps(matrix(p)) + "\n",
    "indented matrix": lambda p: json.dumps(matrix(p), indent=2) + "\n",
    "json rows": lambda p: json.dumps(rows_of(p)) + "\n",
    "json list": lambda p: json.dumps([matrix(p)]) + "\n",
    "object": lambda p: json.dumps({"solution": SOLUTION, "puzzle": p}) + "\n",
    "wrapped": lambda p: json.dumps({"data": [{"value": matrix(p), "solution": SOLUTION}]}) + "\n",
}


def test_every_sample_holds_the_puzzle():
    samples = sorted(SAMPLES.glob("[a-z]*.*"))
    result = nonet("--to", "line", *samples)
    copies = sum(2 if "x2" in sample.name else 1 for sample in samples)
    assert (result.stdout, result.stderr, result.returncode) == (lines(SOLUTION) * copies, "", 0)
    assert len(samples) >= 38


@pytest.mark.parametrize(
    ("name", "place", "cause"),
    [
        ("eight-rows.txt", ":1", "8 rows"),
        ("empty.txt", "", "no puzzle"),
        ("leading-zero-lost.csv", ":2", "leading zeros"),
        ("letter-o-for-zero.txt", ":2", "letter O"),
        ("long-line-between-good.txt", ":2", "82 cells"),
        ("long-row.txt", ":6", "10 cells"),
        ("number-ten.txt", ":3", "10 is not a digit"),
        ("prose.txt", "", "no puzzle"),
        ("scientific-notation.csv", ":2", "2.09E+79"),
        ("short-line-between-good.txt", ":2", "80 cells"),
        ("short-row.txt", ":4", "8 cells"),
        ("six-by-six.txt", ":1", "6x6"),
    ],
)
def test_a_broken_sample_gets_its_cause(name, place, cause):
    result = nonet(name, cwd=SAMPLES / "broken")
    expected = [SOLUTION, BAD, SOLUTION] if "between" in name else [BAD] if place else []
    assert (result.stdout, result.returncode) == (lines(*expected), 2)
    assert result.stderr.startswith(f"{name}{place}: ")
    assert cause in result.stderr


@pytest.mark.parametrize("layout", [*DRAWINGS, *OTHERS])
@pytest.mark.parametrize("between", ["", "\n", "\nGrid 07\n"])
def test_a_layout_holds_any_puzzle(layout, between):
    assert read(between.join(map({**DRAWINGS, **OTHERS}[layout], PUZZLES))) == PUZZLES


DAMAGE = {
    "row lost": lambda row: [],
    "row twice": lambda row: [row, row],
    "letter": lambda row: [re.sub("[1-9]", "O", row, count=1)],
    "cell lost": lambda row: [re.sub("[1-9][,;\t]?", "", row, count=1)],
    "ten": lambda row: [re.sub("[1-9]", "10", row, count=1)],
    "prose": lambda row: ["smudged here"],
}


@pytest.mark.parametrize("layout", DRAWINGS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_one_bad_grid_is_one_unreadable_record(layout, damage):
    spaces_are_blanks = ("bars", "unframed spaces", "ruled", "double bars", "colons")
    if damage == "cell lost" and layout in spaces_are_blanks:
        pytest.skip("what is left is a blank")
    good = DRAWINGS[layout](HARD)
    rows = DRAWINGS[layout](PUZZLE).split("\n")
    places = [i for i, row in enumerate(rows) if re.search("[1-9]", row)]
    spoilt = ["\n".join(rows[:i] + DAMAGE[damage](rows[i]) + rows[i + 1 :]) for i in places]
    assert read("".join(f"{bad}\n\n{good}\n\n" for bad in spoilt)) == [BAD, HARD] * 9


@pytest.mark.parametrize("between", ["\n", "Grid 02\n"])
def test_a_grid_cut_anywhere_spares_the_next(between):
    stumps = [lines(*rows_of(PUZZLE, "0")[:size]) for size in range(1, 9)]
    text = "".join(stump + between + drawn(HARD, "") + between for stump in stumps)
    assert read(text) == [BAD, HARD] * 8


@pytest.mark.parametrize("stray", ["", "# a note"])
@pytest.mark.parametrize("between", ["", "\n\n\n"])
def test_a_stray_line_inside_a_grid_changes_nothing(stray, between):
    rows = drawn(PUZZLE).splitlines()
    for i in range(1, 9):
        text = between.join([lines(*rows[:i], stray, *rows[i:]), drawn(HARD), drawn(HARD)])
        assert read(text) == [PUZZLE, HARD, HARD]


def test_one_bad_line_is_one_unreadable_record():
    bad = [ZEROS[:size] for size in range(2, 81)] + [PUZZLE[:size] for size in range(3, 81)]
    bad += [PUZZLE[:i] + slip + PUZZLE[i + 1 :] for i in (0, 9, 40, 80) for slip in "Oa -é/\0,"]
    bad += [PUZZLE + ".", PUZZLE * 2, ZEROS.replace("0", "O"), PUZZLE.replace(".", "-", 9)]
    bad += [f"{PUZZLE} {HARD}", "1.3." * 4, "1..4.6" * 6, ".A.3" * 64, "123456789" * 80 + "12"]
    bad += [f"https://example.org/?{ZEROS[1:]}"]
    for line in bad:
        assert read(lines(HARD, line, HARD)) == [HARD, BAD, HARD], line


@pytest.mark.parametrize("header", ["", "quizzes,solutions\n"])
@pytest.mark.parametrize("field", ["", "5", "2.09E+79", "2.09e79", ZEROS[1:], ZEROS[50:]])
def test_a_solution_is_never_taken_for_its_spoilt_puzzle(header, field):
    rows = lines(*(f"{puzzle},{SOLUTION}" for puzzle in (ZEROS, field, ZEROS)))
    assert read(header + rows) == [PUZZLE, BAD, PUZZLE]


@pytest.mark.parametrize("header", ["", "solution;id;puzzle\n"])
def test_the_solution_may_come_first(header):
    assert read(header + f"{SOLUTION};1;{PUZZLE}\n") == [PUZZLE]


@pytest.mark.parametrize(
    "title",
    [
        "2026-01-02",
        "02.01.2026",
        "Puzzle 12, hard",
        "*" * 40,
        "=" * 81,
        "50",
        "No. 1234",
        "스도쿠 1",
    ]
    + ["9x9", "[Easy]", "Sudoku,,,,,,,,", f"# {HARD}", "Rated 7.2 on 2026-01-02 12:30:45", "1."],
)
def test_a_title_changes_nothing(title):
    assert read(f"{title}\n{drawn(PUZZLE)}{title}\n{drawn(HARD)}") == [PUZZLE, HARD]
    assert read(lines(title, PUZZLE, HARD)) == [PUZZLE, HARD]


def test_margins_and_labels_are_no_cells():
    assert read(sheet(PUZZLE, ",").replace("\n", ",\n")) == [PUZZLE]
    assert read(lines(*(f",{row}" for row in sheet(PUZZLE, ",").splitlines()))) == [PUZZLE]
    assert read(sheet("." * 40 + "5" + "." * 40, ",").replace("\n", ",\n")) == [BAD]
    labelled = re.sub(r"(?m)^\|", "A |", boxed(PUZZLE))
    assert read("    1 2 3   4 5 6   7 8 9\n" + labelled) == [PUZZLE]


@pytest.mark.parametrize("count", [1, 2, 8, 9, 10, 25])
@pytest.mark.parametrize(("above", "below"), [(0, 0), (1, 0), (0, 1), (1, 1)])
def test_unused_rows_of_a_spreadsheet_are_no_blanks(count, above, below):
    puzzles = ([PUZZLE, SOLUTION[:36] + "." * 9 + SOLUTION[45:]] * count)[:count]
    unused = ",,,,,,,,\n"
    text = unused * above + unused.join(sheet(p, ",") for p in puzzles) + unused * below
    assert read(text) == puzzles


def test_an_empty_row_that_could_be_either_is_an_error():
    assert read(sheet("." * 9 + PUZZLE[9:], ",") + ",,,,,,,,\n") == [BAD]
    assert BAD in read(sheet(PUZZLE, ",") * 2 + ",1,,,,,,,\n" + sheet(PUZZLE[:72] + "." * 9, ","))


def test_blank_rows_count_where_each_cell_ends_in_a_separator():
    puzzles = ["." * 27 + PUZZLE[27:], EMPTY, PUZZLE]
    assert read("".join(sheet(p, ",") for p in puzzles).replace("\n", ",\n")) == puzzles


def test_a_title_in_a_spreadsheet_is_no_header():
    sparse = "...5....." + PUZZLE[9:]
    assert read("Sudoku,,,,,,,,\n" + sheet(sparse, ",")) == [sparse]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_heading_of_a_table_is_no_row(puzzle):
    assert read("0,1,2,3,4,5,6,7,8\n" + sheet(puzzle, ",", "0")) == [puzzle]
    for names in ("123456789", " " * 9):
        heading = lines(f"| {' | '.join(names)} |", "|---" * 9 + "|")
        assert read(heading + DRAWINGS["bars"](puzzle)) == [puzzle]


def test_two_digits_among_blanks_are_no_pencil_marks():
    assert read(drawn(PUZZLE).replace("5 9", "15 9", 1)) == [BAD]


def test_pencil_marks_bind_the_solver_and_are_never_dropped():
    marks = lines("89" + " 123456789" * 8, *[" ".join(["123456789"] * 9)] * 8)
    assert nonet("--to", "line", stdin=marks).stdout.startswith("812345679")
    written = nonet("convert", stdin=marks).stdout
    assert written == ".......89" + "123456789" * 80 + "\n"
    refused = nonet("convert", "--to", "line", stdin=written)
    assert (refused.stdout, refused.returncode) == (lines(BAD), 2)
    assert "pencil marks" in refused.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_encodings_and_line_breaks_change_nothing(encoding, line_break):
    text = lines(PUZZLE, PUZZLE, f"{PUZZLE} 😀é", drawn(HARD), ZEROS[1:]).replace("\n", line_break)
    result = nonet("convert", "--to", "json", stdin=gzip.compress(text.encode(encoding)))
    rows = [json.loads(row) for row in result.stdout.splitlines()]
    found = [(row["line"], row.get("puzzle"), row.get("source")) for row in rows]
    assert found[1:] == [(2, PUZZLE, None), (3, PUZZLE, "😀é"), (4, HARD, None), (14, None, None)]


def zstd_frame(data):
    """A frame with one uncompressed block."""
    return b"\x28\xb5\x2f\xfd\x00\x38" + (len(data) << 3 | 1).to_bytes(3, "little") + data


@pytest.mark.parametrize("pack", [gzip.compress, zstd_frame])
def test_archives_may_be_joined_but_not_cut(pack):
    packed = pack(lines(PUZZLE, HARD).encode())
    assert read(packed * 2) == [PUZZLE.encode(), HARD.encode()] * 2
    for size in (5, len(packed) // 2, len(packed) - 1, len(packed) + 7):
        result = nonet(stdin=(packed * 2)[:size])
        assert result.returncode == 2
        assert b"truncated" in result.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4 sheet", "zip archive"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"\x1f\x8b", "truncated"),
        (gzip.compress(gzip.compress(b"1")), "compressed twice"),
        (gzip.compress(b""), "no puzzle"),
        (b"\n", "no puzzle"),
    ],
    ids=range(7),
)
def test_a_file_that_is_given_up_at_once_spares_the_next(tmp_path, content, cause):
    (tmp_path / "odd").write_bytes(content)
    result = nonet("odd", PUZZLE, cwd=tmp_path)
    assert (result.stdout, result.returncode) == (lines(SOLUTION), 2)
    assert result.stderr.startswith("odd: ")
    assert cause in result.stderr


def test_a_row_may_end_before_its_status():
    assert read(lines("source,puzzle,status", f"first,{PUZZLE}", f"second,{HARD},ok")) == [
        PUZZLE,
        HARD,
    ]


def test_a_bad_json_value_spares_the_others():
    good = json.dumps({"puzzle": HARD})
    bad = [good[:size] for size in range(2, len(good))]
    bad += ['{"puzzle": 5}', "{}", json.dumps({"puzzle": ZEROS[1:]}), json.dumps(matrix(HARD)[1:])]
    bad += [json.dumps(matrix(HARD)).replace("8", slip, 1) for slip in ("10", "1.5", '"O"', "true")]
    assert read("".join(lines(line, good) for line in bad)) == [BAD, HARD] * len(bad)
    listed = json.dumps([matrix(HARD), matrix(HARD)[1:], matrix(HARD)])
    assert read(listed) == [HARD, BAD, HARD]
    assert read(listed[:-30]) == [HARD, BAD, BAD]


def test_a_json_list_may_be_longer_than_a_line():
    many = [{"puzzle": PUZZLE, "note": "x" * 1000}] * 1500
    assert (
        read(json.dumps({"count": 1500, "all": many, "solutions": [SOLUTION]})) == [PUZZLE] * 1500
    )


@pytest.mark.parametrize(
    ("start", "filler", "cause"),
    [("", "1", "too long"), ("", "[", "too deep"), ('{"puzzle":"', "1", "too long")],
)
def test_a_line_beyond_a_limit_is_refused(start, filler, cause):
    result = nonet(stdin=lines(PUZZLE, start + filler * 3_000_000, PUZZLE))
    assert (result.stdout, result.returncode) == (lines(SOLUTION, BAD, SOLUTION), 2)
    assert re.match(f"-:2: .*{cause}", result.stderr)


def test_a_puzzle_may_be_the_argument():
    assert nonet(ZEROS, PUZZLE).stdout == lines(SOLUTION, SOLUTION)
    assert nonet(ZEROS[:80]).stderr == "argument:1: 80 cells, not 81\n"


@pytest.mark.parametrize("layout", ["line", "grid", "rows", "pretty", "marks", "json", "csv"])
def test_what_is_written_reads_back(layout):
    chance = random.Random(4)
    records = ["".join(chance.choice([c, "."]) for c in SOLUTION) for _ in range(20)]
    records += [*PUZZLES, BAD, "no solution", "gave up", PUZZLE]
    assert read(nonet("convert", "--to", layout, stdin=lines(*records)).stdout) == records
    solved = nonet("--to", layout, stdin=lines(PUZZLE)).stdout
    assert read(solved) == [PUZZLE if layout in ("json", "csv") else SOLUTION]


@pytest.mark.parametrize("layout", ["json", "csv"])
def test_a_table_reads_back_as_its_result_with_its_labels(layout):
    labels = ["=1+1", "'=x", 'say "hi", é', "id 7;\x1b[2J"]
    text = lines(*(f"{PUZZLE}\t{label}" for label in labels))
    table = nonet("canon", "--to", layout, stdin=text).stdout
    assert ",=" not in table
    assert "\x1b" not in table
    assert read(table) == nonet("canon", stdin=text).stdout.splitlines()
    again = nonet("convert", "--to", "json", stdin=table).stdout.splitlines()
    assert [json.loads(row)["source"] for row in again] == labels


def test_pretty_sets_givens_apart_without_colour():
    rows = nonet("--to", "pretty", stdin=PUZZLE).stdout.splitlines()
    assert rows[:2] == ["+---------+---------+---------+", "| 3 [2] 1 |[9] 7 [5]| 6  4  8 |"]


@pytest.mark.parametrize("layout", ["json", "csv"])
def test_a_verdict_in_a_table_does_not_hide_its_puzzle(layout):
    table = nonet("check", "--to", layout, stdin=lines(EMPTY, "multiple")).stdout
    assert read(table) == [EMPTY, "multiple"]
