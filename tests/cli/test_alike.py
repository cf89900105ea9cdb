"""Every container treats every kind of puzzle alike."""

import csv
import io
import json
import random
from dataclasses import dataclass

import pytest
from support import lines, nonet


@dataclass
class Kind:
    """Three puzzles of one kind, each as a line, and their solutions."""

    size: int
    options: list
    puzzles: list
    solutions: list

    def run(self, *arguments, text):
        return nonet(*arguments, *self.options, stdin=text)


def made(size, *options):
    done = nonet("generate", "-n", 3, "--seed", size, "--size", size, *options, "--to", "json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    return [row["puzzle"] for row in rows], [row["solution"] for row in rows]


def as_fpuzzles(link):
    return nonet("convert", "--to", "fpuzzles", link).stdout.strip()


def as_game(puzzle, solution):
    cell = puzzle.index(".")
    return f":0000:x:{puzzle[:cell]}+{solution[cell]}{puzzle[cell + 1 :]}:::"


def make_kind(name):
    if name in ("link", "fpuzzles"):
        links, solutions = made(6, "--rules", "killer")
        texts = [json.loads(as_fpuzzles(link)) for link in links]
        texts = [json.dumps({k: v for k, v in text.items() if k != "solution"}) for text in texts]
        if name == "link":
            texts = nonet("convert", "--to", "link", stdin=lines(*texts)).stdout.split()
        return Kind(6, [], texts, solutions)
    if name == "game":
        puzzles, solutions = made(9)
        return Kind(9, [], list(map(as_game, puzzles, solutions)), solutions)
    return Kind(name, [] if name == 9 else ["--size", name], *made(name))


@pytest.fixture(scope="module", params=[4, 6, 9, 16, "link", "fpuzzles", "game"])
def kind(request):
    return make_kind(request.param)


def table(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n", **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def by_columns(rows):
    return json.dumps({name: [row[name] for row in rows] for name in rows[0]})


def under_names(rows):
    return json.dumps([list(rows[0]), *(list(row.values()) for row in rows)], indent=1)


CONTAINERS = {
    "csv": table,
    "quoted tsv": lambda rows: table(rows, delimiter="\t", quoting=csv.QUOTE_ALL),
    "commented csv": lambda rows: "# made for a test\n\n" + table(rows).replace("\n", "\r\n"),
    "json lines": lambda rows: lines(*map(json.dumps, rows)),
    "json list": lambda rows: json.dumps(rows, indent=2),
    "wrapped list": lambda rows: json.dumps({"version": 2, "data": rows}),
    "by columns": by_columns,
    "under names": under_names,
}


@pytest.fixture(params=CONTAINERS)
def pack(request):
    return CONTAINERS[request.param]


def rows_of(kind, chance):
    """The columns are in any order. The second prediction has two cells swapped."""
    names = ["id", "puzzle", "solution", "prediction"]
    chance.shuffle(names)
    rows = []
    for i, (puzzle, solution) in enumerate(zip(kind.puzzles, kind.solutions, strict=True)):
        guess = solution[1] + solution[0] + solution[2:] if i == 1 else solution
        row = {"id": f"p{i}", "puzzle": puzzle, "solution": solution, "prediction": guess}
        rows.append({name: row[name] for name in names})
    return rows


def test_columns_are_found_chosen_and_kept(kind, pack):
    rows = rows_of(kind, random.Random(len(kind.puzzles[0])))
    text = pack(rows)
    assert kind.run("--to", "line", text=text).stdout.split() == kind.solutions
    assert kind.run("check", "--answers", text=text).stdout.split() == ["unique"] * 3
    graded = kind.run("check", "--answers", "--columns", "puzzle,prediction", text=text)
    assert (graded.stdout.split(), graded.returncode) == (["unique", "wrong-answer", "unique"], 1)
    kept = kind.run("check", "--keep-columns", "--to", "json", text=text).stdout
    assert list(map(json.loads, kept.splitlines())) == [row | {"status": "unique"} for row in rows]


@pytest.mark.parametrize("harm", ["lost", "cut", "rule"])
def test_a_bad_row_is_one_unreadable_record(kind, pack, harm):
    chance = random.Random(harm)
    rows = [row | {"antiknight": False} for row in rows_of(kind, chance)]
    victim = chance.randrange(1, 3)
    puzzle = rows[victim]["puzzle"]
    rows[victim] |= {
        "lost": {"puzzle": "NaN"},
        "cut": {"puzzle": puzzle[: 4 * len(puzzle) // 5]},
        "rule": {"antiknight": True},
    }[harm]
    done = kind.run("check", text=pack(rows))
    expected = ["unreadable" if i == victim else "unique" for i in range(3)]
    assert (done.stdout.split(), done.returncode) == (expected, 2)


def test_an_answer_may_stand_in_a_reply(kind, pack):
    rows = rows_of(kind, random.Random(1))
    for row in rows:
        row["prediction"] = f"First I tried {kind.solutions[0][::-1]}.\nSo: {row['prediction']}."
    done = kind.run("check", "--answers", "--columns", "puzzle,prediction", text=pack(rows))
    assert done.stdout.split() == ["unique", "wrong-answer", "unique"]


def test_titles_comments_and_labelled_answers_among_lines(kind):
    text = "".join(
        f"# from the archive\nPuzzle {i}\n{puzzle}\nSolution: {solution}\n\n"
        for i, (puzzle, solution) in enumerate(zip(kind.puzzles, kind.solutions, strict=True))
    )
    if not kind.options and kind.size != 9:
        # Only --size could say that the solution's line is a grid.
        kind = Kind(kind.size, ["--size", kind.size], kind.puzzles, kind.solutions)
    done = kind.run("check", "--answers", text=text)
    assert (done.stdout.split(), done.returncode) == (["unique"] * 3, 0)


def drawn_as(cells, size, gap, blank):
    rows = (cells[i : i + size] for i in range(0, len(cells), size))
    return lines(*(gap.join(blank if c == "." else c for c in row) for row in rows))


@pytest.mark.parametrize("size", [4, 6, 9, 12, 16])
@pytest.mark.parametrize(
    ("gap", "blank"), [("", "."), ("", "-"), (" ", "_"), (" ", "x"), (",", ""), ("\t", "*")]
)
def test_drawings_of_every_size_and_a_lost_row(size, gap, blank):
    puzzles, _ = made(size)
    grids = [drawn_as(puzzle, size, gap, blank) for puzzle in puzzles]
    read = nonet("convert", "--size", size, "--to", "line", stdin="Grid\n" + "Grid\n".join(grids))
    assert read.stdout.split() == puzzles
    grids[1] = grids[1].split("\n", 1)[1]
    read = nonet("convert", "--size", size, "--to", "line", stdin="Grid\n" + "Grid\n".join(grids))
    assert read.stdout.split() == [puzzles[0], "unreadable", puzzles[2]]


def test_dedupe_keeps_the_columns_of_a_table_of_links():
    link = nonet("convert", "--to", "link", made(9)[0][0]).stdout.strip()
    text = lines("id,puzzle,note", f"1,{link},first", f"2,{link},again")
    assert nonet("canon", "--dedupe", stdin=text).stdout == lines(*text.splitlines()[:2])


def test_a_file_with_a_damaged_row_is_not_replaced(tmp_path):
    text = lines("id,puzzle", f"1,{made(6)[0][0]}", "2,NaN")
    (tmp_path / "f").write_text(text)
    assert nonet("convert", "--size", 6, tmp_path / "f", "-o", tmp_path / "f").returncode == 2
    assert (tmp_path / "f").read_text() == text
