"""generate, minimize, shuffle and canon for other sizes and rules."""

import itertools
import json

import pytest
from support import SOLUTION, lines, nonet


def answer(command, *arguments, text=""):
    done = nonet(*command.split(), *arguments, stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def rows(command, text=""):
    return [json.loads(line) for line in answer(command, "--to", "json", text=text).splitlines()]


def givens_in(puzzle):
    return sum("value" in cell for row in puzzle["grid"] for cell in row)


def cages_of(puzzle):
    cages = (cage["cells"] for cage in puzzle["killercage"])
    return {frozenset((int(name[1]), int(name[3])) for name in cage) for cage in cages}


@pytest.mark.parametrize("band", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", ["--rules killer", "--rules jigsaw", "--rules diagonal"])
def test_a_puzzle_has_the_difficulty_that_was_asked_for(kind, band):
    made = rows(f"generate -n 2 --seed 1 {kind} --difficulty {band}")
    rated = rows("rate", lines(*(row["puzzle"] for row in made)))
    assert [row["band"] for row in rated] == [band] * 2
    assert [row["rating"] for row in rated] == [row["rating"] for row in made]


@pytest.mark.parametrize("kind", ["--size 6", "--size 7 --rules jigsaw", "--size 6 --rules killer"])
def test_givens_are_within_their_range(kind):
    made = answer(f"generate -n 20 --seed 1 {kind} --givens 14..16 --to fpuzzles")
    assert {givens_in(json.loads(line)) for line in made.splitlines()} == {14, 15, 16}
    assert set(answer("check --answers", text=made).split()) == {"unique"}


def test_an_easy_killer_has_small_symmetric_cages():
    made = answer("generate -n 3 --seed 1 --rules killer --difficulty easy --symmetry rotate180")
    for cages in (cages_of(json.loads(line)) for line in made.splitlines()):
        assert sum(map(len, cages)) == 81
        assert max(map(len, cages)) <= 3
        assert sum(len(cage) == 1 for cage in cages) <= 5
        assert {frozenset((10 - r, 10 - c) for r, c in cage) for cage in cages} == cages


def test_a_graded_series_is_the_same_in_any_threads_and_shards():
    make = "generate -n 6 --seed 3 --size 6 --rules killer,jigsaw --difficulty medium"
    parts = [answer(f"{make} -j 1 --shard {part}/3") for part in (1, 2, 3)]
    assert "".join(parts) == answer(f"{make} -j 3")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--size 4 --difficulty diabolical", 2, "singles solve every 4x4"),
        ("--size 6 --givens ..7", 2, "fewer than 8 givens"),
        ("--size 6 --givens 37..", 2, "only 36 cells"),
        ("--size 6 --givens 15 --symmetry rotate180", 2, "that symmetry"),
        ("--size 6 --technique x-wing", 2, "classic"),
        ("--size 25 --rules killer --rating 1.0", 2, "none is rated below 1.1"),
        ("--size 25 --rules killer --rating 1.0 --givens 9", 1, "were rated 1.1"),
        ("--size 4 --rules diagonal --difficulty diabolical --effort 50", 1, "were rated 1."),
        ("--size 12 --givens ..20 --effort 1", 1, "givens; ask for less"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(arguments, status, words):
    done = nonet("generate", "--seed", 1, *arguments.split())
    assert done.returncode == status
    assert words in done.stderr


def test_generated_4x4_puzzles_fall_into_36_classes_that_singles_solve():
    made = answer("generate --size 4 -n 4000 --seed 1")
    classes = answer("canon --size 4 --dedupe", text=made)
    assert len(classes.split()) == 36
    assert max(row["rating"] for row in rows("rate --size 4", classes)) <= 2.3


def line_orders(size, together):
    bands = [range(first, first + together) for first in range(0, size, together)]
    for order in itertools.permutations(bands):
        for parts in itertools.product(*map(itertools.permutations, order)):
            yield list(itertools.chain(*parts))


def relabelled(cells):
    labels = {".": "."}
    return "".join(labels.setdefault(cell, str(len(labels))) for cell in cells)


def test_the_form_of_a_6x6_is_its_smallest_equivalent():
    puzzle = answer("generate --size 6 --seed 1").strip()
    smallest = min(
        relabelled(puzzle[6 * row + column] for row in down for column in across)
        for down, across in itertools.product(line_orders(6, 2), line_orders(6, 3))
    )
    copies = answer("shuffle --size 6 --seed 1 --copies 20", text=puzzle)
    assert len(set(copies.split())) == 20
    assert set(answer("canon --size 6", text=copies).split()) == {smallest}


def test_exclude_drops_equivalents_of_its_own_size_only(tmp_path):
    first, second = answer("generate --size 6 -n 2 --seed 1").split()
    (tmp_path / "seen").write_text(answer("shuffle --size 6", text=first))
    kept = answer("canon --size 6 --dedupe --exclude", tmp_path / "seen", text=lines(first, second))
    assert kept == lines(second)
    blanks = [answer(f"convert --size {n} --to link", text="." * n * n) for n in (4, 6, 9)]
    assert answer("canon --dedupe", text="".join(blanks * 2)) == "".join(blanks)


@pytest.mark.parametrize("size", [4, 5, 6, 12])
def test_a_shuffled_row_keeps_its_columns_and_its_answer(size):
    (made,) = rows(f"generate --size {size} --seed 1")
    table = lines("id,quiz,answer", f"x7,{made['puzzle']},{made['solution']}")
    copies = answer(
        f"shuffle --size {size} --seed 1 --copies 3 --keep-columns --to csv", text=table
    )
    assert [row.split(",")[0] for row in copies.split()] == ["id", "x7", "x7", "x7"]
    assert made["puzzle"] not in copies
    assert answer(f"check --answers --size {size}", text=copies).split() == ["unique"] * 3


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("shuffle --size 4 --rules diagonal", "4x4 (Diagonal)"),
        ("canon --size 4 --rules antiknight", "4x4 (Anti-knight)"),
        ("canon --size 8", "8x8"),
    ],
)
def test_what_has_no_equivalents_is_refused_by_name(command, words):
    done = nonet(*command.split(), stdin="." * int(command.split()[2]) ** 2)
    assert (done.returncode, done.stdout) == (2, "unreadable\n")
    assert words in done.stderr


def test_minimize_answers_a_line_with_a_line_and_keeps_columns():
    kind = "--size 6 --rules diagonal"
    full = answer(f"generate {kind} --seed 1 --solved").strip()
    least = answer(f"minimize {kind}", text=full).strip()
    assert least.count(".") > 24
    assert answer(f"solve {kind}", text=least) == lines(full)
    table = answer(f"minimize {kind} --keep-columns --to csv", text=lines("id,quiz", f"a,{full}"))
    assert table == lines("id,quiz", f"a,{least}")


def test_minimize_drops_only_givens():
    killer = json.loads(answer("generate --size 6 --rules killer --seed 1")) | {"title": "Six"}
    helped = json.loads(json.dumps(killer))
    helped["grid"][0][0] = {"value": killer["solution"][0], "given": True}
    assert json.loads(answer("minimize", text=json.dumps(helped))) == killer
    assert nonet("minimize", "--to", "line", stdin=json.dumps(helped)).returncode == 2

    marks = "123......" + "".join(("." * (int(d) - 1) + d).ljust(9, ".") for d in SOLUTION[1:])
    least = answer("minimize --to marks", text=marks)
    assert least.startswith("123......")
    assert least.count("123456789") > 50
    assert answer("solve --to line", text=least) == lines(SOLUTION)
