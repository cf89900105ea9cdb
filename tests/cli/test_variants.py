"""Other sizes and rules, through the commands."""

import json
import re
import xml.etree.ElementTree as ET

import pytest
from support import PUZZLE, SOLUTION, nonet

SIX = ".......263....46...1....5....4....31"
SIX_SOLVED = "345126126345254613613452531264462531"
FOUR = "12........2..3.."


def fpuzzles(cells="." * 16, **rules):
    size = int(len(cells) ** 0.5)
    flat = [{} if c == "." else {"value": int(c), "given": True} for c in cells]
    grid = [flat[i : i + size] for i in range(0, len(flat), size)]
    return json.dumps({"size": size, "grid": grid, **rules})


def answer(*arguments, text=""):
    done = nonet(*arguments, stdin=text)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.rstrip("\n")


def refusal(*arguments, text=""):
    done = nonet(*arguments, stdin=text)
    assert done.returncode == 2
    return done.stderr


def rows(cells, size, between=""):
    return "\n".join(between.join(cells[i : i + size]) for i in range(0, len(cells), size))


@pytest.fixture(scope="module")
def sixteen():
    made = json.loads(answer("generate", "--size", "16", "--seed", "1", "--to", "json"))
    return made["puzzle"], made["solution"]


@pytest.mark.parametrize(
    "spell",
    [
        lambda cells: cells,
        lambda cells: cells.lower(),
        lambda cells: rows(cells.replace(".", "0"), 16),
        lambda cells: cells.translate(str.maketrans("123456789ABCDEFG", "0123456789ABCDEF")),
        lambda cells: rows(
            cells.translate(str.maketrans(".123456789ABCDEFG", "-ABCDEFGHIJKLMNOP")), 16
        ),
        lambda cells: rows([str(int(c, 17)) for c in cells.replace(".", "0")], 16, " "),
    ],
)
def test_the_answer_is_in_the_layout_and_alphabet_of_the_question(sixteen, spell):
    puzzle, solution = map(spell, sixteen)
    assert answer("--size", "16", text=puzzle) == solution
    between = "\n\n" if "\n" in puzzle else "\n"
    two = f"2\n{puzzle}\n\n{puzzle}\n".replace("\n", "\r\n")
    assert answer("--size", "16", text=two) == solution + between + solution


def test_a_row_of_dashes_is_blank_and_a_border_is_not():
    assert answer("convert", "--size", "4", "--to", "line", text="12--\n----\n--2-\n-3--") == FOUR
    drawn = "Monday\n1 2 | . .\n. . | . .\n----+----\n. . | 2 .\n. 3 | . ."
    assert answer("convert", "--size", "4", "--to", "line", text=drawn) == FOUR


@pytest.mark.parametrize(
    "layout", ["line", "grid", "rows", "pretty", "marks", "json", "csv", "fpuzzles", "link"]
)
def test_each_layout_reads_back(layout):
    written = answer("convert", "--size", "6", "--to", layout, SIX)
    assert answer("--size", "6", "--to", "line", text=written) == SIX_SOLVED


def test_a_jigsaw_is_its_cells_and_then_its_labels():
    labels = "AAABACBBCCDBCDDD"
    assert answer("count", "--size", "4", text="." * 16 + " " + labels) == answer(
        "count", text=answer("convert", "--size", "4", "--to", "link", text="." * 16 + labels)
    )
    assert answer("count", "--size", "4", text="." * 16 + labels) != "288"
    assert "'A' has 5 cells" in refusal("--size", "4", text="." * 16 + " AAABAABBCCDBCDDD")


def test_other_sizes_need_the_option():
    assert "--size 6" in refusal(text=SIX)
    assert "--size 6" in refusal("--size", "4", text=SIX)
    assert answer("--size", "9", text=PUZZLE) == SOLUTION


def test_rules_are_added_to_every_puzzle():
    assert answer("count", "--size", "4", "--rules", "diagonal", "." * 16) == "48"
    assert answer("count", "--rules", "diagonal", text=fpuzzles()) == "48"
    assert nonet("check", "--rules", "antiking,antiknight", stdin=PUZZLE).stdout == "clash\n"
    assert "would lose" in refusal("convert", "--rules", "diagonal", "--to", "line", text=PUZZLE)


def test_possible_digits_are_those_of_all_the_solutions():
    for options, puzzle, size in (
        ([], "." * 20 + PUZZLE[20:], 9),
        (["--size", "4"], "123" + "." * 13, 4),
    ):
        solutions = answer("solve", "--all", *options, text=puzzle).split()
        assert solutions == sorted(set(solutions))
        marks = "".join(
            digit if any(solution[cell] == digit for solution in solutions) else "."
            for cell in range(size * size)
            for digit in "123456789"[:size]
        )
        assert answer("solve", "--possible", *options, text=puzzle) == marks


