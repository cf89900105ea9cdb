"""A large plain file is read by many threads at once, and must give what a pipe gives."""

import gzip
import subprocess

import pytest
from support import CLASH, NONET, PUZZLE, SOLUTION, drawn, nonet

COUNT = 30_000


@pytest.fixture(scope="module")
def puzzles():
    made = nonet("shuffle", "--seed=1", f"--copies={COUNT}", "--to=line", PUZZLE)
    return made.stdout.encode().splitlines(keepends=True)


def expect_same_as_pipe(file, data, *job):
    piped = nonet(*job, stdin=data)
    assert piped.stdout.count(b"\n") >= COUNT
    for threads in (1, 4):
        with file.open("rb") as opened:
            read = subprocess.run(
                [NONET, *job, f"-j{threads}"], stdin=opened, capture_output=True, check=False
            )
        assert (read.returncode, read.stderr) == (piped.returncode, piped.stderr)
        assert read.stdout.splitlines() == piped.stdout.splitlines()


@pytest.mark.parametrize("place", [4096, 8191, 20_000, COUNT])
@pytest.mark.parametrize(
    "odd", ["# " + "x" * 79 + "\n", PUZZLE + "\r\n", PUZZLE[1:] + "\n", drawn(PUZZLE), PUZZLE]
)
def test_an_odd_line_loses_nothing_and_moves_no_line_number(tmp_path, puzzles, odd, place):
    data = b"".join([*puzzles[:place], odd.encode(), *puzzles[place:]])
    data += f"\n{CLASH}\n".encode()
    (tmp_path / "in").write_bytes(data)
    expect_same_as_pipe(tmp_path / "in", data, "solve")


@pytest.mark.parametrize(
    "save",
    [
        lambda data: data.rstrip(),
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", f",{SOLUTION}\n".encode()),
        lambda data: data.decode().encode("utf-16"),
        lambda data: gzip.compress(data, compresslevel=0),
    ],
)
def test_each_way_of_saving(tmp_path, puzzles, save):
    data = save(b"".join([*puzzles[:25_000], f"{CLASH}\n".encode(), *puzzles[25_000:]]))
    (tmp_path / "in").write_bytes(data)
    expect_same_as_pipe(tmp_path / "in", data, "check")


def test_standard_input_may_start_within_its_file(tmp_path, puzzles):
    (tmp_path / "in").write_bytes(b"".join(puzzles))
    with (tmp_path / "in").open("rb", buffering=0) as opened:
        opened.seek(100 * len(puzzles[0]))
        read = subprocess.run([NONET, "solve"], stdin=opened, capture_output=True, check=True)
    rest = nonet("solve", stdin=b"".join(puzzles[100:]))
    assert read.stdout.splitlines() == rest.stdout.splitlines()
