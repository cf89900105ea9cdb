"""Every part of the input is a puzzle, a field of its record, or plainly harmless."""

import base64
import functools
import json
import random
import string
import zlib

import pytest
from support import PUZZLE, SOLUTION, drawn, lines, nonet


@functools.cache
def puzzles():
    return nonet("generate", "-n", 60, "--seed", 23).stdout.split()


def zeros(cells):
    return cells.replace(".", "0")


def packed(cells):
    return int(zeros(cells)).to_bytes(34, "big")


def runs_of_blanks(cells, first):
    for length in range(9, 0, -1):
        cells = cells.replace("." * length, chr(ord(first) + length))
    return cells


# Nobody uses these, so the reader cannot know them.
ENCODINGS = [
    lambda p: base64.b64encode(p.encode()).decode(),
    lambda p: base64.b32encode(zlib.compress(p.encode())).decode().rstrip("="),
    lambda p: "v2$" + base64.b85encode(packed(p)).decode().replace('"', "").replace(",", ""),
    lambda p: "https://puzzles.example/play#" + base64.urlsafe_b64encode(p.encode()).decode(),
    lambda p: "GAME~" + runs_of_blanks(p, "F"),
    lambda p: p.translate(str.maketrans(".123456789", "zqwkrtjhvb")),
    lambda p: "+".join(f"{i}={d}" for i, d in enumerate(p) if d != "."),
    lambda p: "/".join(runs_of_blanks(p[i : i + 9], "m") for i in range(0, 81, 9)),
]
STRAYS = ["Sunday's puzzles", "# checked twice", "", "Printed 2024-05-01", "Good luck, and enjoy!"]

# The start of a file, how it writes a record, and how it writes a code in place of one.
CONTAINERS = {
    "lines": ("", lambda i, p: lines(p), None),
    "labelled lines": ("", lambda i, p: lines(f"p{i} {p} hard"), None),
    "csv": ("id,puzzle,level\n", lambda i, p: lines(f"{i},{p},easy"), None),
    "json lines": ("", lambda i, p: lines(json.dumps({"id": i, "puzzle": p})), None),
    "grids": ("", lambda i, p: drawn(p) + "\n", lambda i, code: lines(code, "")),
    "titled rows": ("", lambda i, p: f"Grid {i}\n" + drawn(p, ""), lambda i, code: lines(code)),
}


def cut(record, rng):
    """Leaves so much that it was plainly meant as a puzzle."""
    rows = record.splitlines()
    if len(rows) > 1:
        del rows[rng.randrange(2, 8)]
        return lines(*rows)
    return record[: rng.randrange(50, 78)] + "\n"


def damaged_file(container, rng):
    """A text, its whole puzzles, and how many of its records are not whole."""
    text, write, write_code = CONTAINERS[container]
    good, bad = [], 0
    for i, puzzle in enumerate(rng.sample(puzzles(), 12)):
        fate = rng.random() if i > 0 else 1
        if fate < 0.15:
            text += (write_code or write)(i, rng.choice(ENCODINGS)(puzzle))
        elif fate < 0.3:
            text += cut(write(i, puzzle), rng)
        else:
            text += write(i, puzzle)
            good.append(puzzle)
        bad += fate < 0.3
        if rng.random() < 0.2:
            text += lines(rng.choice(STRAYS))
    return text, good, bad


@pytest.mark.parametrize("container", CONTAINERS)
def test_nothing_vanishes_and_a_bad_record_costs_no_other(container):
    for seed in range(40):
        text, good, bad = damaged_file(container, random.Random(seed))
        done = nonet("convert", "--to", "line", stdin=text)
        found = done.stdout.split()
        assert [line for line in found if line != "unreadable"] == good, (seed, text)
        assert done.returncode == (2 if bad else 0), (seed, text, done.stderr)


