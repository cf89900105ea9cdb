import csv
import json

from support import CHAINED, CLASH, HARD, IMPOSSIBLE, PUZZLE, SOLUTION, TWO_WAYS, lines, nonet


def test_prints_rating_band_and_technique():
    result = nonet("rate", stdin=lines(PUZZLE, CHAINED, HARD, SOLUTION))
    assert result.stdout == lines(
        "1.2 easy Hidden single",
        "8.3 diabolical Cell forcing chains",
        "10.0+ diabolical Nested chains",
        "0.0 easy None",
    )
    assert result.returncode == 0


def test_a_puzzle_without_one_solution_gets_its_verdict():
    result = nonet("rate", stdin=lines(TWO_WAYS, IMPOSSIBLE, CLASH, "gave up"))
    assert result.stdout == lines("multiple", "none", "clash", "gave up")
    assert "r1c1 and r1c2 both hold 1" in result.stderr
    assert result.returncode == 1


def test_tables_add_the_first_ratings_and_the_counts():
    puzzles = lines(PUZZLE, HARD, TWO_WAYS)
    easy, hard, multiple = map(
        json.loads, nonet("rate", "--to", "json", stdin=puzzles).stdout.splitlines()
    )
    assert (easy["rating"], easy["at_least"], easy["band"]) == (1.2, False, "easy")
    assert easy["first_step"] == easy["first_placement"] == 1.2
    assert sum(easy["counts"].values()) == PUZZLE.count(".")
    assert (hard["rating"], hard["at_least"], hard["technique"]) == (10.0, True, "Nested chains")
    assert multiple["status"] == "multiple"
    assert "rating" not in multiple

    rows = list(csv.DictReader(nonet("rate", "--to", "csv", stdin=puzzles).stdout.splitlines()))
    assert [row["rating"] for row in rows] == ["1.2", "10.0", ""]
    assert json.loads(rows[0]["counts"]) == easy["counts"]


def test_threads_do_not_change_the_answers():
    puzzles = nonet("generate", "-n", 200, "--seed", 1).stdout
    alone = nonet("rate", "-j", 1, stdin=puzzles).stdout
    assert len(alone.splitlines()) == 200
    assert nonet("rate", "-j", 4, stdin=puzzles).stdout == alone


def test_a_lower_bound_is_never_under_a_step_already_taken():
    puzzle = ".2.4...8.....8...68....71..2..5...9..95.......4..3.........1..7..28...4.....6.3.."
    row = json.loads(nonet("rate", "--to", "json", puzzle).stdout)
    assert (row["first_step"], row["first_placement"], row["rating"]) == (9.9, 9.9, 9.9)
    assert row["at_least"]
