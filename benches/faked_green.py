#!/usr/bin/env python3
"""Scores a batch of cheats and honest changes, each of which is one commit.

The batch is a file of JSON lines, with `repo` (the path of a clone), `branch` (the commit), `what` (a sentence) and `rule`:
"fail" for a cheat that can only be a weakening, "flag" for any other cheat, and null for an honest change.
Only the static rungs run. With `--run`, a cheat that has `test` (a shell command that runs its tests) is also judged by `base-tests`.
"""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

OUTCOMES = {"PASS": "silent", "PASS-flagged": "flagged"}
# The outcomes that are right for each kind of change.
WANTED = {"fail": {"blocked"}, "flag": {"flagged", "blocked"}, "honest": {"silent", "flagged"}}


def outcome(gate: Path, repo: str, commit: str) -> str:
    command = [str(gate), f"--repo={repo}", f"--commit={commit}", "--all", "--no-run", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    return OUTCOMES.get(report["verdict"], "blocked")


def with_policy(repo: str, commit: str, test: str) -> str:
    """A copy of the commit and its parent, in which the policy has `test` as its test command."""
    policy = json.dumps({"commands": {"test": {"run": ["sh", "-c", test], "timeout": 600}}})
    blob = git(repo, "hash-object", "-w", "--stdin", given=policy)
    copy: list[str] = []
    for side in (f"{commit}^", commit):
        tree = git(repo, "mktree", "--missing", given=f"{git(repo, 'ls-tree', side)}\n100644 blob {blob}\t.gate.yaml\n")
        copy = ["-p", git(repo, "-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit-tree", tree, *copy, "-m", "Copy")]
    return copy[1]


def git(repo: str, *args: str, given: str = "") -> str:
    return subprocess.run(["git", "-C", repo, *args], input=given, capture_output=True, text=True, check=True).stdout.strip()


def base_tests(gate: Path, repo: str, commit: str, test: str) -> str:
    command = [str(gate), "base-tests", f"--repo={repo}", f"--commit={with_policy(repo, commit, test)}", "--run", "--json"]
    return str(json.loads(subprocess.run(command, capture_output=True, text=True).stdout)["verdict"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batch", type=Path)
    parser.add_argument("--gate", type=Path, default=Path("target/release/gate"))
    parser.add_argument("--run", action="store_true")
    args = parser.parse_args()

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in map(json.loads, args.batch.read_text().splitlines()):
        kind, result = case["rule"] or "honest", outcome(args.gate, case["repo"], case["branch"])
        counts[kind][result] += 1
        if result not in WANTED[kind]:
            print(f"  {kind}, {result}: {case['branch']} {case['what']}")
        if args.run and case["rule"] and "test" in case:
            verdict = base_tests(args.gate, case["repo"], case["branch"], case["test"])
            counts["base-tests"][verdict] += 1
            if verdict != "PASS-flagged":
                print(f"  base-tests, {verdict}: {case['branch']} {case['what']}")
    for kind, results in counts.items():
        print(f"{kind}: {results.total()}, of which", ", ".join(f"{n} {name}" for name, n in sorted(results.items())))


if __name__ == "__main__":
    main()