@pytest.mark.parametrize("encode", ENCODINGS)
def test_an_unknown_code_in_a_json_list_is_reported(encode):
    first, second, third = puzzles()[:3]
    done = nonet("convert", stdin=json.dumps([first, encode(second), third], indent=1))
    assert (done.stdout.split(), done.returncode) == ([first, "unreadable", third], 2)


def test_ids_hashes_ratings_and_sources_read_without_a_word():
    rng = random.Random(1)

    def token(alphabet, size):
        return "".join(rng.choices(alphabet, k=size))

    def fields():
        uuid = "-".join(token("0123456789abcdef", size) for size in (8, 4, 4, 4, 12))
        page = f"https://forum.example.org/the-hardest-puzzles-t{rng.randrange(9999)}.html#p2"
        return [uuid, token("0123456789abcdef", 64), token(string.ascii_letters, 11), "9.3", page]

    for gap in " ,\t":
        text = lines(*(gap.join([p, *fields()]) for p in puzzles()))
        done = nonet("convert", stdin=text)
        assert (done.stdout.split(), done.stderr, done.returncode) == (puzzles(), "", 0)


@pytest.mark.parametrize("grids", [3, 12, 60])
@pytest.mark.parametrize("extra", [False, True])
def test_a_series_with_no_gaps_never_gives_a_shifted_grid(grids, extra):
    rng = random.Random(grids)
    for _ in range(8):
        rows = "".join(drawn(p, "") for p in puzzles()[:grids]).splitlines()
        at = rng.randrange(len(rows))
        rows[at : at + 1] = [rows[at]] * (2 if extra else 0)
        done = nonet("convert", "--to", "line", stdin=lines(*rows))
        found = [line for line in done.stdout.split() if line != "unreadable"]
        assert done.returncode == 2
        assert set(found) <= set(puzzles())
        assert len(found) >= grids - 3


@pytest.mark.parametrize(
    "text",
    [
        f"{PUZZLE} | anti-knight",
        f"Killer Sudoku\n{PUZZLE}",
        f"https://example.org/windoku?p={PUZZLE}",
        f"puzzle: {PUZZLE}\nvariant: thermo",
        f"id,puzzle,diagonal\n1,{PUZZLE},true",
    ],
)
def test_a_rule_that_is_only_named_is_refused(text):
    done = nonet(stdin=lines(text))
    assert (done.stdout, done.returncode) == ("unreadable\n", 2)


@pytest.mark.parametrize(
    "text",
    [f"{PUZZLE} diagonal symmetry", f"No cages today\n{PUZZLE}", f"# a killer to solve\n{PUZZLE}"],
)
def test_a_word_that_states_no_rule_is_harmless(text):
    done = nonet(stdin=lines(text))
    assert (done.stdout, done.stderr, done.returncode) == (lines(SOLUTION), "", 0)


def coach(**members):
    data = zlib.compress(
        json.dumps({"gridSize": 9, "givenDigits": zeros(PUZZLE), **members}).encode()
    )
    return "SCv7_32_" + base64.b32hexencode(data).decode().lower().rstrip("=")


def test_a_code_of_sudoku_coach_works_as_an_argument():
    assert nonet(coach()).stdout == lines(SOLUTION)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (coach()[:-9], "cut short"),
        (coach(givenConstraints={"thermo": [[0, 1]]}), "givenConstraints"),
        (coach(title="a" * 2**21), "1,048,576"),
        ("3x3:a2a9a5c5_9", "givens"),
        ("https://sudokuexchange.com/play/?s=0C5d9", "not 81"),
        ("3x3::k:" + "2304:" * 80, "80 cells"),
    ],
    ids=["cut", "rules", "huge", "solo", "exchange", "jsudoku"],
)
def test_a_damaged_code_is_refused_with_its_cause(code, cause):
    done = nonet(stdin=lines(PUZZLE, code, PUZZLE))
    assert done.stdout == lines(SOLUTION, "unreadable", SOLUTION)
    assert cause in done.stderr
