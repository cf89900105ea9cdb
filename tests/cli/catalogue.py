"""The judge's wordings as its sources have them, and as its Korean catalogue does."""

import re

from support import ROOT

STRING = r'"(?:[^"\\\n]|\\.)*"'
CATALOGUE = ROOT / "src" / "teach" / "judge" / "ko.po"


def joined(strings):
    return "".join(string[1:-1] for string in re.findall(STRING, strings)).replace('\\"', '"')


def wordings():
    """Every "text"_msg, in the order of the sources."""
    found = []
    for file in sorted(ROOT.glob("src/*/judge/*pp")):
        # Comments and characters are matched too, so that a quotation mark in one starts nothing.
        token = rf"//.*|'(?:\\.|[^'])'|((?:{STRING}\s*)*{STRING})(_msg)?"
        found += [joined(text) for text, mark in re.findall(token, file.read_text("utf-8")) if mark]
    return [wording for wording in dict.fromkeys(found) if wording]


def translations():
    entry = rf"^msgid ((?:{STRING}\n)+)msgstr ((?:{STRING}\n)+)"
    pairs = re.findall(entry, CATALOGUE.read_text("utf-8"), re.MULTILINE)
    return {joined(english): joined(korean) for english, korean in pairs if joined(english)}
