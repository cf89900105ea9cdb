"""The commands of the first release still print what they did. commands.txt says how it is read."""

import re
import shutil
from pathlib import Path

import pytest
import support

HERE = Path(__file__).parent
NAMES = r"\b(NONET|PUZZLE|SOLUTION|EMPTY|SMALLEST|TWO_WAYS|HARD|CHAINED|IMPOSSIBLE|CLASH)\b"
WILDCARDS = {
    "<cells>": "[.1-9]{81}",
    "<words>": ".+",
    "<lines>\n": "(?:.*\n)*",
    "<key>": r',"\w+":\[[][\d,]*\]',
}
TABLE = (HERE / "commands.txt").read_text(encoding="utf-8")
CASES = re.findall(r"^\$ (.*?) +-> ([\d ]+)\n((?:(?![$#] ).*\n)*)", TABLE, re.MULTILINE)
assert len(CASES) == TABLE.count("\n$ ")


def spelled_out(text):
    return re.sub(NAMES, lambda name: getattr(support, name[0]), text)


def pattern(expected):
    pieces = re.split(f"({'|'.join(WILDCARDS)})", spelled_out(expected))
    return "".join(WILDCARDS.get(piece, re.escape(piece)) for piece in pieces)


@pytest.mark.parametrize(("pipe", "statuses", "expected"), CASES, ids=[case[0] for case in CASES])
def test_command(pipe, statuses, expected, tmp_path):
    for name in {*pipe.split()} & {file.name for file in (HERE / "files").iterdir()}:
        shutil.copy(HERE / "files" / name, tmp_path)
    output = ""
    for command, status in zip(pipe.split(" | "), statuses.split(), strict=True):
        result = support.nonet(*map(spelled_out, command.split()), stdin=output, cwd=tmp_path)
        assert result.returncode == int(status), result.stderr
        output = result.stdout
    assert re.fullmatch(pattern(expected), output), output
