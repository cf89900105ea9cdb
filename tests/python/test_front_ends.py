"""The command, Python and C give the same rows, for every job and every kind of puzzle."""

import ctypes
import json
import os
import random

import nonet
import pytest
from support import CLASH, ROOT, TWO_WAYS
from support import nonet as command

JOBS = [
    ("solve", {}),
    ("solve", {"all": True, "limit": 3}),
    ("solve", {"possible": True}),
    ("count", {"limit": 50}),
    ("check", {"why": True}),
    ("convert", {}),
    ("minimize", {"seed": 2}),
    ("canon", {}),
    ("shuffle", {"seed": 3, "copies": 2}),
    ("explain", {"hint": True}),
    ("hint", {"level": 2}),
    ("rate", {}),
]
ONLY_IN_BINDINGS = {"index", "verdict", "message", "warning", "exit_status"}
ONLY_IN_COMMAND = {"line", "source"}


def thinned(size, seed):
    """A full grid with a third of its cells blank."""
    chance = random.Random(seed)
    grid = nonet.generate(size=size, seed=seed, solved=True)
    return "".join("." if chance.random() < 1 / 3 else symbol for symbol in grid)


def links():
    killers = nonet.generate(2, seed=1, size=6, rules="killer")
    return nonet.convert([*killers, thinned(9, 1)], "link").split()


KINDS = {
    "classic": lambda: ([*nonet.generate(3, seed=1), CLASH, TWO_WAYS], {}),
    "6x6": lambda: ([thinned(6, seed) for seed in range(3)], {"size": 6}),
    "16x16": lambda: ([thinned(16, seed) for seed in range(2)], {"size": 16}),
    "link": lambda: (links(), {}),
    "game": lambda: ([path.read_text() for path in sorted(ROOT.glob("tests/positions/*"))], {}),
}


def from_c(job, puzzles, options):
    library = ctypes.CDLL(os.environ.get("NONET_C", str(ROOT / "build/src/c/libnonet-c.so")))
    request = json.dumps({"job": job, "puzzles": puzzles, "options": options}).encode()
    reply = ctypes.c_char_p()
    assert library.nonet_run(request, ctypes.c_size_t(len(request)), ctypes.byref(reply)) == 0
    answer = json.loads(reply.value)
    library.nonet_free(reply)
    return answer


def without(names, rows):
    return [{name: row[name] for name in row.keys() - names} for row in rows]


def assert_all_agree(job, puzzles, options, folder):
    files = [folder / f"{i}.txt" for i in range(len(puzzles))]
    for file, puzzle in zip(files, puzzles, strict=True):
        file.write_text(puzzle)
    flags = [f"--{name}" + ("" if v is True else f"={v}") for name, v in options.items()]
    printed = command(job, *files, *flags, "--to", "json")
    expected = without(ONLY_IN_COMMAND, map(json.loads, printed.stdout.splitlines()))
    assert len(expected) >= max(len(puzzles), 1)

    rows = nonet.run(job, puzzles, strict=False, **options)
    assert without(ONLY_IN_BINDINGS, rows) == expected
    assert from_c(job, puzzles, options) == {"exit_status": printed.returncode, "results": rows}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("job", "options"), JOBS)
def test_jobs_on_puzzles(job, options, kind, tmp_path):
    puzzles, reading = KINDS[kind]()
    assert_all_agree(job, puzzles, options | reading, tmp_path)


@pytest.mark.parametrize(
    "options",
    [
        {"givens": "30..32"},
        {"size": 6},
        {"size": 16, "solved": True},
        {"size": 6, "rules": "killer"},
    ],
)
def test_generate(options, tmp_path):
    assert_all_agree("generate", [], {"number": 2, "seed": 4} | options, tmp_path)


def test_no_job_is_left_out():
    names = from_c("?", [], {})["error"].partition("one of ")[2].partition(", not ")[0]
    assert set(names.split(", ")) == {job for job, _ in JOBS} | {"generate"}
