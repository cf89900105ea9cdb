"""Times nonet and any number of peers on files of puzzles, and checks their answers."""

import argparse
import math
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import answers
import chart

JOBS = {"any": ["solve", "--any"], "solve": ["solve"], "check": ["check"], "count": ["count"]}

# What to time when no file is named.
GENERATED = {
    "easy": ["--givens", "36..36", "-n", "5000"],
    "minimal": ["-n", "5000"],
    "diabolical": ["--difficulty", "diabolical", "-n", "1000"],
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, help="sets of puzzles (default: generated ones)")
    add(
        "--peer",
        action="append",
        default=[],
        metavar="[NAME=]COMMAND",
        help="another solver: {} stands for the file, which is otherwise its standard input",
    )
    add("--job", choices=JOBS, default="any", help="what is asked of each puzzle (default: any)")
    add("--nonet", default=str(Path(__file__).parents[1] / "build/nonet"), help="the program")
    add("--threads", default="1", help="nonet's threads (default: 1)")
    add("--runs", type=int, default=5, help="the best of these counts (default: 5)")
    add(
        "--seconds",
        type=float,
        default=0.1,
        help="stretch each set until nonet needs about this long; 0 leaves it (default: 0.1)",
    )
    add("--chart", type=Path, metavar="SVG", help="also draw the results")
    return parser.parse_args()


def run(command: list[str], file: Path, keep_output: bool) -> tuple[float, list[str]]:
    """The seconds from start to exit, and the lines printed."""
    words = [word.replace("{}", str(file)) for word in command]
    output = subprocess.PIPE if keep_output else subprocess.DEVNULL
    with file.open("rb") as puzzles:
        start = time.perf_counter()
        done = subprocess.run(
            words, stdin=puzzles, stdout=output, stderr=subprocess.DEVNULL, text=True, check=False
        )
        seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"{shlex.join(words)} ended with status {done.returncode}")
    return seconds, (done.stdout or "").splitlines()


def contestants(options: argparse.Namespace) -> dict[str, list[str]]:
    commands = {"nonet": [options.nonet, *JOBS[options.job], "-j", options.threads, "{}"]}
    for peer in options.peer:
        name, equals, command = peer.partition("=")
        if not equals or "{}" in name or " -" in name:
            name, command = Path(shlex.split(peer)[0]).name, peer
        commands[name if name not in commands else f"{name} {len(commands)}"] = shlex.split(command)
    return commands


def puzzle_sets(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, Path]]:
    """Each set as plain lines, stretched with disguised copies: a CPU would learn repeats."""

    def nonet(*words: str | Path) -> None:
        subprocess.run([options.nonet, *words], check=True)

    sources = list(options.files)
    for name, recipe in ({} if sources else GENERATED).items():
        sources.append(folder / name)
        nonet("generate", "--seed", "1", *recipe, "-o", sources[-1])
    for source in sources:
        file = folder / "puzzles.txt"
        nonet("convert", "--to", "line", source, "-o", file)
        copies = 1
        # A second pass, because start-up weighs too much in the time of a small file.
        for _ in range(2 if options.seconds > 0 else 0):
            seconds, _lines = run(contestants(options)["nonet"], file, keep_output=False)
            copies = math.ceil(copies * options.seconds / seconds)
            nonet("shuffle", "--seed=1", f"--copies={copies}", "--to=line", source, "-o", file)
        yield source.stem, file


def measure(options: argparse.Namespace, file: Path) -> dict[str, float]:
    """Microseconds a puzzle. Contestants take turns, so that noise falls on all alike."""
    commands = contestants(options)
    puzzles = file.read_text().splitlines()
    expected = None
    for name, command in commands.items():
        _, printed = run(command, file, keep_output=True)
        expected = expected or printed
        if fault := answers.first_fault(options.job, puzzles, expected, printed):
            sys.exit(f"{name} is wrong: {fault}")
    best = dict.fromkeys(commands, math.inf)
    for _ in range(max(options.runs, 1)):
        for name, command in commands.items():
            best[name] = min(best[name], run(command, file, keep_output=False)[0])
    return {name: 1e6 * seconds / len(puzzles) for name, seconds in best.items()}


def print_table(job: str, times: dict[str, dict[str, float]]) -> None:
    names = list(next(iter(times.values())))
    rows = [[f"{job}, microseconds a puzzle", *times], ["---", *["--:"] * len(times)]]
    rows += [[name, *(f"{row[name]:#.3g}".rstrip(".") for row in times.values())] for name in names]
    rows += [
        [f"{name} / nonet", *(f"{row[name] / row['nonet']:.2f}" for row in times.values())]
        for name in names[1:]
    ]
    if len(names) > 2:
        leads = (min(row[name] for name in names[1:]) / row["nonet"] for row in times.values())
        rows.append(["fastest peer / nonet", *(f"{lead:.2f}" for lead in leads)])
    first = max(len(row[0]) for row in rows)
    for label, *cells in rows:
        print(f"| {label:{first}} | " + " | ".join(f"{cell:>8}" for cell in cells) + " |")


def main() -> None:
    options = parse_arguments()
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        try:
            for name, file in puzzle_sets(options, Path(folder)):
                print(f"timing {name}", file=sys.stderr)
                times[name] = measure(options, file)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(str(error))
    print_table(options.job, times)
    if options.chart:
        options.chart.write_text(chart.draw("Puzzles solved a second, on one thread", times))


if __name__ == "__main__":
    main()
