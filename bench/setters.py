"""Times proving each puzzle of a table unique, on one thread, beside a peer.

The table is TSV with the columns name, text (in ISS's text), solution and iss_ms. Rows that are
"slow" or "multiple" in the last are left out.

The peer is a command line. It is given a file with one text a line, and prints for each the
solution and its own seconds. nonet's time is the CPU time of a whole process that reads and solves
many copies of the puzzle, divided by their number.
"""

import argparse
import csv
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from clock import cpu_seconds


def in_digits(solution: str) -> str:
    """ISS writes a large grid in letters alone, and nonet in digits and then letters."""
    letters = str.maketrans("ABCDEFGHIJKLMNOP", "123456789ABCDEFG")
    return solution.translate(letters) if solution.isalpha() else solution


def own_seconds(nonet: str, row: dict[str, str], enough: float) -> float:
    """Takes more and more copies, until starting the process no longer matters."""
    copies = 1
    while True:
        start = cpu_seconds()
        text = f"{row['text']}\n" * copies
        done = subprocess.run(
            [nonet, "solve", "-j", "1"], input=text, capture_output=True, text=True, check=True
        )
        seconds = cpu_seconds() - start
        if done.stdout.split() != [in_digits(row["solution"])] * copies:
            sys.exit(f"nonet is wrong on {row['name']}")
        if seconds >= enough:
            return seconds / copies
        copies *= max(2, min(30, int(1.2 * enough / max(seconds, 1e-4))))


def peer_seconds(peer: list[str], rows: list[dict[str, str]]) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.txt")
        path.write_text("".join(f"{row['text']}\n" for row in rows))
        done = subprocess.run([*peer, str(path)], capture_output=True, text=True, check=True)
    answers = [line.split() for line in done.stdout.splitlines()]
    for row, (solution, _) in zip(rows, answers, strict=True):
        if in_digits(solution.upper()) != in_digits(row["solution"]):
            sys.exit(f"the peer is wrong on {row['name']}")
    return [float(seconds) for _, seconds in answers]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--nonet", default="build/nonet")
    parser.add_argument("--peer", type=shlex.split, help="its command line (default: use iss_ms)")
    parser.add_argument("--seconds", type=float, default=0.05, help="of nonet, for each puzzle")
    parser.add_argument("--show", type=int, default=10, help="so many with the least lead")
    options = parser.parse_args()

    with options.table.open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if row["iss_ms"] not in ("slow", "multiple")]
    stored = [float(row["iss_ms"]) / 1000 for row in rows]
    theirs = peer_seconds(options.peer, rows) if options.peer else stored
    ours = [own_seconds(options.nonet, row, options.seconds) for row in rows]

    times = zip(ours, theirs, rows, strict=True)
    leads = sorted((peer / own, own, peer, row["name"]) for own, peer, row in times)
    print(f"{'ms':<40}{'nonet':>10}{'peer':>10}{'lead':>8}")
    for lead, own, peer, name in leads[: options.show]:
        print(f"{name[:40]:<40}{1000 * own:>10.2f}{1000 * peer:>10.2f}{lead:>7.1f}x")
    mean = statistics.geometric_mean(lead for lead, *_ in leads)
    slower = sum(lead < 1 and peer <= 1 for lead, _, peer, _ in leads)
    print(f"{len(rows)} puzzles: {mean:.1f} times as fast in the geometric mean")
    print(f"slower on {slower} that the peer does in a second")


if __name__ == "__main__":
    main()
