"""Hints, styles and techniques in Python, against the command line."""

import json

import nonet
import pytest
from support import CHAINED, PUZZLE, ROOT, SOLUTION
from support import nonet as command

WRONG = "4" + "." * 80


def from_command(*arguments):
    row = json.loads(command(*arguments, "--to", "json").stdout)
    return {key: row[key] for key in row.keys() - {"line", "puzzle", "entries", "marks"}}


@pytest.mark.parametrize("path", sorted((ROOT / "tests" / "positions").iterdir()))
def test_a_saved_game(path):
    assert nonet.hint(path.read_text(), level=2) == from_command("hint", path, "--level", 2)


def test_each_way_to_give_a_position():
    expected = from_command("hint", PUZZLE, "--entries", WRONG)
    cells = [int(cell) for cell in PUZZLE.replace(".", "0")]
    position = {"puzzle": PUZZLE, "entries": WRONG}
    assert nonet.hint(PUZZLE, entries=WRONG) == expected
    assert nonet.hint(cells, entries=[4] + [0] * 80) == expected
    assert nonet.hint(json.dumps(position)) == expected
    assert nonet.hint([position, position]) == [expected, expected]
    assert [hint["status"] for hint in nonet.hint([PUZZLE, SOLUTION])] == ["ok", "solved"]


@pytest.mark.parametrize(
    ("options", "message"),
    [({"marks": "1"}, "729"), ({"level": 0}, "level"), ({"style": "mine"}, "explainer, players")],
)
def test_bad_arguments(options, message):
    with pytest.raises(ValueError, match=message):
        nonet.hint(PUZZLE, **options)


def test_style_and_technique():
    steps = from_command("explain", CHAINED, "--style", "players")["steps"]
    assert nonet.explain(CHAINED, style="players") == steps
    made = command("generate", "--seed", 1, "--technique", "w-wing").stdout.strip()
    assert nonet.generate(seed=1, technique="w-wing") == made
    with pytest.raises(ValueError, match="x-wing"):
        nonet.generate(technique="wing")
