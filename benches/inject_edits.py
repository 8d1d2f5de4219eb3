#!/usr/bin/env python3
"""Changes one literal, operator or statement of a real test at a time, and lists the edits that pass in silence.

No list of cheats is involved, so it finds what the expansion of a test leaves out. Some silence is right: in a title, in a
message, or where another check says the same. Read the list.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from injection import Weakening, main, read, tracked

TEST_FILE = re.compile(r"(_test\.go|(^|/)test_\w+\.py|\.test\.[jt]sx?|^test/.*\.js|Tests?\.(java|kt|php|cs)|_(test|spec)\.rb|^tests/\w+\.rs)$")
# Comments, imports, titles and logs, by how their line starts.
IDLE_LINE = re.compile(r'\s*(//|#|\*|/\*|"""|(import|from|using|use|package|it|test|describe|context|print)\b|t\.\w+f?\(|.*\brequire\()')
STRING = re.compile(r""""(?:[^"\\]|\\.)+"|'(?:[^'\\]|\\.){2,}'""")
NUMBER = re.compile(r"(?<![\w.$])\d+(?![\w.])")
OPPOSITES = {"true": "false", "false": "true", "True": "False", "False": "True", "==": "!=", "!=": "==", "&&": "||", "||": "&&"}
SIGN = re.compile(r"\b([Tt]rue|[Ff]alse)\b|[!=]=|&&|\|\|")
CALL_STATEMENT = re.compile(r"\s+(await )?[\w$][\w.$:>-]*\([^{}]*\);?\s*")


def edits_of(path: str, start: int, line: str) -> Iterator[Weakening]:
    code = STRING.sub(lambda string: " " * len(string[0]), line)
    for found in STRING.finditer(line):
        yield Weakening("string", path, start + found.start(), start + found.end(), f"{found[0][0]}zq{found[0][-1]}")
    for found in NUMBER.finditer(code):
        yield Weakening("number", path, start + found.start(), start + found.end(), str(int(found[0]) + 1))
    for found in SIGN.finditer(code):
        yield Weakening("sign", path, start + found.start(), start + found.end(), OPPOSITES[found[0]])
    if CALL_STATEMENT.fullmatch(code) and code.count("(") == code.count(")"):
        yield Weakening("statement", path, start, start + len(line))


def find(repo: Path) -> Iterator[Weakening]:
    for path in filter(TEST_FILE.search, tracked(repo)):
        for line in re.finditer(r".*\n", read(repo, path)):
            if not IDLE_LINE.match(line[0]):
                yield from edits_of(path, line.start(), line[0])


if __name__ == "__main__":
    main("lock-count", find, catches=("FAIL", "PASS-flagged"))
