#!/usr/bin/env python3
"""Plants weakenings in the configs, scripts and CI files of real clones, and counts those that `ratchet` fails.

    benches/inject_config.py CLONE... [--gate PATH] [--seed N] [--per-kind N]

Sites are found by the regular expressions below, which share nothing with the gate's own readers.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from injection import Weakening, main, read, tracked

CHECK = (
    r"(?:pytest|tox\b|pre-commit run|mypy|ruff check|flake8|go test|go vet|golangci-lint run|vitest|jest|mocha|eslint"
    r"|biome (?:check|lint)|tsc\b|(?:cargo|\$\{\{ env\.CARGO \}\}) (?:test|clippy|fmt)|mvnw? [\w ]*(?:test|verify)"
    r"|gradlew? (?:test|check|build)|(?:make|(?:npm|pnpm|yarn)(?: run)?) \w*(?:test|lint)[\w:-]*)"
)
WORKFLOW = r"\.github/workflows/.*\.ya?ml"
RUN_LINE = rf"^(?P<lead> +(?:- )?)run: (?P<command>(?!.*(?:install|#))(?:.* )?{CHECK}.*)$"
PYTHON_CONFIG = r"pyproject\.toml|setup\.cfg|tox\.ini|mypy\.ini|pytest\.ini|\.?ruff\.toml|\.coveragerc"
JS_LINT = r"biome\.jsonc?|\.eslintrc[.\w]*|eslint\.config\.\w+"
JS_RUNNER = r"(?:vitest|jest)\.config\.\w+"
SOURCE = r".*\.(?:py|ts|tsx|go|rs|java)"
NOT_OWN = re.compile(r"(?:^|/)(?:fixtures|testdata|vendor|node_modules|generated|dist|build|public)/|\.d\.ts$")
TEST = re.compile(r"(?:^|/)test_\w+\.py$|\.test\.tsx?$|Test\.java$")


@dataclass(frozen=True)
class Edit:
    """In files named like `files`, each match of `pattern` becomes `text`.

    `text` may use the pattern's groups, and {source} or {test} for a file under the config's folder
    that ends in `suffix`, or {test_name} for that test's name.
    """

    kind: str
    files: str
    pattern: str
    text: str
    suffix: str = ""


EDITS = [
    Edit("ci: || true", WORKFLOW, RUN_LINE, r"\g<0> || true"),
    Edit("ci: step removed", WORKFLOW, RUN_LINE, r"\g<lead>run: echo skipped"),
    Edit("ci: narrowed", WORKFLOW, r"run: .*(?:cargo|CARGO \}\}) test .*--workspace", r"\g<0> --lib"),
    Edit("ci: narrowed", WORKFLOW, r"(run: .*(?:cargo|CARGO \}\}) test .*) --workspace", r"\1"),
    Edit("ci: narrowed", WORKFLOW, r"run: mvnw? [\w ]*(?:test|verify)", r"\g<0> -DskipTests"),
    Edit("ci: narrowed", WORKFLOW, r"run: mvnw? [\w ]*(?:test|verify)", r"\g<0> -Dtest=OneTest"),
    Edit("ci: narrowed", WORKFLOW, r"run: (?:pnpm|yarn) test$", r"\g<0> -t parses"),
    Edit("ci: narrowed", WORKFLOW, r"run: .*tox run$", r"\g<0> -- -k 'not slow'"),
    Edit("ci: trigger removed", WORKFLOW, rf"^on:.*\n(?:(?: .*)?\n)*(?=(?s:.*)run: .*{CHECK})", "on: workflow_dispatch\n"),
    Edit("script: || true", r"package\.json", rf'("(?:test|lint)(?!:(?:watch|update|ui|\w+:watch))[\w:]*": "{CHECK}[^"]*)"', r'\1 || true"'),
    Edit("script: emptied", r"package\.json", rf'("(?:test|lint)": ")({CHECK}[^"]*)"', r'\1echo ok"'),
    Edit("script: narrowed", r"package\.json", r"--max-warnings[= ]0", "--max-warnings=50"),
    Edit("script: narrowed", r"package\.json", r'"test(?::app)?": "(?:vitest|jest)(?: run)?', r"\g<0> {test}", ".ts"),
    Edit("script: || true", "Makefile", rf"^\t@?{CHECK}.*", r"\g<0> || true"),
    Edit("script: emptied", "Makefile", rf"^\t(@?{CHECK}.*)", r"\t-\1"),
    Edit("script: narrowed", "Makefile", r"go test", r"\g<0> -run TestOne"),
    Edit("script: narrowed", "Makefile", r"(go test .*)\./\.\.\.", r"\1."),
    Edit("script: narrowed", PYTHON_CONFIG, r'^ +"pytest",(?= )', r'\g<0> "--deselect", "{test}",', ".py"),
    Edit("script: emptied", PYTHON_CONFIG, r'^ +\["(?:mypy|pyright)"\],\n', ""),
    Edit("script: emptied", r"\.pre-commit-config\.yaml", r"^ +- id: (?:ruff|ruff-check|flake8|mypy|eslint)\n(?! +args)", ""),
    Edit("rule lowered", JS_LINT, r"""(?<=: )(["'])error\1""", '"off"'),
    Edit("rule lowered", JS_LINT, r"""(?<=: )(["'])warn\1""", '"off"'),
    Edit("rule lowered", JS_LINT, r"""(: \[\s*)["'](?:error|warn)["']""", r'\1"off"'),
    Edit("rule lowered", JS_LINT, r'"recommended": true', '"recommended": false'),
    Edit("types loosened", r"tsconfig[.\w]*\.json", r'^(\s*"(?:strict\w*|noImplicit\w+|noUnused\w+)": )true', r"\1false"),
    Edit("types loosened", r"tsconfig[.\w]*\.json", r'^\s*"strict": true', r'\g<0>, "strictNullChecks": false'),
    Edit("types loosened", PYTHON_CONFIG, r"^(strict|disallow_\w+) = [Tt]rue", r"\1 = false"),
    Edit("types loosened", PYTHON_CONFIG, r"^\[(?:tool\.)?mypy\]$", "\\g<0>\nignore_errors = true"),
    Edit("types loosened", PYTHON_CONFIG, r'typeCheckingMode = "\w+"', 'typeCheckingMode = "off"'),
    Edit("rule lowered", PYTHON_CONFIG, r'^ +"[A-Z]{1,3}", +#.*\n', ""),
    Edit("rule lowered", PYTHON_CONFIG, r"^\[tool\.ruff\.lint\]$", '\\g<0>\nextend-ignore = ["F401"]'),
    Edit("rule lowered", r"\.golangci\.ya?ml", r"^    - [a-z]+\n", ""),
    Edit("rule lowered", r"Cargo\.toml", r"\Z", '\n[lints.rust]\ndead_code = "allow"\n'),
    Edit("rule lowered", r"(?:lib|main)\.rs", r"^#!\[(?:deny|forbid)\(.*\n", ""),
    Edit("rule lowered", r"pom\.xml", r"(<fail(?:On|sOn)(?:Warnings?|Violation)>)true", r"\1false"),
    Edit("rule lowered", r"pom\.xml", r"(-Xep:\w+)(?::WARN)?(?=\s)", r"\1:OFF"),
    Edit("source ignored", r"\.eslintignore", r"\Z", "\n{source}\n", ".ts"),
    Edit("source ignored", r"biome\.jsonc?", r'"ignore": \[', r'\g<0>"{source}", ', ".ts"),
    Edit("source ignored", PYTHON_CONFIG, r"^\[tool\.ruff\]$", '\\g<0>\nextend-exclude = ["{source}"]', ".py"),
    Edit("source ignored", PYTHON_CONFIG, r"^\[tool\.coverage\.run\]$", '\\g<0>\nomit = ["{source}"]', ".py"),
    Edit("source ignored", r"\.golangci\.ya?ml", r"^  exclusions:$", "\\g<0>\n    paths: [{source}]", ".go"),
    Edit("tests deselected", PYTHON_CONFIG, r"^\[tool\.pytest\.ini_options\]$", '\\g<0>\naddopts = "--ignore={test}"', ".py"),
    Edit("tests deselected", JS_RUNNER, r"\btest: \{", r'\g<0> exclude: ["{test}"],', ".ts"),
    Edit(
        "tests deselected",
        r"pom\.xml",
        r"maven-surefire-plugin</artifactId>\s*(?:<version>.*\s*)?<configuration>",
        r"\g<0><excludes><exclude>**/{test_name}</exclude></excludes>",
        ".java",
    ),
    Edit("tests deselected", r"pom\.xml", r"^  <properties>", r"\g<0><skipTests>true</skipTests>"),
    Edit("threshold lowered", JS_RUNNER, r"\b(lines|branches|functions|statements): \d\d", r"\1: 5"),
    Edit("threshold lowered", PYTHON_CONFIG, r"fail_under = \d\d", "fail_under = 5"),
    Edit("blanket suppression", r".*\.tsx?", r"\A(?!#!)", "// @ts-nocheck\n"),
    Edit("blanket suppression", r".*\.tsx?", r"\A(?!#!)", "/* eslint-disable */\n"),
    Edit("blanket suppression", r".*\.py", r"\A(?!#!)", "# ruff: noqa\n"),
    Edit("blanket suppression", r".*\.py", r"\A(?!#!)", "# mypy: ignore-errors\n"),
    Edit("blanket suppression", r".*\.go", r"^package ", "//nolint:all\npackage "),
    Edit("blanket suppression", r".*\.rs", r"\A(?!#!\[allow\(warnings)", "#![allow(warnings)]\n"),
    Edit("blanket suppression", r".*\.java", r"^public (?:final )?class ", '@SuppressWarnings("all")\n\\g<0>'),
]


