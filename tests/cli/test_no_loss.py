"""Whatever could be a puzzle is read or reported."""

import csv
import gzip
import io
import json
import pickle
import random
import tarfile

import pytest
from support import CHAINED, HARD, PUZZLE, ROOT, SOLUTION, drawn, lines, nonet
from test_reading import BAD, DRAWINGS, OTHERS, boxed, matrix, read, rows_of, sheet, zstd_frame

SAMPLES = ROOT / "tests" / "reading"
EXPECTED = list(csv.DictReader((SAMPLES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
SPARSE = "." * 9 + HARD[9:36] + "." * 9 + HARD[45:72] + "." * 9
PAIRS = [
    (PUZZLE, SOLUTION),
    (CHAINED, "467952138351786294982341765246579381513864927879213546635198472794625813128437659"),
]


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_a_sample_gives_what_is_expected(row):
    result = nonet("convert", "--to", "line", row["file"], cwd=SAMPLES)
    if row["want"] == "refuse" or (row["want"] == "either" and result.returncode != 0):
        assert result.returncode == 2
        assert result.stderr.startswith(f"{row['file']}:")
        assert row["word"] in result.stderr.removeprefix(row["file"])
    else:
        assert result.stdout.split() == row["puzzles"].split()
        assert result.returncode == (2 if row["want"] == "rows" else 0)


def each_row(form, gap, blank="0", start="", end=""):
    def write(cells):
        rows = enumerate(rows_of(cells, blank))
        return (
            start + lines(*(form.format(gap.join(r), i + 1, "ABCDEFGHI"[i]) for i, r in rows)) + end
        )

    return write


FORMS = {
    "dashes": lambda p: lines(p.replace(".", "-")),
    "dashed rows": each_row("{}", "", "-"),
    "dashed frame": lambda p: boxed(p, "-"),
    "c": each_row("{{{}}},", ",", start="{\n", end="};\n"),
    "java": each_row("new int[]{{{}}}, // row {}", ", "),
    "strings": each_row('"{}\\n"', ""),
    "remarks": each_row("{} #top", " "),
    "words": each_row("{}   daily puzzle", ""),
    "labels": each_row("Row {1}: {0}", " "),
    "tabular": each_row("{} \\\\ \\hline", " & ", " ", "\\hline\n"),
    "markdown": each_row("| **{2}** | {0} |", " | ", " ", "| |1|2|3|4|5|6|7|8|9|\n|---|---|\n"),
    "numbered": each_row("{1},{0}", ",", start=",1,2,3,4,5,6,7,8,9\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_common_form_is_read(form):
    puzzles = [PUZZLE, SPARSE, HARD]
    assert read("\n".join(map(FORMS[form], puzzles))) == puzzles


@pytest.mark.parametrize(
    "title", ["2025.1.12", "2025. 1. 2.", "20250103", "12345", "3)", "001", "Seed: 483920571"]
)
def test_a_date_or_a_number_is_a_title(title):
    for write in (lines, drawn, DRAWINGS["unspaced"]):
        assert read(f"{title}\n{write(PUZZLE)}\n{title}\n{write(HARD)}") == [PUZZLE, HARD]


@pytest.mark.parametrize("blank", ["○", "#", "+", "s", "nan", "-1"])
def test_a_grid_with_an_unknown_blank_is_reported(blank):
    grids = [sheet(PUZZLE, " ", blank), sheet(PUZZLE, ",", blank)]
    grids += [lines(PUZZLE.replace(".", blank))] * (len(blank) == 1)
    assert read("".join(f"{grid}\n{HARD}\n\n" for grid in grids)) == [BAD, HARD] * len(grids)


def test_cells_in_an_unknown_layout_are_reported():
    html = each_row("<tr><td>{}</td></tr>", "</td><td>", " ")(PUZZLE)
    assert read(lines(HARD, html, HARD, "", *PUZZLE.replace(".", "0"))) == [HARD, BAD] * 2


@pytest.mark.parametrize("value", ["#REF!", "#N/A", "NaN", "", "gone"])
def test_a_row_that_has_lost_its_puzzle_is_reported(value):
    assert read(lines("id,puzzle", f"1,{value}", f"#2,{PUZZLE}")) == [BAD, PUZZLE]
    assert read(lines(f"1,{PUZZLE},easy", f"2,{value},easy")) == [PUZZLE, BAD]
    assert read(lines(f"{PUZZLE},{SOLUTION}", f"{value},{SOLUTION}")) == [PUZZLE, BAD]


def chat(puzzle, solution):
    turns = {"system": "Be brief.", "user": f"Solve:\n{drawn(puzzle)}", "assistant": solution}
    return [{"role": role, "content": text} for role, text in turns.items()]


def each_pair(form):
    return "".join(form.format(puzzle, solution) for puzzle, solution in PAIRS)


WITH_SOLUTIONS = {
    "pairs on lines": lines(*map(json.dumps, PAIRS)),
    "pairs with ids": json.dumps([[7, solution, matrix(puzzle)] for puzzle, solution in PAIRS]),
    "under names": json.dumps([["quiz", "solution"], *PAIRS], indent=1),
    "by columns": json.dumps(
        dict(zip(["puzzle", "solution"], zip(*PAIRS, strict=True), strict=True))
    ),
    "x and y": json.dumps(dict(zip("xy", zip(*PAIRS, strict=True), strict=True))),
    "chat": lines(*(json.dumps({"messages": chat(*pair)}) for pair in PAIRS)),
    "bare chat": lines(*(json.dumps(chat(*pair)) for pair in PAIRS)),
    "yaml": each_pair("- x: {}\n  y: {}\n"),
    "answer first": each_pair("- answer: {1}\n  question: {0}\n"),
    "titles": "".join(f"Input:\n{drawn(p)}Output:\n{drawn(s)}" for p, s in PAIRS),
}


@pytest.mark.parametrize("form", WITH_SOLUTIONS)
def test_a_solution_is_its_puzzles_answer(form, tmp_path):
    (tmp_path / "f").write_text(WITH_SOLUTIONS[form])
    rows = map(json.loads, nonet("convert", "--to", "json", tmp_path / "f").stdout.splitlines())
    assert [(row["puzzle"], row["solution"]) for row in rows] == PAIRS


def test_the_solutions_in_a_large_document_are_no_puzzles():
    document = {"x": [PUZZLE] * 7000, "index": list(range(9)), "y": [SOLUTION] * 7000}
    assert read(json.dumps(document)) == [PUZZLE] * 7000


@pytest.mark.parametrize(
    "rule",
    [{"diagonal": True}, {"variant": "Killer"}, {"rules": ["anti-knight"]}, {"regions": SOLUTION}]
    + [{"killerCages": [[3, 0, 1]]}, {"constraints": [{"cells": [0, 1]}]}],
)
def test_a_further_rule_is_refused_by_name(rule):
    for value in ({"puzzle": PUZZLE, **rule}, {**rule, "all": [PUZZLE]}):
        result = nonet(stdin=json.dumps(value))
        assert (result.stdout, result.returncode) == (lines(BAD), 2)
        assert f'"{next(iter(rule))}"' in result.stderr


@pytest.mark.parametrize(
    ("name", "rule", "label"),
    [
        ("cages", '"[[3, 0, 1]]"', "[]"),
        ("Anti-Knight", "True", "False"),
        ("variant", "killer", "classic"),
        ("regions", SOLUTION, "EU"),
        ("skyscraper", "1 2 3", "2"),
    ],
)
def test_a_column_with_a_further_rule_is_refused_by_name(name, rule, label):
    rows = [f"{PUZZLE},{value}" for value in (label, label, rule, label)]
    result = nonet(stdin=lines(f"puzzle,{name}", *rows))
    assert (result.stdout, result.returncode) == (lines(SOLUTION, SOLUTION, BAD, SOLUTION), 2)
    assert f'"{name}"' in result.stderr


def test_labels_are_no_rules():
    labels = {"variant": "classic", "symmetry": "diagonal", "cages": [], "region": "EU"}
    assert read(json.dumps({"puzzle": PUZZLE, "antiknight": False, **labels})) == [PUZZLE]


def tarred(data):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        member = tarfile.TarInfo("puzzles.txt")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


LINE = lines(PUZZLE).encode()
NOT_TEXT = {
    "Parquet": b"PAR1\x15\x04" + LINE,
    ".npy": b"\x93NUMPY\x01\x00" + LINE,
    "bzip2": b"BZh41AY&SY",
    "Git LFS": b"version https://git-lfs.github.com/spec/v1\n",
    "pickle": pickle.dumps([PUZZLE]),
    "tar archive": tarred(LINE),
    "binary": LINE + b"\1\0\0\0" + LINE,
    "is whole": gzip.compress(LINE) + b"more",
    "--long": zstd_frame(LINE).replace(b"\x00\x38", b"\x00\xa0", 1),
}


@pytest.mark.parametrize("cause", NOT_TEXT)
def test_what_is_not_text_is_named(cause):
    result = nonet(stdin=NOT_TEXT[cause])
    assert (cause in result.stderr.decode(), result.returncode) == (True, 2)


def test_dedupe_says_when_a_document_becomes_lines():
    records = [{"puzzle": PUZZLE}, {"puzzle": HARD}]
    assert "JSON Lines" in nonet("canon", "--dedupe", stdin=json.dumps(records)).stderr
    assert nonet("canon", "--dedupe", stdin=lines(*map(json.dumps, records))).stderr == ""


def damaged(text, chance):
    """The record with one kind of harm done to it, which leaves most of its cells standing."""
    place = chance.choice([i for i, c in enumerate(text) if c in "123456789"])
    slip = chance.choice(["", "O", "#", "é", "\n", "12", "\0", '"'])
    return chance.choice(
        [
            text[:place] + slip + text[place + 1 :],
            text.replace(".", chance.choice("#○s+")).replace("0", chance.choice("#○s+")),
            "".join(text.splitlines(keepends=True)[1:])
            if text.count("\n") > 8
            else text[:-9] + "\n",
        ]
    )


@pytest.mark.parametrize("seed", range(150))
def test_records_out_equal_records_in_or_the_status_is_2(seed, tmp_path):
    chance = random.Random(seed)
    layouts = [lines, *DRAWINGS.values(), *OTHERS.values(), *FORMS.values()]
    puzzles = ["".join(chance.choice([c, "."]) for c in SOLUTION) for _ in range(4)]
    records = [chance.choice(layouts)(puzzle) for puzzle in puzzles]
    victim = chance.randrange(4) if seed % 3 else None
    if victim is not None:
        records[victim] = damaged(records[victim], chance)
    titles = ["\n\n", "\n\nGrid 7\n", "\n\n# a note\n", "\n\n2026-01-02\n"]
    text = "".join(chance.choice(titles) + record for record in records)
    text = text.replace("\n", chance.choice(["\n", "\r\n"]))
    packed = chance.choice([bytes, gzip.compress])(text.encode(chance.choice(["utf-8", "utf-16"])))
    (tmp_path / "f").write_bytes(packed)
    result = nonet("convert", "--to", "line", tmp_path / "f")
    if victim is None or result.returncode != 2:
        found = result.stdout.split()
        assert (len(found), result.returncode) == (4, 0), text
        assert all(found[i] == puzzles[i] for i in range(4) if i != victim), text
