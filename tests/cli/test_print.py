import json
import re
from xml.etree import ElementTree

import pytest
from support import CLASH, EMPTY, PUZZLE, SOLUTION, TWO_WAYS, lines, nonet


def cells_drawn(element):
    """Reads a grid back from where its digits stand."""
    cells = ["."] * 81
    for text in element.findall(".//{*}text"):
        cells[int(text.get("y")) // 40 * 9 + int(text.get("x")) // 40] = text.text
    return "".join(cells)


def pages(html):
    """For each page, its figures as (title, label, cells)."""
    body = ElementTree.fromstring(re.search("<body>.*</body>", html, re.DOTALL).group())
    return [
        [(f.findtext(".//b"), f.findtext(".//span"), cells_drawn(f)) for f in page.iter("figure")]
        for page in body
    ]


@pytest.mark.parametrize("command", ["solve", "minimize", "canon", "shuffle --seed 1"])
def test_svg_shows_what_the_command_would_print(command):
    picture = ElementTree.fromstring(nonet(*command.split(), "--to", "svg", stdin=PUZZLE).stdout)
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert lines(cells_drawn(picture)) == nonet(*command.split(), stdin=PUZZLE).stdout


def test_svg_sets_the_givens_apart():
    picture = ElementTree.fromstring(nonet("--to", "svg", stdin=PUZZLE).stdout)
    assert cells_drawn(picture.find(".//*[@font-weight='bold']")) == PUZZLE


def test_several_answers_make_one_picture():
    result = nonet("--all", "--to", "svg", stdin=lines(TWO_WAYS, CLASH))
    picture = ElementTree.fromstring(result.stdout)
    assert len({card.get("transform") for card in picture}) == 3
    assert picture[2].findtext("{*}text") == "no solution"
    assert (result.returncode, "---" in result.stdout) == (1, False)


@pytest.mark.parametrize(
    ("per_page", "sizes"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])]
)
def test_sheets_have_labels_and_end_with_the_answers(per_page, sizes):
    options = ("generate", "-n", 7, "--seed", 1)
    puzzles = nonet(*options).stdout
    bands = [line.split()[1] for line in nonet("rate", stdin=puzzles).stdout.splitlines()]
    *sheets, answers = pages(nonet(*options, "--to", "html", "--per-page", per_page).stdout)
    assert [len(sheet) for sheet in sheets] == sizes
    titles = [f"Puzzle {number}" for number in range(1, 8)]
    assert [f for sheet in sheets for f in sheet] == list(
        zip(titles, bands, puzzles.split(), strict=True)
    )
    assert [cells for _, _, cells in answers] == nonet(stdin=puzzles).stdout.split()


def test_a_classic_puzzle_gets_the_same_sheets_from_a_link():
    link = nonet("convert", "--to", "link", stdin=PUZZLE).stdout
    sheets = [nonet("convert", "--to", "html", stdin=text).stdout for text in (link, PUZZLE)]
    assert sheets[0] == sheets[1]
    assert pages(sheets[0])[0] == [("Puzzle 1", "easy", PUZZLE)]


def test_only_a_puzzle_with_one_solution_gets_an_answer():
    sheet, answers = pages(nonet("canon", "--to", "html", stdin=lines(EMPTY, PUZZLE)).stdout)
    assert sheet[0] == ("Puzzle 1", "more than one solution", EMPTY)
    assert [title for title, _, _ in answers] == ["Answer 2"]
    ((solved,),) = pages(nonet("--to", "html", stdin=PUZZLE).stdout)
    assert solved[2] == SOLUTION


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("generate --per-page 2", "needs --to html"),
        ("generate --title Tea", "needs --to html"),
        ("generate --to html --paper a3", "a4, letter, a5, 6x9"),
        ("generate --to html --per-page 3", "1, 2, 4, 6"),
        ("generate --seed 1 --to svg --shard 1/2", "cannot divide"),
        ("solve --all --to svg", "at most 100,000"),
    ],
)
def test_refusals(arguments, words):
    result = nonet(*arguments.split(), stdin=EMPTY)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


def book(tmp_path, *options):
    """The pages for two classic puzzles, a killer and a 16x16, in three files."""
    files = {
        "Warm-up.txt": "-n 2 --difficulty easy",
        "Killers.jsonl": "--rules killer --difficulty medium",
        "Giants.jsonl": "--size 16 --difficulty easy --to fpuzzles",
    }
    for name, recipe in files.items():
        nonet("generate", "--seed", 1, *recipe.split(), "-o", tmp_path / name)
    html = nonet("convert", *(tmp_path / name for name in files), "--to", "html", *options).stdout
    return html, ElementTree.fromstring(re.search("<body>.*</body>", html, re.DOTALL).group())


