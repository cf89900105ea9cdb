"""judge FILE: languages, LeetCode's form, bad files, and the folder that it builds in."""

import os
import signal
import subprocess
import time

import pytest
from sources import QUICK_PYTHON, check_error_line, check_right_and_wrong, judged, source
from support import NONET, PUZZLE, ROOT, code_blocks, drawn, nonet


@pytest.mark.parametrize("name", ["program.c", "program.py", "leetcode.py"])
def test_a_right_and_a_wrong_program(tmp_path, name):
    check_right_and_wrong(tmp_path, name)


@pytest.mark.parametrize(
    ("name", "fault", "verdict"),
    [
        ("program.cpp", "return nothing;", "compile error"),
        ("leetcode.py", "used +=", "compile error"),
        ("leetcode.py", "  used = []", "compile error"),
        ("leetcode.py", "board[9]", "run-time error"),
    ],
)
def test_errors_are_on_the_learners_line(tmp_path, name, fault, verdict):
    check_error_line(tmp_path, name, fault, verdict)


@pytest.mark.parametrize(
    ("body", "mistake"),
    [("board[0][0] = 3", "not the number 5"), ("exit()", "must return"), ("board = []", "a copy")],
)
def test_mistakes_of_leetcodes_form(tmp_path, body, mistake):
    file = tmp_path / "my.py"
    file.write_text(f"class Solution:\n  def solveSudoku(self, board):\n    {body}\n")
    assert mistake in judged(file, cases=[PUZZLE])["mistake"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    file = source(tmp_path, "program.py")
    file.write_text("# 스도쿠\n" + file.read_text(), encoding=encoding, newline="\r\n")
    assert judged(file, cases=[PUZZLE])["verdict"] == "accepted"


def test_warnings_hide_no_error_and_are_shown_on_failure(tmp_path):
    file = tmp_path / "my.c"
    unused = "".join(f"static int unused{n}(void) {{ int x; }}\n" for n in range(20))
    file.write_text(unused + "int main(void) { return nothing; }\n")
    assert "my.c:21:" in nonet("judge", file).stdout
    file.write_text("int main(void) { int x = 0; x == 1; }\n")
    assert f"The compiler warned:\n  {file}:1:" in nonet("judge", file).stdout


def test_the_manuals_program_fails_as_it_says(tmp_path):
    blocks = list(code_blocks(ROOT / "docs" / "learning.md"))
    (tmp_path / "my.py").write_text(next(code for kind, code in blocks if kind == "python"))
    report = next(code for _, code in blocks if "Likely mistake" in code)
    printed = " ".join(
        nonet("judge", "--time-limit", 30, "my.py", cwd=tmp_path, env=QUICK_PYTHON).stdout.split()
    )
    for part in report.split("\n\n"):
        assert "seconds" in part or " ".join(part.split()) in printed


def test_what_cannot_be_built_is_refused(tmp_path):
    (tmp_path / "my.rb").write_text("puts 1")
    (tmp_path / "my.cpp").write_text("")
    (tmp_path / "huge.c").write_text(" " * (2 << 20))
    (tmp_path / "folder.py").mkdir()
    for name, message in [
        ("my.rb", "cannot tell its language"),
        ("my.cpp", "needs g++ or clang++"),
        ("huge.c", "at most 1 MB"),
        ("folder.py", "directory"),
        ("absent.py", "No such file"),
        ("absent", "no such file"),
    ]:
        result = nonet("judge", name, cwd=tmp_path, env={"PATH": str(tmp_path)})
        assert (result.returncode, result.stdout) == (2, "")
        assert result.stderr.startswith(f"nonet: {name}")
        assert message in result.stderr


@pytest.fixture
def fake_gcc(tmp_path):
    """Starts the judge with a shell script for its compiler, and tmp_path/temporary for TMPDIR."""

    def start(script):
        (tmp_path / "temporary").mkdir()
        (tmp_path / "my.c").write_text("")
        (tmp_path / "gcc").write_text(f'#!/bin/sh\n: > "$TMPDIR/litter"\n{script}\n')
        (tmp_path / "gcc").chmod(0o755)
        own = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "TMPDIR": str(tmp_path / "temporary")}
        return subprocess.Popen(
            [NONET, "judge", tmp_path / "my.c"],
            env=os.environ | own,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    return start


def test_a_compiler_that_runs_away_is_stopped(tmp_path, fake_gcc):
    with fake_gcc("exec yes") as process:
        transcript = process.stdout.read()
    assert process.returncode == 1
    assert "  gcc Main.c -o Main -O2" in transcript
    assert "compile error: the compiler ran away" in transcript
    assert list((tmp_path / "temporary").iterdir()) == []


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_behind(tmp_path, fake_gcc, ending):
    with fake_gcc("exec sleep 60") as process:
        while not list(tmp_path.glob("temporary/*/litter")):
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, ending)
        assert process.wait(45) == -ending
        if ending == signal.SIGKILL:
            process.stdout.read()  # It ends when the last of the judge's processes does.
        assert list((tmp_path / "temporary").iterdir()) == []


def test_a_program_that_can_be_run_needs_no_dashes(tmp_path):
    (tmp_path / "cases").write_text(drawn(PUZZLE))
    assert nonet("judge", "--cases", tmp_path / "cases", NONET).returncode == 0
    assert nonet("judge", "--cases", tmp_path / "cases", NONET, "solve").returncode == 0
