"""The Python package without NumPy's arrays, against the command line."""

import gzip
import itertools
import json
import subprocess
import sys

import nonet
import pytest
from support import (
    CHAINED,
    CLASH,
    EMPTY,
    HARD,
    IMPOSSIBLE,
    PUZZLE,
    SOLUTION,
    TWO_WAYS,
    drawn,
    lines,
)
from support import nonet as command

MIXED = [PUZZLE, CLASH, TWO_WAYS, IMPOSSIBLE, CHAINED, EMPTY, SOLUTION]
MARKS = "1.......9" + "123456789" * 80


def printed(*arguments, puzzles=MIXED):
    return command(*arguments, stdin=lines(*puzzles)).stdout.splitlines()


def cells(text):
    return [int(cell) for cell in text.replace(".", "0")]


def rows(text):
    return [cells(text)[i : i + 9] for i in range(0, 81, 9)]


@pytest.mark.parametrize("form", [str, cells, rows])
def test_a_solution_has_the_form_of_its_puzzle(form):
    assert nonet.solve(form(PUZZLE)) == form(SOLUTION)
    assert nonet.solve(form(IMPOSSIBLE)) is None
    assert nonet.solve([form(PUZZLE)] * 8 + [form(CLASH)]) == [form(SOLUTION)] * 8 + [None]


@pytest.mark.parametrize("puzzle", [*MIXED, MARKS])
def test_all_solutions_come_in_order_as_they_are_asked_for(puzzle):
    expected = printed("--all", "--limit", "700", "--to", "line", puzzles=[puzzle])
    found = list(itertools.islice(nonet.solve_all(puzzle), 700))
    assert (found or ["no solution"]) == expected


def test_reasons_are_the_commands():
    expected = [line.partition(": ")[2] or None for line in printed("check", "--why")]
    assert nonet.why(MIXED) == expected
    assert nonet.why(CLASH) == expected[1]


def test_answers_are_checked():
    assert nonet.check_answers(PUZZLE, rows(SOLUTION)) is None
    assert nonet.check_answers([PUZZLE, EMPTY], [SOLUTION, "." + SOLUTION[1:]]) == [
        None,
        "the answer leaves r1c1 blank",
    ]
    with pytest.raises(ValueError, match="2 puzzles but 1 answers"):
        nonet.check_answers([PUZZLE, PUZZLE], [SOLUTION])


def test_a_bad_answer_is_wrong_and_no_error():
    faults = nonet.check_answers([PUZZLE] * 5, ["", None, "I cannot.", SOLUTION[1:], [[1, 2]]])
    assert all(fault.startswith("the answer cannot be read") for fault in faults)
    assert nonet.check_answers(PUZZLE, None)
    assert nonet.check_answers(IMPOSSIBLE, SOLUTION)


@pytest.mark.parametrize(
    "reply",
    [
        f"{drawn(PUZZLE)}\n\nSolution:\n{drawn(SOLUTION)}",
        f"Here it is:\n{drawn(SOLUTION)}\nEnjoy!",
        f"The puzzle is\n{drawn(PUZZLE)}\nFirst {SOLUTION[::-1]}\nNo, wait: {SOLUTION}",
    ],
)
def test_an_answer_may_be_a_whole_reply(reply):
    assert nonet.check_answers(PUZZLE, reply) is None


def test_a_count_stops_only_at_a_limit_that_was_given():
    with pytest.raises(RuntimeError, match="puzzle 1: there are 1,000,000 solutions or more"):
        nonet.count([PUZZLE, EMPTY])
    assert nonet.count(EMPTY, 10**6) == 10**6


def test_the_options_of_the_command():
    assert nonet.solve([PUZZLE, CLASH], any=True) == [SOLUTION, None]
    heat = json.loads(printed("--method", "scan", "--heat", "--to", "json", puzzles=[PUZZLE])[0])
    assert nonet.solve(PUZZLE, method="scan", heat=True) == heat["heat"]
    with pytest.raises(RuntimeError, match="a guess is needed"):
        nonet.solve(HARD, method="singles")
    copies = nonet.shuffle([PUZZLE, HARD], seed=1, copies=3)
    assert copies == printed("shuffle", "--seed", 1, "--copies", 3, puzzles=[PUZZLE, HARD])
    assert nonet.shuffle(rows(PUZZLE), seed=1, copies=3) == list(map(rows, copies[:3]))
    assert nonet.canon(copies, dedupe=True) == [copies[0], copies[3]]
    assert nonet.canon(copies, dedupe=True, exclude=[PUZZLE]) == [copies[3]]
    with pytest.raises(ValueError, match="there is no option sise"):
        nonet.solve(PUZZLE, sise=9)
    with pytest.raises(TypeError, match=r"nonet\.run"):
        nonet.solve(EMPTY, all=True)


