"""judge FILE on code as learners paste it, and on systems that lack what it takes for granted."""

import os
import sys

import pytest
from sources import judged_code, text_of
from support import PUZZLE, drawn, nonet

LEETCODE = text_of("leetcode.py")
COUNT_FIRST = text_of("count-first.py")
ENDLESS = """import sys
sys.setrecursionlimit(10**6)
def fill(cells):
    if "0" in cells: fill(cells)
text = sys.stdin.read()
fill(text)
print(text)
"""


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("py", text_of("integer-board.py")),
        ("c", text_of("leetcode-assert.c")),
        ("py", "import sys\ninput = sys.stdin.readline\n" + LEETCODE),
        ("py", "import sys\nsys.stdin = open('./dev/stdin')\n" + text_of("program.py")),
        ("py", "import sys\nsys.stdin = open('/dev/stdin')\n" + text_of("program.py")),
    ],
    ids=["integers", "assert", "idle input", "relative input", "input by name"],
)
def test_right_code_is_accepted(tmp_path, suffix, code):
    assert judged_code(tmp_path, suffix, code)["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("code", "mistake"),
    [
        (COUNT_FIRST, "reads a number of cases first"),
        (COUNT_FIRST.replace("    for row in g:", "    print('#1')\n    for row in g:"), "cases"),
        (text_of("bare-function.py"), "The judge knows two forms"),
        (LEETCODE.replace("solveSudoku", "solve_sudoku"), "LeetCode calls a function named"),
        (LEETCODE.replace("board: List[List[str]]", "board, row"), "declares it as"),
        ("def main():\n    print(input())\n", "never calls one"),
        ("import nothing_of_that_name\ninput()", "not installed"),
        ("while True: print(1)", "prints inside a loop"),
        (ENDLESS, "recursion"),
        (text_of("program.js"), "looks like JavaScript, but it was judged as Python"),
        (text_of("program.cpp"), "Give the file the suffix .cpp"),
        (text_of("program.java"), "looks like Java,"),
        ("# a\u00a0comment\nif input():\n\u00a0 pass\n", "Line 3 has a no-break space"),
        ("print(input(), end=\u201c\u201d)\n", "Line 1 has a curly quotation mark"),
    ],
    ids=lambda value: value[:24],
)
def test_the_mistake_is_named(tmp_path, code, mistake):
    assert mistake in judged_code(tmp_path, "py", code)["mistake"]


@pytest.mark.parametrize("code", ["print('\u00a0', input()) +\n", "print(input(), 'x)\n"])
def test_a_plain_syntax_error_gets_no_guess(tmp_path, code):
    assert "mistake" not in judged_code(tmp_path, "py", code)


def test_a_misspelt_name_shows_the_linkers_line(tmp_path):
    judgement = judged_code(tmp_path, "c", text_of("typo.c"))
    assert (judgement["verdict"], judgement["line"]) == ("compile error", 2)
    assert "sovle" in judgement["errors"]


def stub(folder, name):
    (folder / name).write_text("#!/bin/sh\necho 'Get it from the Store' >&2\nexit 9\n")
    (folder / name).chmod(0o755)


@pytest.mark.parametrize(("tool", "file"), [("javac", "my.java"), ("python3", "my.py")])
def test_a_stub_is_not_blamed_on_the_learner(tmp_path, tool, file):
    stub(tmp_path, tool)
    (tmp_path / file).write_text("")
    result = nonet("judge", file, cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert (result.returncode, result.stdout) == (2, "")
    assert f"does not work: {tool} (Get it from the Store)" in result.stderr


def test_a_stub_is_passed_over(tmp_path):
    stub(tmp_path, "python3")
    (tmp_path / "python").symlink_to(os.path.realpath(sys.executable))
    (tmp_path / "my.py").write_text(LEETCODE)
    path = {"PATH": str(tmp_path)}
    result = nonet("judge", "--cases", "-", "my.py", stdin=PUZZLE, cwd=tmp_path, env=path)
    assert (result.returncode, "  python Main.py\n" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("name", "text", "suggestion"),
    [
        ("my.py", COUNT_FIRST, "nonet judge my.py\n"),
        ("my $(file).CPP", text_of("program.cpp"), "nonet judge 'my $(file).CPP'\n"),
        ("my.txt", COUNT_FIRST, ""),
        ("my.py", drawn(PUZZLE) + "\n" + PUZZLE[1:], ""),
    ],
    ids=["python", "quoted", "no suffix", "a puzzle"],
)
def test_solving_a_program_suggests_judging_it(tmp_path, name, text, suggestion):
    (tmp_path / name).write_text(text)
    result = nonet(name, cwd=tmp_path)
    assert (result.returncode, result.stderr.partition("run: ")[2]) == (2, suggestion)
