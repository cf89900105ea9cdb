"""What is particular to nonet.exe. NONET runs it under Wine, and SUBJECT is subject.c, built."""

import gzip
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import HARD, NONET, PUZZLE, SOLUTION, lines, nonet

SUBJECT = os.environ["SUBJECT"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cases.txt").write_text(lines(PUZZLE))


def judge(*arguments, **variables):
    return nonet("judge", "--cases", "cases.txt", *arguments, env=os.environ | variables)


def test_it_runs_at_full_vector_speed():
    has_avx2 = "avx2" in Path("/proc/cpuinfo").read_text()
    assert ("avx" in nonet("--stats", PUZZLE).stderr) == has_avx2


def test_names_are_unicode_and_streams_are_binary():
    Path("스도쿠 문제.txt").write_text(lines(PUZZLE))
    assert nonet("스도쿠 문제.txt", "-o", "답 é.txt").returncode == 0
    assert Path("답 é.txt").read_bytes() == lines(SOLUTION).encode()
    assert nonet(stdin=lines(PUZZLE).encode("utf-16")).stdout == lines(SOLUTION).encode()
    assert nonet("없음.txt").stderr == "없음.txt: No such file or directory\n"


def test_gzip_is_built_in():
    assert nonet(stdin=gzip.compress(lines(PUZZLE).encode())).stdout == lines(SOLUTION).encode()


def test_wildcards_are_expanded_but_not_in_a_puzzle():
    Path("b.sdk").write_text(lines(HARD))
    Path("a.sdk").write_text(lines(PUZZLE))
    assert nonet("convert", "*.sdk").stdout == lines(PUZZLE, HARD)
    assert nonet(PUZZLE.replace(".", "?")).stdout == lines(SOLUTION)
    assert nonet("*.none").returncode == 2


def test_output_replaces_a_file_whole_or_not_at_all():
    assert nonet("missing", "cases.txt", "-o", "cases.txt").returncode == 2
    assert Path("cases.txt").read_text() == lines(PUZZLE)
    assert nonet("cases.txt", "-o", "cases.txt").returncode == 0
    assert Path("cases.txt").read_text() == lines(SOLUTION)
    assert os.listdir() == ["cases.txt"]


def test_a_pipe_is_answered_as_it_comes_and_may_be_closed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([NONET, "--all"], text=True, **pipes) as process:
        process.stdin.write(lines(PUZZLE))
        process.stdin.flush()
        assert process.stdout.readline() == lines(SOLUTION)
        process.stdout.close()
        process.stdin.write(lines("." * 81))
        process.stdin.close()
        assert process.wait(60) == 0


def test_a_right_program_is_accepted():
    assert "accepted: all 25 tests" in nonet("judge", "--time-limit", 30, "--", SUBJECT).stdout


@pytest.mark.parametrize(
    ("habit", "seconds", "finding"),
    [
        ("spins", 0.5, "time limit on test"),
        ("hoards", 30, "more than 100 MB were in use"),
        ("floods", 30, "far too much printed"),
        ("crashes", 30, "access violation"),
    ],
)
def test_limits_hold(habit, seconds, finding):
    result = judge("--time-limit", seconds, "--memory-limit", 100, "--", SUBJECT, habit)
    assert result.returncode == 1
    assert finding in result.stdout


def test_arguments_arrive_as_they_are():
    word = 'a "b\\" *.txt c\\'
    assert f"<{word}>" in judge("--time-limit", 30, "--", SUBJECT, "quotes", word).stdout


def test_no_process_is_left_behind():
    assert judge("--time-limit", 30, "--", SUBJECT, "breeds").returncode == 0
    assert subprocess.run(["pgrep", "-f", "^child lingers"], check=False).returncode == 1


def install_stand_in(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SUBJECT, path)


@pytest.mark.parametrize(
    ("tool", "source"), [("g++", "내 풀이.cpp"), ("cl", "my.cpp"), ("py", "my.py")]
)
def test_a_source_file_is_built_with_what_is_on_path(tool, source, tmp_path):
    install_stand_in(tmp_path / "tools" / f"{tool}.exe")
    Path(source).write_text("\n")
    temporary = Path(os.environ["WINEPREFIX"], "drive_c", "users")
    result = judge("--time-limit", 30, source, WINEPATH=f"Z:{tmp_path}/tools")
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"\n  {tool} " in result.stdout
    assert not list(temporary.rglob("nonet-*"))


def test_msvc_is_found_through_vswhere(tmp_path):
    studio = Path(os.environ["WINEPREFIX"], "drive_c/Program Files (x86)/Microsoft Visual Studio")
    install_stand_in(studio / "Installer" / "vswhere.exe")
    install_stand_in(studio / "cl.exe")
    (studio / "vcvars64.bat").write_text("@set PATH=%~dp0;%PATH%\r\n")
    Path("my.cpp").write_text("\n")
    script = r"C:\Program Files (x86)\Microsoft Visual Studio\vcvars64.bat"
    result = judge("--time-limit", 30, "my.cpp", VCVARS=script)
    shutil.rmtree(studio)
    assert result.returncode == 0, result.stdout + result.stderr
