"""Output that must do no harm, in the hands of a shell."""

import json
import os
import shutil
import subprocess

import pytest
from support import CLASH, NONET, PUZZLE, SOLUTION, lines, nonet


def shell(script, folder):
    return subprocess.run(
        ["sh", "-c", script],
        cwd=folder,
        env={**os.environ, "NONET": NONET, "PUZZLE": PUZZLE, "CLASH": CLASH},
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )


@pytest.mark.parametrize(
    ("path", "number"), [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3), ("link", 3)]
)
@pytest.mark.parametrize("redirection", [">", ">>"])
def test_a_descriptor_is_appended_to(tmp_path, path, number, redirection):
    (tmp_path / "link").symlink_to("/dev/fd/3")
    commands = f'echo before >&{number}; "$NONET" $PUZZLE -o {path}; echo after >&{number}'
    shell(f"{{ {commands}; }} {number}{redirection}log", tmp_path)
    assert (tmp_path / "log").read_text() == lines("before", SOLUTION, "after")


@pytest.mark.parametrize("closed", ["2>&-", "<&- >&- 2>&-"])
def test_messages_never_land_in_the_output(tmp_path, closed):
    assert shell(f'"$NONET" $CLASH $PUZZLE -o out {closed}', tmp_path).returncode == 1
    assert (tmp_path / "out").read_text() == lines("no solution", SOLUTION)


def test_a_closed_output_is_still_an_error(tmp_path):
    assert shell('"$NONET" $PUZZLE >&-', tmp_path).returncode == 2


@pytest.mark.parametrize("arguments", ["f >> f", "< f >> f", "f -o /dev/fd/3 3>> f"])
def test_a_file_is_not_read_while_it_is_appended_to(tmp_path, arguments):
    (tmp_path / "f").write_text(lines(PUZZLE))
    result = shell(f'ulimit -f 100; "$NONET" {arguments}', tmp_path)
    assert ("is also the output" in result.stderr, result.returncode) == (True, 2)
    assert (tmp_path / "f").read_text() == lines(PUZZLE)


def test_running_out_of_memory_is_an_error_that_leaves_no_file(tmp_path):
    limited = 'ulimit -v 16000; "$NONET" '
    if shell(limited + "--version", tmp_path).returncode != 0:
        pytest.skip("this build cannot start under a limit on memory")
    result = shell(limited + "shuffle $PUZZLE --copies 100000 --to svg -j 1 -o out", tmp_path)
    assert (result.stderr, result.returncode) == ("nonet: out of memory\n", 2)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_a_file_is_stored_before_it_takes_its_name(tmp_path):
    traced = shell('strace -e trace=fsync,/^rename "$NONET" $PUZZLE -o out', tmp_path)
    if not (tmp_path / "out").exists():
        pytest.skip("tracing is not allowed here")
    assert 0 <= traced.stderr.find("fsync(") < traced.stderr.find("rename")


def test_an_argument_in_brackets_stays_whole(tmp_path):
    board = [[int(cell) for cell in PUZZLE[i : i + 9].replace(".", "0")] for i in range(0, 81, 9)]
    (tmp_path / "[a,b]").write_text(lines(PUZZLE))
    arguments = [json.dumps(board), json.dumps({"board": board}), "[a,b]", "-o", "[c,d]"]
    assert nonet(*arguments, cwd=tmp_path).stderr == ""
    assert (tmp_path / "[c,d]").read_text() == lines(SOLUTION) * 3