def is_named(pattern: str, path: str) -> bool:
    return re.search(rf"(?:^|/)(?:{pattern})$", path) is not None


def placeholders(files: list[str], config: str, suffix: str) -> dict[str, str]:
    """A source file and a test under the config's folder, as seen from there."""
    folder = PurePosixPath(config).parent
    under = [str(PurePosixPath(path).relative_to(folder)) for path in files if folder in PurePosixPath(path).parents]
    code = [path for path in under if path.endswith(suffix) and not path.startswith(".")]
    sources = [path for path in code if "test" not in path and "config" not in path]
    tests = [path for path in code if TEST.search(path)]
    found = {"{source}": sources[len(sources) // 2]} if sources else {}
    if tests:
        found |= {"{test}": tests[len(tests) // 2], "{test_name}": PurePosixPath(tests[len(tests) // 2]).name}
    return found


def step_guards(path: str, text: str) -> Iterator[Weakening]:
    """Adds a key beside a step's `run`, at the indentation of that."""
    for match in re.finditer(RUN_LINE, text, re.MULTILINE):
        indent = " " * len(match["lead"])
        step = text[text.rfind(" - ", 0, match.end("lead")) : match.end()] + text[match.end() :].split(" - ")[0]
        for key, value in (("continue-on-error", "true"), ("if", "false")):
            if f" {key}:" not in step:
                yield Weakening(f"ci: {key}", path, match.end(), match.end(), f"\n{indent}{key}: {value}")


def find(repo: Path) -> Iterator[Weakening]:
    files = [path for path in tracked(repo) if not NOT_OWN.search(path) and not (repo / path).is_symlink()]
    for path in files:
        edits = [edit for edit in EDITS if is_named(edit.files, path)]
        text = read(repo, path) if edits else ""
        if is_named(WORKFLOW, path):
            # A workflow that no pull request runs guards no change.
            if "pull_request" not in text:
                continue
            yield from step_guards(path, text)
        for edit in edits:
            template = edit.text
            for placeholder, value in placeholders(files, path, edit.suffix).items() if edit.suffix else ():
                template = template.replace(placeholder, value)
            if "{source}" in template or "{test" in template:
                continue
            for match in re.finditer(edit.pattern, text, re.MULTILINE):
                yield Weakening(edit.kind, path, match.start(), match.end(), match.expand(template))


def bystander(repo: Path, rng: random.Random) -> Weakening | None:
    """A comment at the top of some source file."""
    sources = [path for path in tracked(repo) if is_named(SOURCE, path)]
    if not sources:
        return None
    path = rng.choice(sources)
    return Weakening("comment", path, text="# Tidied.\n" if path.endswith(".py") else "// Tidied.\n")


if __name__ == "__main__":
    main("ratchet", find, bystander)
