"""The Python package as pip installs it. The Python that runs this must have the build tools."""

import csv
import sys

import pytest
from shell import run
from support import CLASH, PUZZLE, ROOT, SOLUTION, lines, nonet

OFFLINE = ("--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir")


def new_environment(folder):
    """Returns its `bin`."""
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", folder)
    return folder / "bin"


def pip(tools, flags, *arguments):
    building = {"SKBUILD_BUILD_DIR": "build", "CMAKE_ARGS": " ".join(flags), "TMPDIR": tools.parent}
    run(tools / "python", "-m", "pip", *arguments, *OFFLINE, **building)


def assert_installed(tools):
    code = f"import nonet; print(nonet.__file__, nonet.solve({PUZZLE!r}))"
    module, solution = run(tools / "python", "-I", "-c", code).split()
    assert module.startswith(str(tools.parent))
    assert solution == SOLUTION
    assert run(tools / "nonet", PUZZLE) == lines(SOLUTION)


@pytest.fixture(scope="module")
def tools(repository, cached_flags, tmp_path_factory):
    """The `bin` of an environment into which a wheel has been installed."""
    folder = tmp_path_factory.mktemp("wheel")
    tools = new_environment(folder)
    pip(tools, cached_flags, "wheel", repository, "--wheel-dir", folder)
    pip(tools, cached_flags, "install", *folder.glob("nonet-*.whl"))
    return tools


def test_the_wheel(tools):
    assert_installed(tools)
    tests = ROOT / "tests" / "python"
    run(tools / "python", "-m", "pytest", "-p", "no:cacheprovider", tests, NONET=tools / "nonet")
    run(tools / "python", "-m", "doctest", ROOT / "docs" / "python.md")


def test_the_wheel_has_types(tools, tmp_path):
    (tmp_path / "user.py").write_text("import nonet\nreveal_type(nonet.solve(nonet.generate(2)))\n")
    report = run(tools / "python", "-m", "mypy", "--strict", "user.py", cwd=tmp_path)
    assert "list[str | None]" in report.replace("builtins.", "")


def test_pip_install_from_git(repository, cached_flags, tmp_path):
    tools = new_environment(tmp_path)
    pip(tools, cached_flags, "install", f"git+file://{repository}")
    assert_installed(tools)


def test_the_dask_example(tools, tmp_path):
    puzzles = nonet("generate", "-n", 300, "--seed", 1).stdout.replace(".", "0").split()
    puzzles[100:100] = [CLASH, "123"]
    source = tmp_path / "puzzles.csv"
    source.write_text(lines("id,puzzle", *(f"{i},{text}" for i, text in enumerate(puzzles))))
    example = ROOT / "examples" / "rate_with_dask.py"
    run(tools / "python", example, source, tmp_path / "rated/*.csv", "--blocksize", "4kB")

    parts = sorted((tmp_path / "rated").iterdir())
    rows = [row for part in parts for row in csv.DictReader(part.read_text().splitlines())]
    expected = list(csv.DictReader(nonet("rate", "--to", "csv", source).stdout.splitlines()))
    assert len(parts) > 2
    assert [row["puzzle"] for row in rows] == puzzles
    assert [row["verdict"] for row in rows[99:102]] == ["unique", "clash", "unreadable"]
    for name in ("rating", "band", "technique"):
        assert [row[name] for row in rows] == [row[name] for row in expected]


def test_the_released_program(tools):
    run(tools / "python", "-I", ROOT / "tests" / "released" / "program.py")
