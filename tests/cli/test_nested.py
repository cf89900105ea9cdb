"""`--nested` on rate and explain."""

import json
import os
import pty
import re
import signal
import subprocess
import sys

from support import CHAINED, HARD, NONET, PUZZLE, ROOT, TWO_WAYS, lines, nonet


def test_the_rating_is_exact_and_other_answers_stay():
    others = lines(PUZZLE, CHAINED, TWO_WAYS, "12345")
    result = nonet("rate", "--nested", stdin=lines(HARD) + others)
    plain = nonet("rate", stdin=others)
    assert result.stdout == lines("10.7 diabolical Nested chains") + plain.stdout
    assert result.returncode == plain.returncode


def test_each_proof_is_under_its_link_on_any_number_of_threads():
    text = nonet("explain", "--nested", HARD, "-j", 4).stdout
    assert "Trial" not in text
    under_links = re.findall(r"\(proof\s+(\d+)\)\.?\n +Proof \1\. ", text)
    assert max(map(len, text.splitlines())) <= 80

    steps = json.loads(nonet("explain", "--nested", HARD, "-j", 1, "--to", "json").stdout)["steps"]
    numbers = []
    for step in steps:
        links = [link for chain in step["pattern"]["chains"] for link in chain if "proof" in link]
        assert bool(links) == (step["technique"] == "Nested chains")
        assert all(link["through"] == link["proof"]["technique"] for link in links)
        numbers += sorted({link["proof"]["number"] for link in links})
    assert len(numbers) > 20
    assert list(map(int, under_links)) == numbers


def test_a_terminal_shows_progress_and_ctrl_c_keeps_whole_answers(tmp_path):
    (tmp_path / "many.txt").write_text(lines(PUZZLE, *[HARD] * 1000))
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [NONET, "rate", "--nested", "-j", "2", tmp_path / "many.txt"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
        env={**os.environ, "TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"puzzles +[1-9]\d* nested steps", shown):
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        first, *rest = process.stdout.readlines()
    os.close(screen)
    assert process.returncode == -signal.SIGINT
    assert first == "1.2 easy Hidden single\n"
    assert set(rest) <= {"10.7 diabolical Nested chains\n"}


def test_the_benchmark_counts_different_ratings(tmp_path):
    (tmp_path / "set.txt").write_text(lines(PUZZLE, PUZZLE))
    peer = r"printf '1.2/1.2/1.2\n1.2/1.2/1.5\n'"
    command = [
        sys.executable,
        ROOT / "bench/nested.py",
        "set.txt",
        "--peer",
        peer,
        "--nonet",
        NONET,
    ]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout.endswith(", 1 rated differently\n")
