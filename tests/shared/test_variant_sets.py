"""The sets of other sizes and variants give their solutions."""

import pytest
from support import ROOT, nonet

SETS = ROOT.parent / "shared" / "variants"
NAMES = ["size4.txt", "size6.txt", "size12.txt", "size16.txt", "size25.txt", "links.txt"]
NAMES += [f"{name}.jsonl" for name in ["diagonal", "jigsaw", "killer", "mixed"]]
NAMES += ["killer-hard.jsonl", "mixed-hard.jsonl"]


@pytest.mark.parametrize("name", NAMES)
def test_a_set_gives_its_solutions(name):
    path = SETS / name
    size = ["--size", path.stem[4:]] if name.startswith("size") else []
    done = nonet("solve", *size, path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == path.with_suffix(".solutions").read_text()
