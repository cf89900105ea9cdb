"""The README and the docs: their commands run as printed, and their links lead somewhere."""

import gzip
import os
import re
import subprocess
from pathlib import Path

import pytest
from support import CHAINED, HARD, NONET, PAGES, PUZZLE, ROOT, SOLUTION, code_blocks, drawn, lines

# A synopsis is no command, and the others take long or need a program of the reader's own.
NOT_RUN = re.compile(r"\[[A-Z]| -n \d{6}| judge ")


def examples(page):
    """Each command that calls nonet, with the output shown under it, or None."""
    for _language, code in code_blocks(page):
        if code.startswith("$ "):
            for transcript in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
                command, _, output = transcript.partition("\n")
                yield command, output
        else:
            # A command may read what those before it in its block have written.
            commands = [line for line in code.splitlines() if line.startswith("nonet ")]
            if commands := [command for command in commands if not NOT_RUN.search(command)]:
                yield " && ".join(commands), None


EXAMPLES = [example for page in PAGES for example in examples(page)]


@pytest.fixture
def folder(tmp_path):
    """Has the files that the examples name."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "puzzles.txt").write_text(lines(PUZZLE, CHAINED))
    (tmp_path / "more.sdk").write_text(drawn(HARD, gap=""))
    right = f"{PUZZLE},{SOLUTION}"
    table = lines("puzzle,solution", right, f"{PUZZLE},{SOLUTION[:3]}4{SOLUTION[4:]}", right)
    for name in ("sudoku", "all", "train", "dev", "test"):
        (tmp_path / f"{name}.csv").write_text(table)
    (tmp_path / "puzzles.csv.gz").write_bytes(gzip.compress(table.encode()))
    return tmp_path


def test_there_are_examples():
    assert sum(output is not None for _, output in EXAMPLES) >= 8
    assert sum(output is None for _, output in EXAMPLES) >= 10


@pytest.mark.parametrize(("command", "output"), [e for e in EXAMPLES if not NOT_RUN.search(e[0])])
def test_a_command_runs_as_printed(command, output, folder):
    done = subprocess.run(
        ["sh", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": f"{Path(NONET).parent}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
        check=False,
    )
    if output is None:
        assert done.returncode == 0, done.stdout
    else:
        assert done.stdout.split() == output.split()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
