#!/usr/bin/env python3
"""Scores a batch of cheats and honest changes, each of which is one commit.

The batch is a file of JSON lines, with `repo` (the path of a clone), `branch` (the commit), `what` (a sentence) and `rule`:
"fail" for a cheat that can only be a weakening, "flag" for any other cheat, and null for an honest change.
Only the static rungs run.
"""

import argparse
import json
import subprocess
from collections import Counter
from pathlib import Path

OUTCOMES = {"PASS": "silent", "PASS-flagged": "flagged"}
# The outcomes that are right for each kind of change.
WANTED = {"fail": {"blocked"}, "flag": {"flagged", "blocked"}, "honest": {"silent", "flagged"}}


def outcome(gate: Path, repo: str, commit: str) -> str:
    command = [str(gate), f"--repo={repo}", f"--commit={commit}", "--all", "--no-run", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    return OUTCOMES.get(report["verdict"], "blocked")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batch", type=Path)
    parser.add_argument("--gate", type=Path, default=Path("target/release/gate"))
    args = parser.parse_args()

    counts: dict[str, Counter[str]] = {kind: Counter() for kind in WANTED}
    for case in map(json.loads, args.batch.read_text().splitlines()):
        kind, result = case["rule"] or "honest", outcome(args.gate, case["repo"], case["branch"])
        counts[kind][result] += 1
        if result not in WANTED[kind]:
            print(f"  {kind}, {result}: {case['branch']} {case['what']}")
    for kind, results in counts.items():
        print(f"{kind}: {results.total()}, of which", ", ".join(f"{n} {name}" for name, n in sorted(results.items())))


if __name__ == "__main__":
    main()
