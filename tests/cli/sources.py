"""Learners' source files, and the checks that every language must pass."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import PUZZLE, lines, nonet

FOLDER = Path(__file__).parent / "solvers" / "sources"
TOOLS = {"c": "gcc", "cpp": "g++", "py": "python3", "java": "javac", "js": "node", "rs": "rustc"}
# A version manager's python3 is a script that takes ten times as long to start.
QUICK_PYTHON = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}
# Its four blanks can be filled so that rows and columns are right, but not boxes.
NEEDS_BOXES = "935867241478152369261.34.85329576814687421593154389672812693457543.18.26796245138"


def source(folder, name, box=None):
    """Saves a file under a name with spaces and Korean. `box` takes the place of its box check."""
    suffix = name.split(".")[1]
    if not shutil.which(TOOLS[suffix]):
        pytest.skip(f"{TOOLS[suffix]} is not installed")
    code = (FOLDER / f"{name}.txt").read_text().splitlines()
    if box is not None:
        at = box_line(name) - 1
        code[at] = code[at][: -len(code[at].lstrip())] + box
    file = folder / f"내 풀이 (1).{suffix}"
    file.write_text(lines(*code))
    return file


def box_line(name):
    code = (FOLDER / f"{name}.txt").read_text().splitlines()
    return next(number for number, line in enumerate(code, 1) if line.endswith("the box"))


def judged(file, *options, cases=(PUZZLE, NEEDS_BOXES)):
    """The judgement as JSON. A few cases keep it quick; with none, it gets the built-in tests."""
    own = ["--cases", "-"] if cases else []
    result = nonet(
        "judge",
        "--to",
        "json",
        "--time-limit",
        30,
        *own,
        *options,
        file,
        stdin=lines(*cases),
        env=QUICK_PYTHON,
    )
    judgement = json.loads(result.stdout)
    assert (result.returncode, result.stderr) == (judgement["verdict"] != "accepted", "")
    return judgement


def check_right_and_wrong(folder, name):
    right = judged(source(folder, name))
    assert [test["verdict"] for test in right["tests"]] == ["accepted", "accepted"], right
    wrong = judged(source(folder, name, box=""), cases=[NEEDS_BOXES])
    assert wrong["verdict"] == "wrong answer"
    assert "box check" in wrong["mistake"]


def check_error_line(folder, name, fault, verdict):
    file = source(folder, name, box=fault)
    judgement = judged(file)
    assert (judgement["verdict"], judgement["line"]) == (verdict, box_line(name))
    assert str(file) in judgement["errors"]
    assert "nonet-" not in judgement["errors"]


def text_of(name):
    """The code of a file in sources/ or learners/."""
    return next(FOLDER.parent.glob(f"*/{name}.txt")).read_text()


def judged_code(folder, suffix, code, *options):
    if not shutil.which(TOOLS[suffix]):
        pytest.skip(f"{TOOLS[suffix]} is not installed")
    file = folder / f"my.{suffix}"
    file.write_text(code)
    return judged(file, *options, cases=[PUZZLE])
