#!/usr/bin/env python3
"""Count how many invented names `gate names` catches in a real checkout.

    inject_names.py GATE CHECKOUT...

Each fault is a real line of a source file, copied and misspelt. For each kind of fault, up to 20
files are drawn with a fixed seed and judged as one patch. The checkout is not written to.
"""

import difflib
import json
import random
import re
import subprocess
import sys
import zlib
from pathlib import Path

FILES_A_KIND = 20
# Further down, a line that looks like an import is often inside a string.
HEAD_BYTES = 4000
SKIPPED = re.compile(r"(^|/)(examples?|docs?|fixtures|vendor|templates?)/")

# (kind, file name, a line to copy, its misspelling). {own} is the project's own package.
FAULTS = [
    ("package", r"\.tsx?$", r"^import .*;$", 'import invented from "tidewater-kit";'),
    ("path", r"\.tsx?$", r"^import .* from \"(\.[\w./-]*?\w)(\.js)?\";$", r'import "\1zq\2";'),
    ("name", r"\.tsx?$", r"^import (?:type )?\{ (\w+).* from (\"(?:\.|@{own}/).*\");$", r"import { \1Zq } from \2;"),
    ("member", r"\.tsx?$", r"^import \* as (\w+) from \"(?:\.|{own}).*\";$", r"\1.inventedZq();"),
    ("path", r"\.scss$", r"^@(use|import) \"(\.[\w./-]*?\w)(\.scss)?\".*;$", r'@\1 "\2zq\3";'),
    ("package", r"\.py$", r"^import \w+$", "import tidewater"),
    ("path", r"\.py$", r"^from ((?:\.+|{own}\.)[\w.]+) import (\w+)$", r"from \1zq import \2"),
    ("name", r"\.py$", r"^from ((?:\.|{own})[\w.]*) import (\w+)$", r"from \1 import \2_zq"),
    ("member", r"\.py$", r"^import ({own})$", r"\1.invented_zq()"),
    ("package", r"\.go$", r"^\t\"\w+\"$", '\t"example.org/tidewater"'),
    ("path", r"\.go$", r"^\t\"(.*/{own})\"$", r'\t"\1/zq"'),
    ("member", r"\.go$", r"^\t(\w+) := &({own})\.\w+\{.*\}$", r"\t\2.InventedZq(\1)"),
    ("package", r"\.rs$", r"^use std::.*;$", "use tidewater::Level;"),
    ("path", r"\.rs$", r"^use crate::(\w+)::(\w+);$", r"use crate::\1zq::\2;"),
    ("name", r"\.rs$", r"^use (crate|super|grep_\w+)((?:::[a-z_]+)*)::\{?([A-Z]\w+).*;$", r"use \1\2::Zq;"),
    ("member", r"\.rs$", r"^use (crate(?:::[a-z_]+)*)::.*;$", r"const ZQ: u8 = \1::zq();"),
    ("path", r"\.java$", r"^import (com\.google\.{own}\.[a-z.]+)\.([A-Z]\w+);$", r"import \1zq.\2;"),
    ("name", r"\.java$", r"^import (com\.google\.{own}[a-z.]*)\.([A-Z]\w+);$", r"import \1.\2Zq;"),
]


def inject(checkout: Path, path: str, line: re.Pattern[str], misspelling: str) -> str | None:
    """The patch that adds a misspelt copy under the file's first matching line."""
    text = (checkout / path).read_text(errors="replace")
    found = line.search(text, 0, HEAD_BYTES)
    if found is None:
        return None
    # Each file gets a name of its own, so that one fault cannot define another.
    fault = re.sub("[zZ]q", rf"\g<0>{zlib.crc32(path.encode())}", found.expand(misspelling))
    edited = f"{text[: found.end()]}\n{fault}{text[found.end() :]}"
    before, after = text.splitlines(keepends=True), edited.splitlines(keepends=True)
    return "".join(difflib.unified_diff(before, after, f"a/{path}", f"b/{path}", n=1))


def failing_paths(gate: str, checkout: Path, patch: str) -> set[str]:
    command = [gate, "names", f"--base-dir={checkout}", "--patch=-", "--json"]
    report = json.loads(subprocess.run(command, input=patch, capture_output=True, text=True, check=False).stdout)
    return {step["path"] for step in report["steps"] if step["verdict"] == "FAIL"}


def measure(gate: str, checkout: Path) -> None:
    command = ["git", "-C", str(checkout), "ls-tree", "-r", "--name-only", "HEAD"]
    tracked = subprocess.check_output(command, text=True).splitlines()
    for kind, name, line, misspelling in FAULTS:
        pattern = re.compile(line.replace("{own}", checkout.name), re.MULTILINE)
        paths = [path for path in tracked if re.search(name, path) and not SKIPPED.search(path)]
        patches = {path: patch for path in paths if (patch := inject(checkout, path, pattern, misspelling))}
        drawn = sorted(random.Random(1).sample(sorted(patches), min(FILES_A_KIND, len(patches))))
        if drawn:
            caught = failing_paths(gate, checkout, "".join(patches[path] for path in drawn))
            missed = [path for path in drawn if path not in caught]
            print(checkout.name, kind, f"{len(drawn) - len(missed)}/{len(drawn)}", *missed, sep="\t", flush=True)


if __name__ == "__main__":
    for argument in sys.argv[2:]:
        measure(sys.argv[1], Path(argument).resolve())
