"""Pipes, terminals, output files and shards, and what happens when they fail."""

import gzip
import os
import pty
import random
import resource
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest
from support import CLASH, EMPTY, HARD, NONET, PUZZLE, SOLUTION, TWO_WAYS, drawn, lines, nonet

PIPE = subprocess.PIPE
PATIENCE = 30


@contextmanager
def running(*arguments, **options):
    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0, **options}
    with subprocess.Popen([NONET, *map(str, arguments)], **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(descriptor, ending):
    seen = b""
    while ending not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        more = os.read(descriptor, 1 << 16)
        assert more, seen
        seen += more
    return seen


@contextmanager
def terminal():
    ours, theirs = pty.openpty()
    yield ours, theirs
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("threads", [1, 3])
def test_an_open_pipe_is_answered_at_once(threads):
    questions = [f"{PUZZLE}\n", f"{PUZZLE}\r", drawn(PUZZLE), f'{{"puzzle":"{PUZZLE}"}}\n']
    with running("--to", "line", "-j", threads) as process:
        for question in questions * 2:
            process.stdin.write(question.encode())
            assert read_until(process.stdout.fileno(), b"\n").decode() == lines(SOLUTION)


def test_a_grid_is_not_answered_while_a_tenth_row_is_on_its_way():
    with running("--to", "line") as process:
        process.stdin.write(f"{PUZZLE}\n{drawn(PUZZLE)}1 2 3".encode())
        assert read_until(process.stdout.fileno(), b"\n").decode() == lines(SOLUTION)
        rest, _ = process.communicate(b" 4 5 6 7 8 9\n", PATIENCE)
        assert rest == b"unreadable\n"


def test_a_grid_typed_at_a_terminal_is_answered_at_once():
    with terminal() as (ours, theirs), running("--to", "line", stdin=theirs) as process:
        os.write(ours, drawn(PUZZLE).encode())
        assert read_until(process.stdout.fileno(), b"\n").decode() == lines(SOLUTION)
        os.write(ours, b"\x04")
        assert process.wait(PATIENCE) == 0


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_needs_a_terminal_that_allows_it(no_color):
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    with (
        terminal() as (ours, theirs),
        running("--to", "pretty", PUZZLE, stdout=theirs, env=environment),
    ):
        shown = read_until(ours, b"|\r\n")
    assert (b"\x1b[" in shown, b"[2]" in shown) == (not no_color, bool(no_color))


def test_long_work_shows_progress_on_a_terminal():
    environment = {**os.environ, "TERM": "xterm"}
    # Pencil marks that tell all digits and lines apart, so that no symmetry shortens the count.
    marks = "".join("123456789".replace(str(cell * cell // 7 % 9 + 1), ".") for cell in range(81))
    arguments = ["count", "-j", 1, "--limit", 0, marks]
    with terminal() as (ours, theirs), running(*arguments, stderr=theirs, env=environment):
        assert read_until(ours, b" solutions").startswith(b"\r\x1b[K")


def test_answers_keep_their_order_on_many_threads():
    chance = random.Random(1)
    kinds = {PUZZLE: "unique", TWO_WAYS: "multiple", CLASH: "clash", PUZZLE[1:]: "unreadable"}
    puzzles = chance.choices(list(kinds), k=20000)
    one, many = (nonet("check", "-j", n, stdin=lines(*puzzles)) for n in (1, 5))
    assert one.stdout == lines(*map(kinds.get, puzzles))
    assert (many.stdout, many.stderr, many.returncode) == (one.stdout, one.stderr, 2)


def test_messages_after_the_twentieth_are_counted():
    result = nonet(stdin=lines(PUZZLE[1:]) * 25)
    assert result.stdout == lines("unreadable") * 25
    shown = [f"-:{line}: 80 cells, not 81" for line in range(1, 21)]
    assert result.stderr == lines(*shown, "nonet: 5 more messages not shown")


def test_messages_hold_no_terminal_escapes(tmp_path):
    name = "a\x1b[2J.txt"
    (tmp_path / name).write_text(PUZZLE[:40] + "\x1b" + PUZZLE[41:])
    assert nonet(name, cwd=tmp_path).stderr.startswith("a\\x1b[2J.txt:1: cell 41: U+001B is not")


def test_a_file_that_fails_spares_the_others(tmp_path):
    (tmp_path / "good").write_text(lines(PUZZLE))
    result = nonet("good", "missing.txt", ".", "good", cwd=tmp_path)
    assert (result.stdout, result.returncode) == (lines(SOLUTION) * 2, 2)
    assert result.stderr == "missing.txt: No such file or directory\n.: Is a directory\n"


def test_a_mistyped_command_gets_a_hint():
    result = nonet("chek", PUZZLE)
    assert (result.stdout, result.returncode) == ("", 2)
    assert "did you mean 'check'" in result.stderr


def test_the_output_may_replace_the_input(tmp_path):
    (tmp_path / "f").write_text(lines(PUZZLE) * 5000)
    assert nonet("f", "-o", "f", cwd=tmp_path).returncode == 0
    assert [path.read_text() for path in tmp_path.iterdir()] == [lines(SOLUTION) * 5000]


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


@pytest.mark.parametrize(
    ("inputs", "before"),
    [
        (["good", "missing.txt"], None),
        (["cut"], None),
        (["out"], None),
        (["good"], limit_file_size),
    ],
)
def test_a_whole_output_is_not_replaced_by_a_part(tmp_path, inputs, before):
    files = {"good": lines(PUZZLE).encode() * 100, "out": lines(PUZZLE, PUZZLE[1:]).encode()}
    files["cut"] = gzip.compress(files["good"])[:-3]
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert nonet(*inputs, "-o", "out", cwd=tmp_path, preexec_fn=before).returncode == 2
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


def forbid_core_dumps():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGQUIT, signal.SIG_DFL)  # A job in the background inherits it ignored.


@pytest.mark.parametrize("name", ["SIGTERM", "SIGQUIT", "SIGUSR1", "SIGALRM", "SIGXCPU"])
def test_an_interrupted_run_leaves_no_file(tmp_path, name):
    with running("-o", "out", cwd=tmp_path, preexec_fn=forbid_core_dumps) as process:
        process.stdin.write(lines(CLASH).encode())
        read_until(process.stderr.fileno(), b"\n")
        process.send_signal(signal.Signals[name])
        assert process.wait(PATIENCE) == -signal.Signals[name]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("restore_signals", [True, False])
def test_a_closed_pipe_ends_the_run_quietly(restore_signals):
    with running("solve", "--all", EMPTY, restore_signals=restore_signals) as process:
        process.stdout.close()
        assert process.wait(PATIENCE) in (0, -signal.SIGPIPE)
        assert process.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_a_full_disk_is_an_error_even_while_input_is_awaited():
    with running("convert", "-j", 2, "-o", "/dev/full") as process:
        process.stdin.write(lines(PUZZLE).encode() * 65)
        assert process.wait(PATIENCE) == 2
        assert b"No space left" in process.stderr.read()


@pytest.mark.parametrize(
    "command",
    ["solve", "solve --all", "solve --to csv", "check --to json", "count", "convert --to pretty"]
    + ["convert", "shuffle --seed 3 --copies 2", "minimize --seed 1", "canon", "rate", "explain"],
)
@pytest.mark.parametrize("parts", [2, 13])
def test_shards_join_to_the_whole(tmp_path, command, parts):
    mixed = drawn(PUZZLE) + drawn(CLASH, "") + lines(TWO_WAYS, PUZZLE[1:], PUZZLE, PUZZLE)
    (tmp_path / "a").write_text("Title\n" + mixed + drawn(PUZZLE))
    (tmp_path / "b").write_bytes(gzip.compress(lines(PUZZLE, drawn(TWO_WAYS), PUZZLE).encode()))
    arguments = [*command.split(), "a", "b"]
    whole = nonet(*arguments, cwd=tmp_path)
    shards = [nonet(*arguments, "--shard", f"{i + 1}/{parts}", cwd=tmp_path) for i in range(parts)]
    assert "".join(shard.stdout for shard in shards) == whole.stdout
    assert "".join(shard.stderr for shard in shards) == whole.stderr
    assert max(shard.returncode for shard in shards) == whole.returncode == 2


def test_shards_of_a_long_file_are_even(tmp_path):
    (tmp_path / "f").write_text(lines(*(f"{HARD},{i}" for i in range(9000))))
    rows = nonet("convert", "--to", "csv", "--shard", "2/3", "f", cwd=tmp_path).stdout
    assert rows == lines(*(f"{i + 1},{HARD},ok,,,{i}" for i in range(3000, 6000)))


def test_a_shard_refuses_standard_input_and_reports_a_missing_file():
    assert "standard input" in nonet("--shard", "1/2", stdin=lines(PUZZLE)).stderr
    assert nonet("--shard", "1/2", PUZZLE, PUZZLE, "missing.txt").returncode == 2


def test_a_large_count_is_the_same_on_any_threads():
    sparse = "000000000000000000020000000000050407008000300001090000300400200050100000000806000"
    whole = nonet("count", "--limit", 0, "-j", 1, sparse).stdout.strip()
    assert int(whole) > 1 << 20
    for limit, counted in (0, whole), (int(whole) + 1, whole), (whole, f"{whole}+"):
        assert nonet("count", "--limit", limit, "-j", 3, sparse).stdout.strip() == counted
    assert nonet("count", "-j", 3, sparse).stdout == lines("1000000+")


def test_a_count_beyond_64_bits_has_every_figure():
    grids = "6670903752021072936960"
    assert nonet("count", "--limit", 0, "-j", 3, EMPTY).stdout == lines(grids)
    one_given = "5" + EMPTY[1:]
    for layout, text in ("json", '"count":{},"limit_reached":false'), ("csv", ",{},false"):
        printed = nonet("count", "--limit", 0, "--to", layout, one_given).stdout
        assert text.format(int(grids) // 9) in printed
