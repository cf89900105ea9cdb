"""A program written against the released Python package runs with the one that pip installs."""

from shell import run
from support import ROOT
from test_python import tools  # noqa: F401


def test_the_released_program(tools):  # noqa: F811
    run(tools / "python", "-I", ROOT / "tests" / "released" / "program.py")
