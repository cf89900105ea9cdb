"""--columns and --keep-columns."""

import csv
import io
import json

import pytest
from support import HARD, PUZZLE, SOLUTION, TWO_WAYS, lines, nonet
from test_reading import ZEROS, matrix

WRONG = SOLUTION[:-2] + "97"
ROWS = [
    {"id": "007", "quiz": ZEROS, "solution": SOLUTION, "guess": SOLUTION, "note": 'a, "b"\nc'},
    {"id": "#2", "quiz": ZEROS, "solution": SOLUTION, "guess": WRONG, "note": "-3"},
]


def written(rows, layout):
    if layout == "json":
        return lines(*map(json.dumps, rows))
    text = io.StringIO()
    table = csv.DictWriter(text, rows[0], lineterminator="\n")
    table.writeheader()
    table.writerows(rows)
    return text.getvalue()


def kept(command, text, layout):
    output = nonet(*command.split(), "--keep-columns", "--to", layout, stdin=text).stdout
    if layout == "json":
        return [json.loads(line) for line in output.splitlines()]
    return list(csv.DictReader(io.StringIO(output)))


@pytest.mark.parametrize("layout", ["csv", "json"])
@pytest.mark.parametrize("columns", ["quiz,guess", "2,4", "QUIZ,4"])
def test_predictions_are_checked_beside_the_true_answers(layout, columns):
    result = nonet("check", "--answers", "--columns", columns, stdin=written(ROWS, layout))
    assert (result.stdout, result.returncode) == (lines("unique", "wrong-answer"), 1)


def test_numbers_need_no_header():
    text = lines(f"{HARD},{PUZZLE}", f"{HARD},oops")
    assert nonet("--columns", 2, stdin=text).stdout == lines(SOLUTION, "unreadable")


@pytest.mark.parametrize("layout", ["csv", "json"])
@pytest.mark.parametrize("columns", ["quizz", "quiz,quess", "9"])
def test_a_missing_column_is_named(layout, columns):
    result = nonet("--columns", columns, stdin=written(ROWS, layout))
    assert (columns.split(",")[-1] in result.stderr, result.returncode) == (True, 2)
    assert SOLUTION not in result.stdout


@pytest.mark.parametrize("options", ["--keep-columns", "--columns 0", "--columns a,b,c"])
def test_bad_usage(options):
    result = nonet(*options.split(), stdin=PUZZLE)
    assert (result.stdout, result.returncode) == ("", 2)


@pytest.mark.parametrize("source", ["csv", "json"])
@pytest.mark.parametrize("layout", ["csv", "json"])
def test_the_inputs_columns_come_first_and_unchanged(source, layout):
    added = {"status": "ok", "nonet_solution": SOLUTION} | (
        {"reason": ""} if layout == "csv" else {}
    )
    found = kept("solve", written(ROWS, source), layout)
    rows = [row | added for row in ROWS]
    if (source, layout) == ("json", "csv"):
        rows[1]["note"] = "'-3"  # A spreadsheet would run it.
    assert [list(row.items()) for row in found] == [list(row.items()) for row in rows]


@pytest.mark.parametrize("layout", ["csv", "json"])
def test_shuffled_rows_can_be_trained_on(layout):
    rows = kept("shuffle --copies 2 --seed 1", written(ROWS, layout), layout)
    assert [list(row) for row in rows] == [list(ROWS[0])] * 4
    assert len({row["quiz"] for row in rows} - {ZEROS}) == 4
    assert all(row["quiz"].count("0") == ZEROS.count("0") for row in rows)
    solved = nonet(stdin=lines(*(row["quiz"] for row in rows))).stdout
    assert solved.split() == [row["solution"] for row in rows]


def test_minimize_keeps_a_matrix_and_marks_what_it_cannot_do():
    rows = [{"board": matrix(SOLUTION), "n": 1.5}, {"board": TWO_WAYS, "n": None}]
    minimal = nonet("minimize", SOLUTION).stdout.strip()
    expected = [{"board": matrix(minimal), "n": 1.5}, {"board": "multiple", "n": None}]
    assert kept("minimize", written(rows, "json"), "json") == expected


def test_a_value_with_no_column_in_csv_is_reported():
    text = written([{"puzzle": PUZZLE}, {"puzzle": PUZZLE, "late": 1}], "json")
    result = nonet("--keep-columns", "--to", "csv", stdin=text)
    assert ("column late" in result.stderr, result.returncode) == (True, 2)


def test_shards_with_kept_columns_join_to_the_whole(tmp_path):
    (tmp_path / "f").write_text(written(ROWS, "csv"))
    arguments = ["rate", "--keep-columns", "--to", "csv", tmp_path / "f"]
    parts = [nonet(*arguments, "--shard", f"{i}/3").stdout for i in (1, 2, 3)]
    assert "".join(parts) == nonet(*arguments).stdout != ""
