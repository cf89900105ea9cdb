"""judge: own cases, going on, JSON, and checking an output. The program judged is nonet."""

import json

import pytest
from support import CLASH, HARD, IMPOSSIBLE, NONET, PUZZLE, SOLUTION, TWO_WAYS, drawn, lines, nonet

LARGER = "349618572782359641651742389273895416195476238864231957527164893918523764436987125"
# It stalls where a guess is needed, prints what it has, and fails.
SINGLES = ["--", NONET, "solve", "--method", "singles"]


def judge(*arguments, cases):
    return nonet("judge", "--time-limit", 30, "--cases", "-", *arguments, stdin=cases)


def test_cases_come_in_any_layout():
    cases = lines("# mine", PUZZLE) + drawn(HARD, gap="")
    judgement = json.loads(judge("--to", "json", "--", NONET, cases=cases).stdout)
    assert judgement["verdict"] == "accepted"
    assert [test["name"][-6:] for test in judgement["tests"]] == ["line 2", "line 3"]
    assert judgement["tests"][1]["calls"] == 49_559


@pytest.mark.parametrize(
    ("bad", "message"), [(CLASH, "r1c1"), (IMPOSSIBLE, "no solution"), (PUZZLE[1:], "80")]
)
def test_a_bad_case_is_refused_with_its_place(bad, message):
    result = judge("--", NONET, cases=lines(PUZZLE, bad))
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("nonet: -:2: ")
    assert message in result.stderr


def test_keep_going_runs_all_and_reports_a_kind_once():
    cases = lines(TWO_WAYS, SOLUTION, HARD)
    first = json.loads(judge("--to", "json", *SINGLES, cases=cases).stdout)
    assert len(first["tests"]) == 1
    assert first["counterexample"] == first["printed"] == TWO_WAYS
    assert first["faulty_cells"] == [cell for cell, c in enumerate(TWO_WAYS) if c == "."]
    assert "a guess is needed" in first["errors"]
    result = judge("--keep-going", *SINGLES, cases=cases)
    assert result.returncode == 1
    assert (result.stdout.count("  run-time error\n"), result.stdout.count("  ok\n")) == (2, 1)
    assert result.stdout.count("Likely mistake") == 1


def test_stress_goes_on_after_the_tests():
    right = json.loads(judge("--stress", 0.2, "--to", "json", "--", NONET, cases=SOLUTION).stdout)
    assert (right["verdict"], right["random_passes"] > 0) == ("accepted", True)
    wrong = judge("--stress", 100, *SINGLES, cases=SOLUTION)
    assert "run-time error on test 2 (random test " in wrong.stdout


def test_json_survives_any_output():
    judgement = json.loads(
        judge("--to", "json", "--", "printf", r"\377\033\"", cases=PUZZLE).stdout
    )
    assert judgement["output"] == '\ufffd\x1b"'


def test_a_program_for_2239_is_told_so(tmp_path):
    script = f'grep -v " " | "{NONET}"'
    assert "add --layout rows" in judge("--", "sh", "-c", script, cases=PUZZLE).stdout
    assert judge("--layout", "rows", "--", "sh", "-c", script, cases=PUZZLE).returncode == 0


@pytest.mark.parametrize(
    ("puzzle", "output", "options", "said"),
    [
        (drawn(TWO_WAYS), drawn(LARGER), [], "accepted"),
        (drawn(TWO_WAYS), drawn(LARGER), ["--smallest"], "wrong answer: a solution, but not"),
        (drawn(PUZZLE, gap=""), drawn(SOLUTION, gap=""), [], "accepted"),
        (drawn(PUZZLE), drawn(SOLUTION, gap=""), [], "wrong answer: row 1 should be"),
        (drawn(PUZZLE), drawn(PUZZLE), [], "wrong answer: 45 blanks are left"),
        (drawn(PUZZLE), "", [], "wrong answer: nothing was printed"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_check(tmp_path, puzzle, output, options, said, encoding):
    (tmp_path / "in").write_text(puzzle)
    (tmp_path / "out").write_text(output, encoding=encoding, newline="\r\n")
    result = nonet("judge", *options, "--check", "in", "out", cwd=tmp_path)
    assert result.stdout.startswith(said)
    assert result.returncode == (said != "accepted")
    result = nonet("judge", *options, "--to", "json", "--check", "in", "out", cwd=tmp_path)
    assert json.loads(result.stdout)["verdict"] == said.split(":")[0]


@pytest.mark.parametrize("files", [["-"], ["-", "absent"], ["absent", "-"], ["-", "-"]])
def test_check_needs_two_files(files):
    assert nonet("judge", "--check", *files, stdin=drawn(PUZZLE)).returncode == 2