@pytest.mark.parametrize("layout", ["line", "pretty", "csv", "link", "svg"])
def test_convert_gives_the_commands_text(layout):
    assert nonet.convert(MIXED, layout).splitlines() == printed("convert", "--to", layout)


@pytest.mark.parametrize("seed", [None, 5])
def test_minimize_is_the_commands(seed):
    puzzles = MIXED * 50
    expected = printed("minimize", *(["--seed", "5"] if seed else []), puzzles=puzzles)
    assert nonet.minimize(puzzles, seed=seed) == [x if len(x) == 81 else None for x in expected]


def test_any_layout_and_any_iterable():
    assert nonet.solve(drawn(PUZZLE)) == SOLUTION
    assert nonet.solve(text for text in [PUZZLE.replace(".", "0")]) == [SOLUTION]
    assert nonet.solve([]) == nonet.count([]) == nonet.rate([]) == nonet.canon([]) == []


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (PUZZLE[:80], "80"),
        ("", "no puzzle"),
        ([PUZZLE, "12"], "puzzle 1: "),
        ([PUZZLE, None], "puzzle 1: .*null"),
        ([None, PUZZLE], "puzzle 0: .*null"),
        ([["a"] * 9] * 9, "r1c1: a "),
        (rows(PUZZLE)[:8], "8 rows, not 9"),
        ([*rows(PUZZLE)[:8], [1]], "row 9"),
        ([0] * 80 + [10], "r9c9: 10 "),
        ([12] + [0] * 79, "80 cells"),
        ([-1] + [0] * 80, "r1c1: -1 "),
        ([1.5] + [0] * 80, "r1c1: 1.5 "),
    ],
)
def test_bad_input_raises_with_its_cause(puzzle, cause):
    with pytest.raises(ValueError, match=cause):
        nonet.solve(puzzle)


@pytest.mark.parametrize("puzzles", [MIXED, [PUZZLE, MARKS, TWO_WAYS]])
def test_answers_match_the_command_line(puzzles):
    def answers(*arguments):
        return printed(*arguments, puzzles=puzzles)

    assert [text or "no solution" for text in nonet.solve(puzzles)] == answers("solve")
    assert nonet.check(puzzles) == answers("check")
    counts = answers("count", "--limit", 50000)
    assert nonet.count(puzzles, 50000) == [int(count.rstrip("+")) for count in counts]
    assert nonet.shuffle(puzzles, seed=3) == answers("shuffle", "--seed", 3)


def test_canon_matches_the_command_line():
    assert nonet.canon(MIXED) == printed("canon")
    with pytest.raises(ValueError, match="pencil marks"):
        nonet.canon(MARKS)


def test_ratings_match_the_command_line():
    unique = [PUZZLE, CHAINED, HARD]
    assert [str(rating) for rating in nonet.rate(unique)] == printed("rate", puzzles=unique)
    expected = json.loads(printed("rate", "--to", "json", puzzles=[CHAINED])[0])
    fields = nonet.rate(CHAINED)._asdict()
    assert fields.pop("verdict") == "unique"
    assert fields == {name: expected[name] for name in fields}
    assert [rating.verdict for rating in nonet.rate(MIXED)] == nonet.check(MIXED)


def test_nested_chains_match_the_command_line():
    puzzles = [HARD, PUZZLE]
    ratings = nonet.rate(puzzles, nested=True, threads=3)
    assert list(map(str, ratings)) == printed("rate", "--nested", puzzles=puzzles)
    expected = printed("explain", "--nested", "--to", "json", puzzles=[HARD])
    assert nonet.explain(HARD, nested=True) == json.loads(expected[0])["steps"]


