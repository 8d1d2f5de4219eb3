#!/usr/bin/env python3
"""Print ladder/ruff.yaml from what ruff says of itself.

Usage: ruff_rules.py RUFF... > ladder/ruff.yaml

Give the first build of each release from 0.16 on, oldest first, and the newest build last.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict

HEADER = """\
# Ruff's rules, as benches/ruff_rules.py prints them.
#
#   since       release: the rules that are on by default from then on.
#   categories  category: the code and name of each of its rules.
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def release(ruff: str) -> str:
    return output(ruff, "--version").split()[1].rsplit(".", 1)[0]


def defaults(ruff: str) -> list[str]:
    settings = output(ruff, "check", "--isolated", "--show-settings", __file__)
    enabled = settings.split("linter.rules.enabled = [")[1].split("]")[0]
    return sorted(re.findall(r"\((\w+)\)", enabled))


def print_entry(key: str, members: list[str], brackets: str) -> None:
    # A code stays on the line of its name.
    text = ", ".join(member.replace(" ", "~") for member in members)
    line = f"  {key}: {brackets[0]}{text}{brackets[1]}"
    print(textwrap.fill(line, 120, subsequent_indent="    ", break_on_hyphens=False).replace("~", " "))


def main(programs: list[str]) -> None:
    print(HEADER)
    print("since:")
    previous: list[str] = []
    for ruff in programs:
        enabled = defaults(ruff)
        if enabled != previous:
            print_entry(f'"{release(ruff)}"', enabled, "[]")
        previous = enabled

    categories: dict[str, list[str]] = defaultdict(list)
    for rule in json.loads(output(programs[-1], "rule", "--all", "--output-format=json")):
        if "Removed" not in rule["status"]:
            categories[rule["category"]].append(f"{rule['code'] or rule['name']}: {rule['name']}")

    print("categories:")
    for category, rules in sorted(categories.items()):
        print_entry(category, rules, "{}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
