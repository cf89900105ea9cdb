"""Code as learners paste it, in the languages that are slow to build or to start."""

import os
import shutil

import pytest
from sources import judged_code, text_of
from support import PUZZLE, nonet

PAIR = text_of("leetcode-pair.java")


def with_integers(name):
    """The same solver as GeeksforGeeks would have it."""
    code = text_of(name)
    for old, new in [
        ("char** board, int boardSize, int* boardColSize", "int board[9][9]"),
        ("char** b", "int b[9][9]"),
        ("char", "int"),
        ('"123456789"', "[1, 2, 3, 4, 5, 6, 7, 8, 9]"),
        *[(f"'{character}'", digit) for character, digit in zip(".19", "019", strict=True)],
        ('"."', "0"),
    ]:
        code = code.replace(old, new)
    return code


RIGHT = {
    "tie.cpp": text_of("leetcode-cin-tie.cpp"),
    "pair.java": PAIR,
    "imported pair.java": "import javafx.util.Pair;\n" + PAIR,
    "own pair.java": text_of("leetcode.java") + "class Pair {}",
    "no class.cpp": with_integers("leetcode.c"),
    "platform.js": 'require("fs").readFileSync(process.platform == "linux" ? "/dev/stdin" : "");'
    + text_of("program.js"),
    **{f"integers.{end}": with_integers(f"leetcode.{end}") for end in ("c", "cpp", "java", "js")},
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_code_is_accepted(tmp_path, name):
    judgement = judged_code(tmp_path, name.split(".")[1], RIGHT[name])
    assert judgement["verdict"] == "accepted", judgement


@pytest.mark.parametrize("suffix", ["c", "cpp", "java", "js"])
def test_a_misnamed_function_is_told_its_name(tmp_path, suffix):
    code = text_of(f"leetcode.{suffix}").replace("solveSudoku", "solvesudoku")
    assert "function named solveSudoku" in judged_code(tmp_path, suffix, code)["mistake"]


@pytest.mark.parametrize("suffix", ["c", "cpp", "java", "js"])
def test_an_open_bracket_is_not_blamed_on_the_driver(tmp_path, suffix):
    judgement = judged_code(tmp_path, suffix, text_of(f"leetcode.{suffix}").rpartition("}")[0])
    assert "closing bracket is missing" in judgement["mistake"]
    assert "driver" not in judgement["errors"].partition("error")[0]


@pytest.mark.parametrize(
    ("name", "suffix", "mistake"),
    [
        ("program.py", "js", "looks like Python"),
        ("leetcode.py", "js", "looks like Python"),
        ("program.cpp", "c", "looks like C++"),
        ("leetcode.cpp", "java", "looks like C++"),
        ("leetcode.java", "cpp", "looks like Java,"),
    ],
)
def test_code_in_another_language(tmp_path, name, suffix, mistake):
    assert mistake in judged_code(tmp_path, suffix, text_of(name))["mistake"]


@pytest.mark.parametrize("suffix", ["c", "java"])
def test_no_break_spaces(tmp_path, suffix):
    code = text_of(f"program.{suffix}").replace("\n  ", "\n\u00a0 ")
    assert "no-break space" in judged_code(tmp_path, suffix, code)["mistake"]


def test_a_library_without_the_header_for_everything(tmp_path):
    if not shutil.which("clang++-19") or not os.path.isdir("/usr/lib/llvm-19/include/c++/v1"):
        pytest.skip("clang 19 with libc++ is not installed")
    (tmp_path / "g++").write_text('#!/bin/sh\nexec clang++-19 -stdlib=libc++ "$@"\n')
    (tmp_path / "g++").chmod(0o755)
    (tmp_path / "my.cpp").write_text("#include <bits/stdc++.h>\n" + text_of("program.cpp"))
    path = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    result = nonet("judge", "--cases", "-", "my.cpp", stdin=PUZZLE, cwd=tmp_path, env=path)
    assert result.returncode == 0, result.stdout
