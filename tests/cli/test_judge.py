"""judge: right programs pass, faulty ones fail for the right reason, and none outlives it."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import NONET, ROOT, nonet

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc and a subreaper")


def build(source, folder):
    program = folder.mktemp("programs") / source.stem
    compiler = os.environ.get("CXX", "c++").split()
    subprocess.run([*compiler, "-std=c++17", "-O2", source, "-o", program], check=True)
    return program


@pytest.fixture(scope="module")
def learner(tmp_path_factory):
    return build(Path(__file__).parent / "solvers" / "learner.cpp", tmp_path_factory)


def judge(*command, options="--time-limit 30"):
    return nonet("judge", *options.split(), "--", *command)


def python(code):
    return sys.executable, "-ISc", code


def section(result, title):
    """The nine lines under a title."""
    return re.search(rf"^{title}.*:\n((?:.*\n){{9}})", result.stdout, re.M)[1]


def assert_fails(result, verdict, reason, mistake):
    assert (result.returncode, result.stderr) == (1, ""), result.stdout
    assert re.search(rf"^{verdict} on test .*\nReason: .*{reason}", result.stdout, re.M)
    assert mistake in result.stdout.partition("Likely mistake: ")[2], result.stdout


def test_the_example_passes_brutal(tmp_path_factory):
    example = build(ROOT / "examples" / "boj2580.cpp", tmp_path_factory)
    result = judge(example, options="--level brutal --time-limit 5")
    assert result.returncode == 0
    assert "69,175,317" in result.stdout
    assert int(re.search(r"worst .* ~([\d,]+) million", result.stdout)[1].replace(",", "")) >= 100


@pytest.mark.parametrize(
    ("habit", "options"), [("descending-crlf", ""), ("rows", "--smallest --layout rows")]
)
def test_right_programs_pass(learner, habit, options):
    result = judge(learner, habit, options=f"--time-limit 30 {options}")
    assert result.returncode == 0
    assert result.stdout.splitlines()[-1].startswith("accepted")


@pytest.mark.parametrize(
    ("habit", "verdict", "reason", "mistake", "blanks"),
    [
        ("singles-only", "wrong answer", "blanks are left", "only singles", range(4, 40)),
        ("prints-all", "wrong answer", "more than one grid", "every solution", [4]),
        ("undoes-answer", "wrong answer", "blanks are left", "undoes its answer", [1]),
        ("no-reset", "wrong answer", "blanks are left", "reset the cell", range(2, 20)),
        ("ignores-boxes", "wrong answer", r"box \d repeats", "box check", range(2, 20)),
        ("ignores-columns", "wrong answer", r"column \d repeats", "column check", range(2, 20)),
        ("small-array", "wrong answer", "left", "more than 50 blanks", [51]),
        ("small-array-crashes", "run-time error", "signal 11", "more than 64 blanks", [65]),
        ("no-nine", "wrong answer", "left", "the digit 9", [1]),
        ("skips-last-cell", "wrong answer", "a blank is left", "the cell r9c9", [1]),
        ("stops-early", "wrong answer", "a blank is left", "all the blanks but one", [1]),
        ("gives-up", "wrong answer", "left", "cap on its steps", range(30, 64)),
        ("transposes", "wrong answer", "given 3 in r1c2", "Rows and columns", [0]),
        ("rows", "wrong answer", "parted by spaces", "--layout rows", [0]),
        ("one-line", "wrong answer", "row 1 should be", "digits are right", [0]),
        ("tries-ten", "wrong answer", "holds 10", "from 1 to 9", range(2, 20)),
        ("returns-one", "run-time error", "exit status 1", "exit status 0", [0]),
    ],
)
def test_classic_faults(learner, habit, verdict, reason, mistake, blanks):
    result = judge(learner, habit)
    assert_fails(result, verdict, reason, mistake)
    puzzle, answer = section(result, "Input that fails"), section(result, "A right answer")
    assert puzzle.count("0") in blanks
    assert nonet(stdin=puzzle).stdout == answer
    again = subprocess.run([learner, habit], input=puzzle, capture_output=True, text=True)
    assert (again.stdout, again.returncode) != (answer, 0)


def test_smallest_refuses_other_solutions(learner):
    result = judge(learner, "descending-crlf", options="--smallest --time-limit 30")
    assert_fails(result, "wrong answer", "not the smallest", "order of its search")


def test_rows_read_as_numbers(learner):
    result = judge(learner, "reads-numbers", options="--layout rows --time-limit 30")
    assert_fails(result, "run-time error", "exit status 1", "leave out --layout rows")


def test_a_slow_program_sees_the_ladder(learner):
    result = judge(learner, "too-slow", options="--time-limit 0.2")
    assert_fails(result, "time limit", "0.2 s", "too slow")
    assert re.search(r"(.* (about|over) .*#{20}\|#*\n)+At this pace", result.stdout)
    assert re.search(r"fall in rows \d and \d. .* fewest digits first takes \d", result.stdout)
    assert "-O2" in result.stdout


def test_a_program_that_runs_on_after_its_answer(learner):
    result = judge("sh", "-c", '"$0"; exec sleep 60', learner, options="--time-limit 0.2")
    assert_fails(result, "time limit", "0.2 s", "but then runs on")


def test_a_stuck_program_is_not_called_slow(learner):
    result = judge(learner, "singles-for-ever", options="--time-limit 0.2")
    assert_fails(result, "time limit", "0.2 s", "only singles")


@pytest.mark.parametrize(
    ("command", "verdict", "reason", "mistake"),
    [
        (["true"], "wrong answer", "nothing was printed", "even on a full grid"),
        (["yes"], "wrong answer", "far too much", "inside a loop"),
        (python("print('1 2 3 4 5 6 7 8 9\\n' * 9)"), "wrong answer", "given", "does not read"),
        (python("int(input())"), "run-time error", "exit status 1", "misreads the input"),
        (python("def f(:"), "run-time error", "exit status 1", "never have started"),
        (["echo", "Enter the grid:"], "wrong answer", "row 1 should be", "Prompts"),
        (python("[][9]"), "run-time error", "exit status 1", "past the end of an array"),
        (python("b'x' * (100 << 20)"), "memory limit", "64 MB", "that much memory"),
        (python("raise MemoryError"), "memory limit", "out of memory", "that much memory"),
    ],
)
def test_programs_that_are_no_solvers(command, verdict, reason, mistake):
    result = judge(*command, options="--memory-limit 64 --time-limit 30")
    assert_fails(result, verdict, reason, mistake)


def test_sleep_counts_as_time():
    result = judge("sleep", "60", options="--time-limit 0.2")
    assert_fails(result, "time limit", "0.2 s", "even on a full grid")


def test_memory_that_is_only_reserved_is_free():
    result = judge(*python("import mmap; kept = mmap.mmap(-1, 1 << 29)"))
    assert_fails(result, "wrong answer", "nothing was printed", "even on a full grid")


def test_shows_the_end_of_standard_error_harmlessly():
    result = judge("sh", "-c", r"seq 5000 >&2; printf '\033[2Jlast' >&2; exit 3")
    assert "  5000\n  \\x1b[2Jlast\n" in result.stdout
    assert "  4000\n" not in result.stdout


def test_arguments_arrive_untouched():
    result = judge("printf", "<%s>", "[a,b]", "", "--", "--help", "$HOME")
    assert "<[a,b]><><--><--help><$HOME>" in result.stdout


def test_runtimes_get_longer(tmp_path):
    script = tmp_path / "solver"
    script.write_text("#!/usr/bin/env sh\n")
    script.chmod(0o755)
    assert "10 s instead of 1 s because it runs on python" in judge(*python(""), options="").stdout
    assert "runs on sh" in judge(script, options="").stdout
    assert "within 1 s" in judge("true", options="").stdout


@pytest.mark.parametrize(
    "arguments", ["", "-- no-such-program", "-- /", "--time-limit nan -- true", "--level x -- true"]
)
def test_errors(arguments):
    result = nonet("judge", *arguments.split())
    assert (result.returncode, result.stderr[:7]) == (2, "nonet: ")


def test_saved_tests_depend_on_the_seed(tmp_path):
    def save(name, seed):
        assert nonet("judge", "--save", tmp_path / name, "--seed", seed).returncode == 0
        return {file.name: file.read_text() for file in (tmp_path / name).iterdir()}

    files = save("a", 7)
    assert files == save("b", 7) != save("c", 8)
    assert files["01.in"] == (ROOT / "examples" / "boj2580.txt").read_text()
    assert nonet(stdin=files["25.in"]).stdout == files["25.out"]


def escaper(record, linger):
    """Leaves an orphan in a session of its own, and notes the ids of both processes."""
    return python(f"""