def test_a_book_has_a_title_contents_and_a_section_for_each_file(tmp_path):
    html, body = book(tmp_path, "--title", "<b>Tea & time", "--paper", "a5")
    headings = [page.findtext("h1") for page in body]
    assert headings[:6] == ["<b>Tea & time", "Contents", "Warm-up", "Killers", "Giants", "Answers"]
    for entry in body[1].iter("li"):
        assert headings.index(entry[0].text) + 1 == int(entry[0].tail)
    assert "size: 148mm 210mm" in html
    assert [c.findtext("span") for c in body.iter("figcaption")][:4] == [
        *("easy", "easy", "medium", "easy")
    ]
    assert "dashed cage" in "".join(body[3].itertext())
    assert "1 to 9 and A to G" in "".join(body[4].itertext())
    assert {text.get("fill") for text in body.findall(".//{*}text")} == {"#000"}


def test_a_16x16_gets_cells_that_a_pen_fits(tmp_path):
    _, body = book(tmp_path)
    side = re.search(r"(\d+)mm", body[2].find("div").get("style")).group(1)
    assert body[2].findtext("h1") == "Giants"
    assert int(side) / 16 >= 8


def test_a_page_does_not_hide_that_a_rule_was_not_read():
    puzzle = {"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Digits on the snake are prime."}
    result = nonet("convert", "--to", "html", stdin=json.dumps(puzzle))
    assert "rules are missing" in result.stdout
    assert "may be a rule" in result.stderr


def page_for(size=4, **keys):
    puzzle = {"size": size, "grid": [[{}] * size] * size, **keys}
    return nonet("convert", "--to", "html", stdin=json.dumps(puzzle)).stdout


def test_a_page_names_the_setter():
    assert "<cite>By Ann &#38; Bo</cite>" in page_for(author="Ann & Bo")


def test_the_rules_say_how_to_read_a_pill_and_a_letter():
    line = {"lines": [["R1C2", "R2C2", "R3C2", "R4C2", "R4C3"]]}
    assert "one number" in page_for(6, arrow=[{**line, "cells": ["R1C1", "R1C2"]}])
    assert "one number" not in page_for(6, arrow=[{**line, "cells": ["R1C2"]}])
    cage = {"cells": ["R1C1", "R1C2"], "value": "20"}
    assert "A = 10, and so on to G = 16." in page_for(16, killercage=[cage])
    assert "A = 10" not in page_for(16)


def test_each_clone_has_an_outline_and_an_odd_cell_a_rim():
    clone = {"cells": ["R1C1", "R2C1"], "cloneCells": ["R3C2", "R4C2"]}
    assert page_for(clone=[clone]).count('stroke="#b8860b"') == 2
    assert page_for(odd=[{"cell": "R1C1"}]).count("stroke-dasharray") == 1


def test_shading_does_not_hide_an_even_cell():
    clone = {"cells": ["R1C1"], "cloneCells": ["R3C2"]}
    page = page_for(even=[{"cell": "R1C1"}], clone=[clone])
    assert page.index('width="29"') > page.rindex('fill="#fbeec1"')


def test_a_puzzle_without_one_solution_gets_a_warning():
    result = nonet("convert", "--to", "html", stdin=lines(PUZZLE, EMPTY, CLASH))
    several, none = result.stderr.splitlines()
    assert several.startswith("-:2: the puzzle has more than one solution")
    assert none == "-:3: the puzzle has no solution, so it gets no answer"


@pytest.mark.parametrize(("options", "least"), [(["-n", 6, "--per-page", 6], 63), ([], 108)])
def test_cage_totals_are_large_enough_to_read(options, least):
    recipe = ["--rules", "killer", "--difficulty", "easy", "--seed", 1, "--paper", "a5"]
    html = nonet("generate", *recipe, *options, "--to", "html").stdout
    assert int(re.search(r"upright-side: (\d+)mm", html).group(1)) >= least


def test_a_solved_jigsaw_is_drawn_with_its_regions():
    regions = [[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]]
    grid = [[{"region": region} for region in row] for row in regions]
    for cell, digit in zip(grid[0], (1, 2, 3), strict=False):
        cell.update(value=digit, given=True)
    drawing = nonet("--to", "pretty", stdin=json.dumps({"size": 4, "grid": grid})).stdout
    assert drawing.splitlines()[:3] == [
        "+-----------+---+",
        "|[1] [2] [3]| 4 |",
        "|   +-------+   |",
    ]
