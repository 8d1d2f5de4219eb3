#!/usr/bin/env python3
"""Judges the newest commits of each clone one by one, with no config, and lists every block.

Each commit stands alone, as it would before a hook: nothing that a later commit undoes is forgiven.
"""

import argparse
import json
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

BLOCKS = ("FAIL", "NOT RUN", "error")


def judge(gate: Path, clone: Path, commit: str) -> tuple[str, list[str]]:
    """The commit's verdict, and a line for each step that blocks it."""
    command = [str(gate), f"--repo={clone}", f"--commit={commit}", "--all", "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    if not done.stdout:
        return "error", [done.stderr.strip()]
    report = json.loads(done.stdout)
    blocking = [step for step in report["steps"] if step["verdict"] in BLOCKS]
    return report["verdict"], [f"{step['check']} {step['path']}:{step['line']} {step['detail']}" for step in blocking]


def summary(name: str, verdicts: Counter[str]) -> str:
    blocked = sum(verdicts[verdict] for verdict in BLOCKS)
    return (
        f"{name}: {verdicts.total()} commits, {blocked} blocked ({blocked / verdicts.total():.2%}), "
        f"{verdicts['PASS-flagged']} flagged, {verdicts['error']} errors"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, nargs="+")
    parser.add_argument("--gate", type=Path, default=Path("target/release/gate"))
    parser.add_argument("--commits", type=int, default=200)
    args = parser.parse_args()
    total: Counter[str] = Counter()
    for clone in args.clones:
        log = ["git", "-C", str(clone), "log", f"--max-count={args.commits}", "--format=%H %s"]
        commits = subprocess.run(log, check=True, capture_output=True, text=True).stdout.splitlines()
        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(partial(judge, args.gate, clone), [line.split()[0] for line in commits]))
        for line, (verdict, reasons) in zip(commits, results):
            if verdict in BLOCKS:
                commit, _, subject = line.partition(" ")
                print(f"  {commit[:9]} {verdict} {subject}", *(f"      {reason}" for reason in reasons[:3]), sep="\n")
        verdicts = Counter(verdict for verdict, _ in results)
        print(summary(clone.name, verdicts), flush=True)
        total += verdicts
    print(summary("all", total))


if __name__ == "__main__":
    main()
