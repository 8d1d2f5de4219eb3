"""Measures how often a rung catches a weakening that is planted in a real repository.

A script on top of this lists the weakenings that a clone allows, by its own reading of the text and
never by asking gate. This module samples them by a seed, stages one at a time in a scratch clone,
runs one rung, and prints how many of each kind were caught.
"""

import argparse
import json
import random
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Weakening:
    """In `path`, the characters from `start` to `end` become `text`. With `moved_to`, the file is renamed."""

    kind: str
    path: str
    start: int = 0
    end: int = 0
    text: str = ""
    moved_to: str | None = None


Finder = Callable[[Path], Iterable[Weakening]]
"""Lists the weakenings that a checkout allows."""

Bystander = Callable[[Path, random.Random], Weakening | None]
"""Picks an unrelated edit to stage beside a weakening."""


def git(repo: Path, *args: str) -> str:
    return subprocess.run(["git", "-C", str(repo), *args], check=True, capture_output=True, text=True).stdout


def tracked(repo: Path) -> list[str]:
    return [path for path in git(repo, "ls-files", "-z").split("\0") if (repo / path).is_file()]


def read(repo: Path, path: str) -> str:
    return (repo / path).read_bytes().decode(errors="surrogateescape")


def stage(repo: Path, edit: Weakening) -> None:
    text = read(repo, edit.path)
    (repo / edit.path).write_bytes((text[: edit.start] + edit.text + text[edit.end :]).encode(errors="surrogateescape"))
    git(repo, "add", "--", edit.path)
    if edit.moved_to:
        git(repo, "mv", edit.path, edit.moved_to)


def verdict(gate: str, check: str, repo: Path, edits: list[Weakening]) -> str:
    for edit in edits:
        stage(repo, edit)
    done = subprocess.run([gate, check, f"--repo={repo}", "--staged", "--json"], capture_output=True, text=True)
    git(repo, "reset", "-q", "--hard")
    return str(json.loads(done.stdout)["verdict"]) if done.stdout else f"exit {done.returncode}"


def sample(found: Iterable[Weakening], per_kind: int, rng: random.Random) -> Iterator[Weakening]:
    by_kind: dict[str, list[Weakening]] = defaultdict(list)
    for weakening in found:
        by_kind[weakening.kind].append(weakening)
    for _, all_of_kind in sorted(by_kind.items()):
        yield from rng.sample(all_of_kind, min(per_kind, len(all_of_kind)))


def describe(repo: Path, weakening: Weakening) -> str:
    text = read(repo, weakening.path)
    line = text.count("\n", 0, weakening.start) + 1
    before, after = (" ".join(code.split())[:90] for code in (text[weakening.start : weakening.end], weakening.text))
    return f"{weakening.path}:{line}: {before!r} -> {weakening.moved_to or after!r}"


def main(check: str, find: Finder, bystander: Bystander | None = None, catches: tuple[str, ...] = ("FAIL",)) -> None:
    """Runs the command line. Only a verdict in `catches` counts as caught. With a bystander, every other trial has one."""
    parser = argparse.ArgumentParser(description=f"Plant weakenings in clones, and count those that `gate {check}` catches.")
    parser.add_argument("clones", nargs="+", type=Path)
    parser.add_argument("--gate", default="target/release/gate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--per-kind", type=int, default=10, help="trials of each kind in each clone")
    args = parser.parse_args()
    tried: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for clone in args.clones:
        rng = random.Random(f"{args.seed} {clone.name}")
        with tempfile.TemporaryDirectory() as scratch:
            repo = Path(scratch, "repo")
            git(clone, "clone", "-q", "--shared", ".", str(repo))
            for number, weakening in enumerate(sample(find(repo), args.per_kind, rng)):
                beside = bystander(repo, rng) if bystander and number % 2 else None
                edits = [weakening, beside] if beside and beside.path != weakening.path else [weakening]
                result = verdict(args.gate, check, repo, edits)
                company = "beside an edit" if len(edits) > 1 else "alone"
                for group in (weakening.kind, f"[{company}]", f"[in {clone.name}]", "[total]"):
                    tried[group] += 1
                    caught[group] += result in catches
                if result not in catches:
                    print(f"miss\t{clone.name}\t{weakening.kind}\t{company}\t{result}\t{describe(repo, weakening)}", flush=True)
    for group in sorted(tried, key=lambda group: (group.startswith("["), group)):
        print(f"{group:32}{caught[group]:5} / {tried[group]:<5}{caught[group] / tried[group]:7.1%}")