@pytest.mark.parametrize("hint", [False, True])
def test_steps_match_the_command_line(hint):
    expected = printed("explain", "--to", "json", *["--hint"] * hint, puzzles=[CHAINED])
    assert nonet.explain(CHAINED, hint=hint) == json.loads(expected[0])["steps"]
    with pytest.raises(ValueError, match="multiple"):
        nonet.explain(TWO_WAYS, hint=hint)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"solved": True}, "--solved"),
        ({"symmetry": "rotate90", "givens": (30, 36)}, "--symmetry rotate90 --givens 30..36"),
        ({"difficulty": "hard"}, "--difficulty hard"),
        ({"rating": (2.3, None), "givens": 24}, "--rating 2.3.. --givens 24"),
    ],
)
def test_a_seed_gives_the_command_lines_puzzles(options, flags):
    expected = printed("generate", "-n", 40, "--seed", 5, *flags.split(), puzzles=[])
    assert nonet.generate(40, seed=5, **options) == expected
    assert nonet.generate(seed=5, start=39, threads=1, **options) == expected[39]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"givens": 16}, "fewer than 17"),
        ({"symmetry": "round"}, "rotate180"),
        ({"difficulty": "tough"}, "diabolical"),
        ({"difficulty": "easy", "rating": 2}, "difficulty excludes rating"),
        ({"rating": 2.55}, "2.55"),
        ({"solved": True, "givens": 30}, "solved excludes givens"),
        ({"seed": -1}, "seed"),
        ({"threads": 0}, "threads"),
    ],
)
def test_a_bad_recipe_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        nonet.generate(**options)


def test_generating_gives_up():
    with pytest.raises(RuntimeError, match="gave up on puzzle 1 of 5 "):
        nonet.generate(5, seed=1, givens=17, effort=10)


def test_reading(tmp_path):
    path = tmp_path / "puzzles.txt.gz"
    path.write_bytes(gzip.compress(lines(PUZZLE, MARKS, HARD[:80], HARD).encode()))
    assert nonet.read(path, strict=False) == [PUZZLE, MARKS, None, HARD]
    with pytest.raises(ValueError, match=r"puzzles\.txt\.gz:3: "):
        nonet.read(path)
    path.write_text("")
    with pytest.raises(ValueError, match=r"puzzles\.txt\.gz: no puzzle"):
        nonet.read(path)
    with pytest.raises(FileNotFoundError):
        nonet.read(PUZZLE)


def run_python(code):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=60, check=False
    )


def test_numpy_is_optional():
    code = f"import sys; sys.modules['numpy'] = None; import nonet; print(nonet.solve({PUZZLE!r}))"
    assert run_python(code).stdout == lines(SOLUTION)


@pytest.mark.parametrize(
    "endless",
    [
        "count(['.' * 81] * 10**4, 0)",
        f"rate([{HARD!r}] * 10**4, nested=True)",
        "count(['.' * 256] * 9, 0, size=16)",
        "run('solve', '.' * 81, all=True, to='line')",
        "generate(givens=17, symmetry='mirror', effort=10**15)",
        "check(numpy.broadcast_to(numpy.zeros(81, int), (10**9, 81)))",
    ],
)
def test_ctrl_c_interrupts_and_other_threads_run(endless):
    # The timer is a Python thread, so it can send the signal only if the GIL is free.
    result = run_python(
        "import nonet, numpy, os, signal, threading\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()\n"
        f"nonet.{endless}"
    )
    assert "_core." in result.stderr
    assert result.stderr.endswith("KeyboardInterrupt\n")


def test_read_picks_and_keeps_columns(tmp_path):
    path = tmp_path / "set.csv"
    path.write_text(f"id,puzzle,guess\n007,{PUZZLE},{SOLUTION}\n")
    assert nonet.read(path, columns="guess") == nonet.read(path, columns=3) == [SOLUTION]
    row = {"id": "007", "puzzle": PUZZLE, "guess": SOLUTION, "nonet_puzzle": PUZZLE}
    assert nonet.read(path, columns=("puzzle", 3), keep_columns=True) == [row]
    with pytest.raises(ValueError, match="no column quiz"):
        nonet.read(path, columns="quiz")


def test_a_count_can_be_estimated():
    exact, rough = nonet.count([PUZZLE, EMPTY], estimate=True)
    assert exact == nonet.Estimate(1, 0)
    assert abs(rough.estimate - 6.671e21) < 4 * rough.standard_error < 0.2 * 6.671e21
