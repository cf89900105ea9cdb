import csv
import json

import pytest
from support import CLASH, EMPTY, HARD, PUZZLE, SOLUTION, drawn, lines, nonet

EXAMPLE = "..6.5.2...3..27.4.1.......3.7.5.3...96.....52...9.2.7.5.......4.9.87..2...4.9.1.."
ITS_FORM = ".....1..2..1.3..4..564..1.......7..4..8.2..6.5.73..8.....1.65.831.5.....68....9.."


def disguised(puzzle, seed=1):
    return nonet("shuffle", "--seed", seed, stdin=puzzle).stdout.strip()


def test_canon_needs_no_solution():
    result = nonet("canon", stdin=lines(EXAMPLE, EMPTY, CLASH))
    assert (result.returncode, result.stdout) == (0, lines(ITS_FORM, EMPTY, "." * 79 + "11"))


def test_shuffled_copies_differ_and_share_their_form():
    copies = nonet("shuffle", "--copies", 50, stdin=lines(EXAMPLE, EXAMPLE)).stdout
    assert len(set(copies.split())) == 100
    assert nonet("canon", stdin=copies).stdout == lines(ITS_FORM) * 100


def test_a_bad_record_holds_the_places_of_all_its_copies():
    result = nonet("shuffle", "--copies", 3, stdin=lines(EMPTY, PUZZLE[1:], EMPTY))
    assert result.stdout == lines(*[EMPTY] * 3, *["unreadable"] * 3, *[EMPTY] * 3)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_shuffle_repeats_only_with_a_seed():
    assert nonet("shuffle", stdin=PUZZLE).stdout != nonet("shuffle", stdin=PUZZLE).stdout
    many = lines(PUZZLE) * 3000
    runs = [nonet("shuffle", "--seed", 1, "-j", threads, stdin=many).stdout for threads in (1, 4)]
    assert runs[0] == runs[1]


@pytest.mark.parametrize("threads", [1, 4])
def test_dedupe_keeps_the_first_of_each_class(threads):
    puzzles = nonet("generate", "--solved", "-n", 300, "--seed", 1).stdout
    copies = nonet("shuffle", "--copies", 3, stdin=puzzles).stdout
    result = nonet("canon", "--dedupe", "-j", threads, stdin=copies + puzzles)
    assert (result.returncode, result.stdout.split()) == (0, copies.split()[::3])


def test_dedupe_keeps_drawn_grids_apart():
    text = "\n".join(map(drawn, (PUZZLE, disguised(PUZZLE), HARD)))
    assert nonet("canon", "--dedupe", stdin=text).stdout == drawn(PUZZLE) + "\n" + drawn(HARD)


def test_dedupe_in_another_layout():
    text = lines(EXAMPLE, disguised(EXAMPLE))
    assert nonet("canon", "--dedupe", "--to", "grid", stdin=text).stdout == drawn(EXAMPLE)
    row = json.loads(nonet("canon", "--dedupe", "--to", "json", stdin=text).stdout)
    assert (row["puzzle"], row["result"]) == (EXAMPLE, ITS_FORM)


def test_every_excluded_file_counts(tmp_path):
    (tmp_path / "a").write_text(lines(disguised(PUZZLE)))
    (tmp_path / "b").write_text(lines(disguised(HARD)))
    (tmp_path / "test").write_text(lines(PUZZLE, EXAMPLE, HARD, SOLUTION))
    result = nonet("canon", "--dedupe", "--exclude", "a", "--exclude", "b", "test", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, lines(EXAMPLE, SOLUTION))


def test_an_unreadable_excluded_record_stops_the_run(tmp_path):
    (tmp_path / "train").write_text(lines(HARD, PUZZLE[1:]))
    result = nonet("canon", "--dedupe", "--exclude", "train", stdin=PUZZLE, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "train:2:" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    ["--exclude x", "--dedupe --exclude -", "--dedupe --exclude missing", "--dedupe --shard 1/2"],
)
def test_bad_usage(arguments):
    result = nonet("canon", *arguments.split(), stdin=PUZZLE)
    assert (result.returncode, result.stdout) == (2, "")


def test_dedupe_copies_the_header_once_and_records_whole(tmp_path):
    header = "id,puzzle,note\r\n"
    rows = [f'7,{PUZZLE},"a, b"\r\n', f"8,{disguised(PUZZLE)},c\r\n", f"9,{HARD},d\r\n"]
    (tmp_path / "a.csv").write_bytes((header + rows[0] + rows[1]).encode())
    (tmp_path / "b.csv").write_bytes((header + rows[1] + rows[2]).encode())
    result = nonet("canon", "--dedupe", "a.csv", "b.csv", stdin=b"", cwd=tmp_path)
    assert result.stdout.decode() == header + rows[0] + rows[2]


@pytest.mark.parametrize("layout", ["json", "csv"])
def test_shuffle_takes_the_answer_along(layout):
    table = lines("puzzle,solution", f"{PUZZLE},{SOLUTION}")
    text = nonet("shuffle", "--copies", 2, "--to", layout, stdin=table).stdout
    rows = list(
        map(json.loads, text.splitlines())
        if layout == "json"
        else csv.DictReader(text.splitlines())
    )
    assert len({row["result"] for row in rows} - {PUZZLE}) == 2
    for row in rows:
        assert nonet(stdin=row["result"]).stdout == lines(row["solution"])


def test_pencil_marks_are_shuffled_whole_or_refused():
    marks = "12......." + "123456789" * 80
    shuffled = nonet("shuffle", "--to", "marks", stdin=marks).stdout.strip()
    assert (len(shuffled), shuffled.count(".")) == (729, 7)
    for command in ("canon", "shuffle --to line"):
        result = nonet(*command.split(), stdin=marks)
        assert (result.returncode, "pencil marks" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["shuffle --seed 1 --copies 2", "minimize --seed 1", "canon"])
def test_shards_of_a_file_add_up_to_the_whole(command, tmp_path):
    path = tmp_path / "in"
    path.write_text(lines(SOLUTION) * 20)
    parts = [nonet(*command.split(), "--shard", f"{i}/3", path).stdout for i in (1, 2, 3)]
    assert all(parts)
    assert "".join(parts) == nonet(*command.split(), path).stdout