def test_a_spent_budget_gives_up_on_that_puzzle_alone():
    done = nonet("count", "--size", "6", "--budget", "500", stdin=f"{'.' * 36}\n{SIX}\n")
    assert (done.returncode, done.stdout) == (1, "gave up\n1\n")
    assert "--budget" in done.stderr


CAGE = {"cells": ["R1C3", "R1C4"], "value": "7"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (fpuzzles(lockout=[{"lines": [["R1C1"]]}]), "'lockout'"),
        (fpuzzles(negative=["difference"]), "difference"),
        (fpuzzles(killercage=[{**CAGE, "repeats": True}]), "'repeats'"),
        (fpuzzles(odd=[{"cell": "R5C1"}]), "R5C1, which is outside"),
        (fpuzzles(sandwichsum=[{"cell": "R0C0", "value": "3"}]), "does not look into"),
        (fpuzzles().replace("{}", '{"region": 1}', 1), "has 5 cells"),
        (fpuzzles(odd=[])[:-1] + ', "odd": []}', "twice"),
        (fpuzzles().replace('"size": 4', '"size": 5'), "5 lists of 5"),
        ("https://www.f-puzzles.com/?load=N4IgzglgXgpiBc", "cut short"),
        ("https://sudokupad.app/abc123", "short link"),
        ("https://f-puzzles.com/?id=abc123", "short link"),
        ("https://sudokupad.app/sclN4Ig" + "A" * 50, "SudokuPad's own"),
    ],
)
def test_bad_input_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text=text)


def test_a_link_that_expands_too_far_is_refused():
    bits = "00" + f"{97:08b}"[::-1]
    bits += "".join(f"{code:b}"[::-1] for code in range(4, 3000))
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    data = "".join(alphabet[int(bits[i : i + 6], 2)] for i in range(0, len(bits) - 5, 6))
    assert "1,048,576" in refusal(text="https://www.f-puzzles.com/?load=" + data)


def test_what_was_passed_over_is_named_unless_the_puzzle_is_unique():
    extras = {"ruleset": "Lines are lockout lines.", "line": [{"lines": [["R1C1", "R1C2"]]}]}
    for command in "solve", "check", "count":
        said = nonet(command, stdin=fpuzzles(**extras)).stderr
        assert "'ruleset'" in said
        assert "'line'" in said
    assert answer("check", text=fpuzzles(FOUR, **extras, lockout=[])) == "unique"


def test_a_link_keeps_everything():
    puzzle = fpuzzles(title="Zwölf 🧩", killercage=[CAGE], line=[{"lines": [["R1C1", "R1C2"]]}])
    link = answer("convert", "--to", "link", text=puzzle)
    for form in link, link.replace("+", "%2B"), "https://sudokupad.app/fpuz" + link.split("=")[1]:
        assert json.loads(answer("convert", "--to", "fpuzzles", form)) == json.loads(puzzle)


def test_other_commands_refuse_a_variant_by_name_and_take_a_classic_link():
    assert re.search(
        "nested .*Killer", refusal("rate", "--nested", text=fpuzzles(killercage=[CAGE]))
    )
    link = answer("convert", "--to", "link", text=PUZZLE)
    assert answer("rate", text=link) == answer("rate", text=PUZZLE)


def test_a_wrong_answer_names_the_rule_that_it_breaks():
    puzzle = fpuzzles(killercage=[CAGE], solution=[int(c) for c in "3412123421434321"])
    done = nonet("check", "--answers", stdin=puzzle)
    assert done.stdout == "wrong-answer\n"
    assert "killercage at r1c3" in done.stderr


@pytest.mark.parametrize("size_and_rules", ["5", "8 diagonal", "6 killer,jigsaw", "9 windoku"])
def test_generated_puzzles_are_unique_in_any_threads_and_shards(size_and_rules, tmp_path):
    size, *rules = size_and_rules.split()
    make = ["generate", "-n", "4", "--seed", "7", "--size", size, "--to", "fpuzzles"]
    make += ["--rules", *rules] if rules else []
    made = answer(*make, "-j", "3")
    assert made == "\n".join(answer(*make, "-j", "1", "--shard", f"{i}/2") for i in (1, 2))
    assert answer("check", "--answers", text=made).split() == ["unique"] * 4
    (tmp_path / "made").write_text(made)
    parts = [answer("--shard", f"{i}/3", tmp_path / "made") for i in (1, 2, 3)]
    assert "\n".join(parts) == answer(text=made)


def test_pictures_show_the_cages_and_sheets_have_the_answers():
    puzzle = fpuzzles(FOUR, killercage=[CAGE])
    picture = ET.fromstring(answer("convert", "--to", "svg", text=puzzle))
    assert sorted(text.text for text in picture.findall(".//{*}text")) == list("12237")
    assert answer(text=puzzle) in answer("convert", "--to", "html", text=puzzle)
