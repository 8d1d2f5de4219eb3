#!/usr/bin/env python3
"""Times the ladder against `git diff --cached`, and routing against `git grep`, in a made-up monorepo.

A token sweep is staged there. Nearly every function has one word of the first request that is routed,
and four of the second, which also has two clauses.
The commands take turns in one run, so the ratio of their medians holds on a busy machine too.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

LITERAL, TOKEN = "#3a5f0b", "var(--color-moss)"
COLOUR_LINE = 4
REQUEST = "Round the total of a tile"
WORST_REQUEST = "Round the total when weighing heavy items"


def component(number: int, colour: str) -> str:
    """About 2 KB of TSX, with the colour on COLOUR_LINE."""
    view = (
        "import { useMemo } from 'react';\n\n"
        f"export function Tile{number}({{ items }}: {{ items: number[] }}) {{\n"
        f"  return <b style={{{{ color: '{colour}' }}}}>{{useMemo(() => items.length, [items])}}</b>;\n}}\n"
    )
    return view + "".join(
        f"\nexport function weigh{number}x{step}(items: number[], floor = {step}): number {{\n"
        f"  const heavy = items.filter((item) => item >= floor + {number});\n"
        "  return heavy.reduce((total, item) => total + item, 0);\n}\n"
        for step in range(10)
    )


def make_repository(repo: Path, ledger: Path, files: int, swept: int) -> None:
    def git(*args: str, stdin: str = "") -> None:
        subprocess.run(["git", "-C", str(repo), *args], input=stdin.encode(), check=True)

    paths = [f"packages/p{n // 500}/src/part{n // 20 % 25}/Tile{n}.tsx" for n in range(files)]
    hits = range(0, files, files // swept)[:swept]
    tree = {path: component(n, LITERAL if n in hits else "inherit") for n, path in enumerate(paths)}
    tree["package.json"] = '{"dependencies": {"react": "19"}}\n'
    tree["STYLE.md"] = "Colours are tokens.\n"
    tree["theme.css"] = f":root {{ --color-moss: {LITERAL}; }}\n"
    blobs = "".join(f"M 644 inline {path}\ndata {len(text)}\n{text}\n" for path, text in tree.items())
    repo.mkdir()
    git("init", "--quiet", "--initial-branch=main")
    git("fast-import", "--quiet", stdin=f"commit refs/heads/main\ncommitter B <b@example.com> 0 +0000\ndata 0\n{blobs}")
    git("reset", "--quiet", "--hard")
    for n in hits:
        (repo / paths[n]).write_text(component(n, TOKEN))
    # Git re-reads every file that is as young as the index, until the index is written again.
    time.sleep(1.1)
    git("add", "--update")
    evidence = ", ".join(f"{paths[n]}:{COLOUR_LINE}" for n in hits)
    ledger.write_text(
        f"- id: A1\n  oracle: STYLE.md \"Colours are tokens.\"\n  detector_re: '{LITERAL}'\n  evidence: [{evidence}]\n"
    )


def seconds(command: list[str], repo: Path) -> float:
    """How long a command takes. It must succeed: a gate that stops early is no measure."""
    start = time.perf_counter()
    subprocess.run(command, cwd=repo, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def compare(commands: dict[str, list[str]], repo: Path, rounds: int) -> None:
    """Prints each median, and its ratio to the first. One round before them warms the caches."""
    times = [[seconds(command, repo) for command in commands.values()] for _ in range(rounds + 1)]
    medians = [statistics.median(own) for own in zip(*times[1:])]
    for name, median in zip(commands, medians):
        print(f"{name:20}{median * 1000:8.1f} ms{median / medians[0]:7.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gate", type=Path, default=Path("target/release/gate"))
    parser.add_argument("--files", type=int, default=10_000)
    parser.add_argument("--swept", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=31)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        repo, ledger = Path(scratch, "repo"), Path(scratch, "ledger.md")
        make_repository(repo, ledger, args.files, args.swept)
        gate = str(args.gate.resolve())
        ladder = {
            "git diff --cached": ["git", "diff", "--cached"],
            "gate, no row": [gate],
            "gate, with the row": [gate, f"--ledger={ledger}"],
        }
        routing = {
            "git grep": ["git", "grep", "--files-with-matches", "weigh7x3"],
            "gate route": [gate, "route", REQUEST],
            "gate route, at worst": [gate, "route", WORST_REQUEST],
        }
        compare(ladder, repo, args.rounds)
        compare(routing, repo, args.rounds)


if __name__ == "__main__":
    main()
