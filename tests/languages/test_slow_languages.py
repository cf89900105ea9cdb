"""judge FILE, where building or starting takes too long for `make test`."""

import pytest
from sources import check_error_line, check_right_and_wrong, judged, source


@pytest.mark.parametrize(
    "name",
    [f"{form}.{suffix}" for form in ("program", "leetcode") for suffix in ("cpp", "java", "js")]
    + ["leetcode.c", "program.rs"],
)
def test_a_right_and_a_wrong_program(tmp_path, name):
    check_right_and_wrong(tmp_path, name)


@pytest.mark.parametrize(
    ("name", "fault", "verdict"),
    [
        ("leetcode.cpp", "return nothing;", "compile error"),
        ("leetcode.c", "return nothing;", "compile error"),
        ("leetcode.js", "let x = ;", "compile error"),
        ("leetcode.js", "board[9][0];", "run-time error"),
        ("leetcode.java", "return nothing;", "compile error"),
        ("program.java", "return nothing;", "compile error"),
        ("leetcode.java", "b[9][0] = d;", "run-time error"),
        ("program.java", "g[81] = d;", "run-time error"),
        ("program.rs", "assert!(c > 81);", "run-time error"),
    ],
)
def test_errors_are_on_the_learners_line(tmp_path, name, fault, verdict):
    check_error_line(tmp_path, name, fault, verdict)


@pytest.mark.parametrize("name", ["program.c", "leetcode.java", "leetcode.js"])
def test_a_right_program_passes_the_built_in_tests(tmp_path, name):
    judgement = judged(source(tmp_path, name), cases=())
    assert judgement["verdict"] == "accepted"
    names = [test["name"] for test in judgement["tests"]]
    assert ("the empty grid" in names) == name.startswith("program")


def test_a_bracket_left_open_is_not_blamed_on_the_driver(tmp_path):
    file = source(tmp_path, "leetcode.js", box="if (r) {")
    judgement = judged(file)
    assert judgement["line"] == file.read_text().count("\n") + 1
    assert "driver" not in judgement["errors"]