import os, time
ready, done = os.pipe()
parent = os.getpid()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        with open({str(record)!r}, "a") as file: print(parent, os.getpid(), file=file)
        os.write(done, b"x")
        time.sleep(60)
    os._exit(0)
os.read(ready, 1)
time.sleep({linger})
""")


def survivors(record):
    ids = record.read_text().split()
    assert ids
    return [number for number in ids if Path("/proc", number).exists()]


def wait_until(condition):
    deadline = time.monotonic() + 45
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@linux_only
def test_no_process_outlives_a_verdict(tmp_path):
    assert judge(*escaper(tmp_path / "ids", 0)).returncode == 1
    assert survivors(tmp_path / "ids") == []


@linux_only
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_judge(tmp_path, ending):
    record = tmp_path / "ids"
    with subprocess.Popen(
        [NONET, "judge", "--time-limit", "100", "--", *escaper(record, 60)],
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lambda: record.exists() and record.read_text().endswith("\n"))
        os.killpg(process.pid, ending)
        assert process.wait(45) == -ending
    if ending == signal.SIGKILL:
        wait_until(lambda: not survivors(record))
    assert survivors(record) == []


@linux_only
def test_the_memory_of_children_adds_up():
    code = "import os, time; os.fork(); os.fork(); kept = b'x' * (25 << 20); time.sleep(20)"
    result = judge(*python(code), options="--memory-limit 64 --time-limit 30")
    assert_fails(result, "memory limit", "64 MB", "that much memory")
