import csv
import io
import json

import pytest
from support import CLASH, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_WAYS, drawn, lines, nonet


def generated(*arguments):
    result = nonet("generate", *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def givens(puzzle):
    return 81 - puzzle.count(".")


def test_one_puzzle_by_default_and_a_new_one_each_time():
    first, second = generated(), generated()
    assert first != second
    assert nonet("check", stdin=first + second).stdout == lines("unique", "unique")


def test_stats_show_the_seed_that_repeats_a_run():
    result = nonet("generate", "-n", 3, "--stats")
    (seed,) = [line.split()[1] for line in result.stderr.splitlines() if line.startswith("seed")]
    assert generated("-n", 3, "--seed", seed) == result.stdout


def test_threads_and_length_do_not_change_the_series():
    whole = generated("-n", 300, "--seed", 1, "--givens", "..24", "-j", 1)
    assert len(set(whole.split())) == 300
    assert generated("-n", 300, "--seed", 1, "--givens", "..24", "-j", 5) == whole
    assert whole.startswith(generated("-n", 7, "--seed", 1, "--givens", "..24"))


def test_a_seed_means_the_same_on_every_machine():
    assert generated("--seed", 1, "-n", 2) == lines(
        ".......1....2..5392...94.....85.17.....6....86..94....82.4.......7..5....65...1..",
        ".3.8.2...9.51..........9..6...9....8..1.8...57.....2....43.7.1...7.4..5.......46.",
    )
    assert generated("--seed", 3, "--givens", 18) == lines(
        "3.26............4.9....7..119......3...26.......5....88..........6...4.......1..."
    )


@pytest.mark.parametrize("layout", ["line", "grid", "pretty", "json", "csv"])
@pytest.mark.parametrize("count", [2, 10])
def test_shards_add_up_to_the_whole(layout, count):
    options = ("-n", count, "--seed", 2, "--to", layout)
    parts = [generated(*options, "--shard", f"{part}/3") for part in (1, 2, 3)]
    assert "".join(parts) == generated(*options)


def test_tables_carry_the_solution_and_on_request_the_rating():
    plain = json.loads(generated("--seed", 3, "--to", "json"))
    assert nonet(stdin=plain["puzzle"]).stdout == lines(plain["solution"])
    assert "rating" not in plain
    (row,) = csv.DictReader(io.StringIO(generated("--seed", 3, "--to", "csv", "--rate")))
    assert (row["puzzle"], row["solution"]) == (plain["puzzle"], plain["solution"])
    rated = nonet("rate", stdin=row["puzzle"]).stdout
    plus = "+" if row["at_least"] == "true" else ""
    assert rated == lines(f"{row['rating']}{plus} {row['band']} {row['technique']}")


@pytest.mark.parametrize("band", ["easy", "medium", "hard", "diabolical"])
def test_difficulty_is_what_rate_says(band):
    puzzles = generated("-n", 5, "--seed", 4, "--difficulty", band, "--symmetry", "rotate180")
    assert [line.split()[1] for line in nonet("rate", stdin=puzzles).stdout.splitlines()] == [
        band
    ] * 5


def test_rating_and_givens_together():
    text = generated("-n", 5, "--seed", 5, "--rating", "2..2.3", "--givens", "32", "--to", "json")
    rows = [json.loads(line) for line in text.splitlines()]
    assert [givens(row["puzzle"]) for row in rows] == [32] * 5
    assert all(2 <= row["rating"] <= 2.3 for row in rows)


def test_solved_grids_are_their_own_solutions():
    grids = generated("--solved", "-n", 20)
    assert len(set(grids.split())) == 20
    assert nonet(stdin=grids).stdout == grids


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--givens 16", "fewer than 17"),
        ("--givens 82..", "81 cells"),
        ("--givens 30..20", "ends before"),
        ("--givens 22..23 --symmetry rotate90", "multiple of four"),
        ("--givens 20-30", "such as 22..24"),
        ("--givens ..", "such as 22..24"),
        ("--rating 2.55", "such as 2.5..4.2"),
        ("--rating 1...2", "such as 2.5..4.2"),
        ("--rating 1.3..1.4", "no such puzzle"),
        ("--rating 3 --difficulty easy", "excludes"),
        ("--solved --givens 30", "excludes"),
        ("--rate", "json"),
    ],
)
def test_bad_and_impossible_requests_are_refused(arguments, words):
    result = nonet("generate", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize("threads", [1, 4])
def test_an_unlikely_request_stops_and_keeps_what_it_found(threads, tmp_path):
    options = ("-n", 200, "--seed", 6, "--givens", "..23", "-j", threads)
    result = nonet("generate", *options, "--effort", 15, "-o", tmp_path / "out")
    *found, last = (tmp_path / "out").read_text().splitlines()
    assert (result.returncode, last) == (1, "gave up")
    assert f"puzzle {len(found) + 1} of 200 after 15 candidates" in result.stderr
    assert found
    assert generated(*options).startswith(lines(*found))


def test_minimize_keeps_the_solution_and_the_layout():
    smaller = nonet("minimize", stdin=PUZZLE).stdout.strip()
    assert givens(smaller) < givens(PUZZLE)
    assert nonet(stdin=smaller).stdout == lines(SOLUTION)
    assert nonet("minimize", stdin=drawn(PUZZLE)).stdout == drawn(smaller)
    assert json.loads(nonet("minimize", "--to", "json", stdin=PUZZLE).stdout)["result"] == smaller


def test_minimize_varies_only_with_a_seed():
    grids = lines(SOLUTION) * 1500
    assert len(set(nonet("minimize", stdin=lines(SOLUTION) * 3).stdout.split())) == 1
    seeded = nonet("minimize", "--seed", 1, "-j", 1, stdin=grids).stdout
    assert len(set(seeded.split())) == 1500
    assert nonet("minimize", "--seed", 1, "-j", 3, stdin=grids).stdout == seeded


def test_minimize_refuses_what_is_not_unique_and_keeps_the_rows():
    result = nonet("minimize", stdin=lines(TWO_WAYS, IMPOSSIBLE, CLASH, PUZZLE))
    assert result.returncode == 1
    assert result.stdout.startswith(lines("multiple", "no solution", "no solution"))
    assert len(result.stdout.splitlines()) == 4
    piped = nonet("canon", stdin=result.stdout)
    assert (piped.returncode, piped.stdout.splitlines()[:3]) == (1, result.stdout.splitlines()[:3])
    assert ":1: the puzzle has more than one solution" in result.stderr
    assert ":3: r1c1 and r1c2 both hold 1" in result.stderr


def test_shards_of_no_particular_series_are_refused():
    result = nonet("generate", "-n", 4, "--shard", "1/2")
    assert (result.stdout, result.returncode) == ("", 2)
    assert "--shard needs --seed" in result.stderr


def test_other_options_give_other_solutions_for_one_seed():
    recipes = ["", "--givens 40..50", "--givens 40..51", "--symmetry mirror", "--difficulty easy"]
    series = [nonet("generate", "-n", 50, "--seed", 1, *recipe.split()) for recipe in recipes]
    solutions = nonet(stdin="".join(made.stdout for made in series)).stdout.split()
    assert len(set(solutions)) == 50 * len(recipes)


@pytest.mark.parametrize(("givens", "told"), [("24..51", True), ("24..28", False), ("29..", False)])
def test_a_range_of_givens_that_will_not_be_filled_is_pointed_out(givens, told):
    result = nonet("generate", "--seed", 1, "--givens", givens)
    assert ("seldom have over 28" in result.stderr, result.returncode) == (told, 0)


def test_too_many_pictures_are_refused_before_any_is_made():
    result = nonet("generate", "-n", 100001, "--to", "html", "--givens", 17, "--effort", 1)
    assert (result.stderr, result.returncode) == (
        "nonet: svg and html hold at most 100,000 grids\n",
        2,
    )
