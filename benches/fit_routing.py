#!/usr/bin/env python3
"""Fits the weights of `ladder/routing.yaml` to the history of some clones, and prints them. Needs numpy.

The weights make the anchors that each commit edited as likely as they can be, under a softmax over the
candidates for its subject. A signal marked `set: true` keeps its weight: commit subjects cannot teach it.
"""

import argparse
import re
from pathlib import Path

import numpy as np
from commits import Clone, anchor_of
from numpy.typing import NDArray

MODEL = Path(__file__).parent.parent / "ladder/routing.yaml"
ENTRY = re.compile(r"^  (\w+): \{weight: (-?[\d.]+)(, set: true)?", re.MULTILINE)
MOST_EDITED = 4
RIDGE = 1.0

Example = list[tuple[dict[str, float], bool]]
"""Each candidate's signals, and whether the commit edited it."""


def examples(clone: Clone, count: int) -> list[Example]:
    found = []
    for question in clone.questions(count):
        if 0 < len(question.edited) <= MOST_EDITED:
            route = clone.gate("route", f"--rev={question.parent}", "--top=150", "--json", "--signals", "--", question.subject)
            found.append([(target["signals"], anchor_of(target) in question.edited) for target in route["targets"]])
    return found


def softmax(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    odds: NDArray[np.float64] = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def fit(found: list[Example]) -> dict[str, float]:
    """Newton's method, in steps that are short enough not to overshoot."""
    names, start, marks = zip(*ENTRY.findall(MODEL.read_text()))
    free = np.array([not mark for mark in marks])
    weights = np.where(free, 0.0, np.array(start, dtype=float))
    tables = [
        (np.array([[signals.get(name, 0.0) for name in names] for signals, _ in example]), np.array([hit for _, hit in example]))
        for example in found
        if any(hit for _, hit in example)
    ]
    for _ in range(30):
        slope, curve = RIDGE * weights, RIDGE * np.eye(len(names))
        for values, hits in tables:
            chances = softmax(values @ weights)
            mean = chances @ values
            slope += mean - softmax(values[hits] @ weights) @ values[hits]
            curve += (values.T * chances) @ values - np.outer(mean, mean)
        step = np.linalg.solve(curve[free][:, free], slope[free])
        weights[free] -= step / max(1.0, 2 * np.abs(step).max())
    return {name: round(float(weight), 2) for name, weight in zip(names, weights)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, nargs="+")
    parser.add_argument("--gate", type=Path, default=Path("target/release/gate"))
    parser.add_argument("--commits", type=int, default=130)
    args = parser.parse_args()
    found = [example for path in args.clones for example in examples(Clone(path, args.gate), args.commits)]
    for name, weight in fit(found).items():
        print(f"{name}: {weight}")


if __name__ == "__main__":
    main()
