"""judge --lang ko: the catalogue is whole, and the report keeps its columns."""

import json
import os
import pty
import re
import subprocess
import unicodedata

import pytest
from catalogue import translations, wordings
from support import NONET, PUZZLE, drawn, nonet

ARGUMENT = r"\{[a-z]+\}"
PAIRS = {"이/가", "은/는", "을/를", "과/와", "으로/로", "이라서/라서"}


def columns(text):
    return sum(1 + (unicodedata.east_asian_width(c) == "W") for c in text)


def test_every_message_has_its_translation_and_no_other_does():
    assert len(wordings()) > 200
    assert set(translations()) == set(wordings())


def test_a_translation_has_the_same_arguments_and_guesses_no_particle():
    particles = "|".join(particle for pair in PAIRS for particle in pair.split("/"))
    for english, korean in translations().items():
        assert korean
        assert set(re.findall(ARGUMENT, korean)) == set(re.findall(ARGUMENT, english))
        assert set(re.findall(r"\{([^a-z}]*)\}", korean)) <= PAIRS
        assert not re.search(rf"{ARGUMENT}[\"']?({particles})\b", korean)


def test_the_table_keeps_its_columns():
    report = nonet("judge", "--lang", "ko", "--time-limit", 30, "--", NONET).stdout
    _, _, heading, *rows, _, verdict = report.splitlines()
    assert len(rows) > 20
    assert {columns(row.removesuffix("  통과")) for row in rows} == {columns(heading)}
    assert verdict.startswith("맞았습니다")


def test_on_a_terminal_a_failure_is_all_korean_and_fits():
    ours, theirs = pty.openpty()
    command = [NONET, "judge", "--lang", "ko", "--time-limit", "30", "--", "cat"]
    subprocess.run(command, stdout=theirs, env=os.environ | {"NO_COLOR": "1"}, check=False)
    os.write(theirs, b"END\n")
    with os.fdopen(ours, encoding="utf-8") as terminal:
        report = "".join(iter(terminal.readline, "END\n"))
    os.close(theirs)
    assert "틀렸습니다: 1번 테스트 (예제 입력)" in report
    assert "반례 (빈칸 1개" in report
    assert set(re.findall("[A-Za-z]+", report)) == {"standard", "MB"}
    assert 70 < max(map(columns, report.splitlines())) <= 80


def test_json_keeps_its_keys_and_verdicts():
    judgement = json.loads(nonet("judge", "--lang", "ko", "--to", "json", "--", "cat").stdout)
    assert judgement["verdict"] == judgement["tests"][0]["verdict"] == "wrong answer"
    assert judgement["reason"] == "1행 1열에 빈칸이 하나 남았습니다"
    assert judgement["mistake"].startswith("찾은 답을 다시 지웁니다.")


@pytest.mark.parametrize(
    ("locale", "options", "said"),
    [
        ({"LANG": "ko_KR.UTF-8"}, [], "틀렸습니다: 아무것도"),
        ({"LANG": "ko_KR.UTF-8"}, ["--lang", "en"], "wrong answer"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, [], "wrong answer"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "ko_KR", "LC_ALL": ""}, [], "틀렸습니다"),
        ({"LANG": "kok_IN"}, [], "wrong answer"),
    ],
)
def test_the_default_is_the_locales(locale, options, said):
    result = nonet("judge", *options, "--check", "-", os.devnull, stdin=drawn(PUZZLE), env=locale)
    assert result.stdout.startswith(said)
