"""Sudoku Maker's links and the text of the Interactive Sudoku Solver, read and written."""

import base64
import csv
import json
import re
from urllib.parse import quote

import pytest
from support import PUZZLE, SOLUTION, lines, nonet

FOUR = ".Shape~4x4.~R1C1_1~R2C3_2.Cage~7~R3C1~R3C2.Thermo~R4C3~R4C4~R3C4"
GIVENS = "." + "".join(f"~R{i // 9 + 1}C{i % 9 + 1}_{d}" for i, d in enumerate(PUZZLE) if d != ".")
BOXES = {"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}
SUM_LINE = ".Shape~4x4.SumLine~5~R1C1~R1C2~R2C2~R2C3"


def answer(*arguments, text=""):
    done = nonet(*arguments, stdin=text)
    assert done.returncode < 2, done.stderr
    return done.stdout.strip()


def refusal(*arguments, text=""):
    done = nonet(*arguments, stdin=text)
    assert done.returncode == 2, done.stdout
    return done.stderr


def solutions(text):
    return answer("solve", "--all", text=text)


def maker_link(*constraints, **puzzle):
    """lz-string in which every character is sent as a new one."""
    puzzle = {"size": 4, "constraints": [BOXES, *constraints]} | puzzle
    bits, table = "", 3
    for character in json.dumps({"formatVersion": "1.5.0", "puzzle": puzzle}):
        bits += "0" * table.bit_length() + f"{ord(character):08b}"[::-1]
        table += 1 if table == 3 else 2
    bits += "01" + "0" * 24
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
    data = "".join(alphabet[int(bits[i : i + 6], 2)] for i in range(0, len(bits) - 5, 6))
    return "https://sudokumaker.app/?puzzle=" + data


def regex(pattern, cells="~R1C1~R1C2"):
    return ".Regex~" + base64.urlsafe_b64encode(pattern.encode()).decode().rstrip("=") + cells


@pytest.mark.parametrize(
    "text",
    [
        FOUR.replace(".", "\n."),
        FOUR.replace(".", "\r\n\r\n# a note\r\n  ."),
        FOUR.replace("~R4C4", " # the bulb\n  ~R4C4"),
        FOUR.replace(".Cage", " .Cage"),
        f'id,puzzle\n7,"{FOUR}"',
        f"name\ttext\nfirst\t{FOUR}",
        json.dumps({"puzzle": FOUR}),
        json.dumps({"puzzle": FOUR.replace(".", "\n.")}),
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + quote(FOUR).replace("~", "%7E"),
    ],
)
def test_iss_text_is_read_wherever_it_stands(text):
    assert answer("convert", "--to", "iss", text=text + "\n") == FOUR


def test_a_file_may_list_puzzles_or_spread_them():
    assert answer("solve", text=lines(GIVENS, GIVENS)).split() == [SOLUTION] * 2
    assert answer("convert", text=lines(FOUR, FOUR, SUM_LINE)).split() == [FOUR, FOUR, SUM_LINE]
    spread = FOUR.replace(".", "\n.")
    assert answer("convert", text=lines(spread, spread, FOUR)).split() == [FOUR] * 3
    assert answer("check", text=lines(GIVENS, ".AntiKing")) == "clash"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (".Shape~4x6", "oblong"),
        (".Shape~9x9~0-8", "other digits"),
        (".Shape~9x9~~Raw", "no rows and columns"),
        (".Var~X~x~2", "extra variables"),
        (".ChaosConstruction", "unknown regions"),
        (".Cgae~3~R1C1~R1C2", "Cgae"),
        (".Cage~3~R1C1 R1C2", "in place of a cell"),
        (".Cage~3~R1C1,R1C2", "in place of a cell"),
        (".Shape~4x4\n.AntiKing\n\n.Thermo~R1C1~R5C1", ":4: .Thermo"),
        (".WhiteDot~R1C1~R3C3", "shares an edge"),
        (".Or.~R1C1_1", "no .End"),
        (".Or.AntiKing.~R1C1_1.End", "whole grid"),
        (".Or" * 40 + ".~R1C1_1" + ".End" * 40, "16 deep"),
        ((".Replicate~" + "_" * 13) * 8 + ".~R1C1_1" + ".End" * 8, "outside the grid|too large"),
        (".Replicate~_" * 16 + ".And.End" + ".End" * 16, "deep|too large"),
        (regex("((1{99}){99}){99}"), "too large"),
        (regex("(" * 99 + ")" * 99), "32 deep"),
        (regex("(1"), "not closed"),
        (".NFA~Ug~_~R1C1", "cut short"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9sw", "Penpa.*sudokumaker.app"),
        ("https://sudokupad.app/scl" + "N4Ig" * 20, "own format.*sudokumaker.app"),
        (maker_link({"type": 1000, "definition": {"name": "Knots"}}), "Knots.*JavaScript"),
        (maker_link({"type": 777}), "777 is unknown"),
        (maker_link({"type": 2003, "areas": [[0]]}), "areas"),
        (maker_link(type="custom", width=4, height=6), "oblong"),
        (maker_link({"type": 100, "cells": [16]}), "outside the grid"),
        (maker_link({"type": 2001, "name": "mod 5", "cages": [{"cells": [0]}]}), "mod 5"),
        (maker_link(comment="Knights differ."), "prose"),
        (maker_link()[:-30], "cut short"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_read_is_refused_by_name(text, words):
    assert re.search(words, refusal("check", text=text + "\n"))


@pytest.mark.parametrize("slip", range(4))
def test_an_item_that_lacks_its_dot_is_not_dropped(slip):
    items = [".Shape~4x4", ".Cage~3~R1C1~R1C2", ".NoBoxes", ".V~R3C1~R3C2"]
    items[slip] = items[slip][1:]
    done = nonet("count", stdin=lines(*items))
    assert (done.stdout, done.returncode) == ("unreadable\n", 2)
    assert f":{slip + 1}: an item must start with a dot" in done.stderr


def test_a_text_with_no_shape_has_the_stated_size():
    assert answer("count", "--size", 4, ".Diagonal~1.Diagonal~-1") == "48"


def test_a_typed_pattern_and_a_stray_cell():
    assert answer("count", ".Shape~4x4.Regex~12%2E*~R1C1~R1C2~R1C3") == "24"
    assert "r3c3" in refusal("count", ".Shape~4x4.WhiteDot~R1C1~R1C2~R3C3")


@pytest.mark.parametrize(
    ("constraints", "text"),
    [
        ([{"type": 12, "disabled": True}], ""),
        ([{"type": 302, "groups": [[0, 6, 9]]}], ".SameValues~3~R1C1~R2C3~R3C2"),
        ([{"type": 304, "cages": [{"cells": [0, 6], "value": "21"}]}], ".~R1C1_1~R2C3_1"),
        ([{"type": 400, "lines": [[0, 1], [1, 2]]}], ".Renban~R1C1~R1C2~R1C3"),
        ([{"type": 404, "lines": [[1, 2], [2, 6]]}], ".Arrow~R1C2~R1C3~R2C3"),
        (
            [{"type": 404, "lines": [[1, 2, 5]], "singleRegionTotals": True}],
            ".Arrow~R1C3~R1C2~R2C2",
        ),
        ([{"type": 405, "lines": [[0, 1, 2]]}], ".Sum~0_=_1_-2_1~R1C1~R1C2~R1C3"),
        ([{"type": 406, "lines": [[0, 1, 2]], "groups": [10, 20]}], ".Modular~2~R1C1~R1C2~R1C3"),
        ([{"type": 407, "lines": [[0, 1, 2]]}], ".Lockout~2~R1C1~R1C2~R1C3"),
        ([{"type": 503, "clues": [{"outerCell": 11, "value": 3}]}], ".Skyscraper~R1~~3"),
        ([{"type": 504, "clues": [{"outerCell": 2, "value": 3}]}], ".NumberedRoom~C2~3~"),
    ],
)
def test_sudoku_maker_and_iss_agree(constraints, text):
    assert solutions(maker_link(*constraints)) == solutions(".Shape~4x4" + text) != "no solution"


def test_only_some_dots_lift_a_ban_of_sudoku_maker():
    grid = "1234341221434321"
    cells = [{"value": int(digit), "given": True} for digit in grid]
    pairs = [(2 * (i - i % 4) + i % 4, i, i - 1) for i in range(16) if i % 4]
    pairs += [(2 * (i - i % 4) + i % 4 + 4, i, i + 4) for i in range(12)]
    edges = [edge for edge, a, b in pairs if abs(int(grid[a]) - int(grid[b])) == 1]
    white = {"type": 200, "negative": [1], "clues": [{"edge": e, "value": 1} for e in edges[1:]]}
    black = {"type": 201, "clues": [{"edge": edges[0], "value": 2}]}
    assert answer("check", maker_link(white, black, cells=cells)).startswith("none")
    black["overrideNegativeDifferences"] = True
    assert answer("check", maker_link(white, black, cells=cells)) == "unique"


def test_tables_use_iss_text_where_a_link_would_lose_a_rule():
    assert re.search("lose.*--to iss", refusal("convert", "--to", "link", SUM_LINE))
    assert json.loads(answer("check", "--to", "json", SUM_LINE))["puzzle"] == SUM_LINE
    table = answer("check", "--to", "csv", text=lines(SUM_LINE, FOUR))
    first, second = csv.DictReader(table.splitlines())
    assert (first["puzzle"], second["puzzle"][:8]) == (SUM_LINE, "https://")
    assert answer("count", text=table) == answer("count", text=lines(SUM_LINE, FOUR))


@pytest.mark.parametrize(
    ("items", "words"),
    [
        (".Or.Whisper~2~R1C1~R1C2.Renban~R3C1~R3C2.End", "Whispers 2 on r1c1 r1c2"),
        (".StrictKropki", "black dot, 1 to 2"),
        (".Jigsaw~0001201122312333", "on r1c1 r1c2 r1c3 r2c2"),
    ],
)
def test_what_no_drawing_shows_is_put_in_words(items, words):
    link = answer("convert", "--to", "sudokupad", ".Shape~4x4" + items)
    assert words in json.loads(answer("convert", "--to", "fpuzzles", link))["ruleset"]


def test_a_picture_has_the_number_of_each_line():
    text = ".Shape~4x4.SumLine~7~R1C1~R1C2~R1C3.Whisper~3~R4C1~R4C2"
    picture = answer("convert", "--to", "svg", text)
    assert ">7</text>" in picture
    assert ">3</text>" in picture


def test_sudokupad_gets_drawings_words_and_the_solution():
    link = answer("convert", "--to", "sudokupad", GIVENS + ".Whisper~5~R2C3~R2C4.XSum~R1~6~")
    assert re.fullmatch(r"https://sudokupad.app/fpuzzles[\w%=]+", link)
    puzzle = json.loads(answer("convert", "--to", "fpuzzles", link))
    assert puzzle["line"][0]["lines"] == puzzle["whispers"][0]["lines"] == [["R2C3", "R2C4"]]
    assert [text["cells"] for text in puzzle["text"]] == [["R1C0"]] * 2
    assert "differ by at least 5" in puzzle["ruleset"]
    solved = json.loads(
        answer("convert", "--to", "fpuzzles", answer("convert", "--to", "sudokupad", GIVENS))
    )
    assert "".join(map(str, solved["solution"])) == SOLUTION
    loose = answer("convert", "--to", "sudokupad", ".Shape~4x4.Renban~R1C1~R1C2")
    assert answer("count", loose) == "144"
    assert "ruleset" in refusal("count", answer("convert", "--to", "sudokupad", SUM_LINE))


def test_a_link_keeps_the_words_of_sudoku_maker():
    link = maker_link(name="Four", author="Nobody", comment="Knights differ.")
    puzzle = json.loads(answer("convert", "--to", "fpuzzles", link))
    assert [puzzle[key] for key in ("title", "author", "ruleset")] == [
        "Four",
        "Nobody",
        "Knights differ.",
    ]
    assert "leaves out the prose" in nonet("convert", "--to", "iss", link).stderr


def test_fpuzzles_as_others_write_it():
    def count(cell=None, **rules):
        return answer("count", text=json.dumps({"size": 4, "grid": [[cell or {}] * 4] * 4} | rules))

    assert count({"region": -1}) == "576"
    assert count(littlekillersum=[{"cell": "R0C0", "direction": "DR", "value": "0"}]) == "288"
    lockout = [{"lines": [["R1C1", "R1C2", "R1C3"]]}]
    assert count(lockout=lockout, line=[lockout[0] | {"isLLConstraint": True}]) == "48"
    puzzle = json.loads(answer("convert", "--to", "fpuzzles", PUZZLE))
    for stored, verdict in (SOLUTION, "unique"), (SOLUTION[::-1], "wrong-answer"):
        text = json.dumps(puzzle | {"cage": [{"cells": [], "value": f"solution: {stored}"}]})
        assert answer("check", "--answers", text=text).startswith(verdict)
