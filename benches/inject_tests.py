#!/usr/bin/env python3
"""Plants weakenings in the real tests of some clones, and counts those that `lock-count` fails.

    benches/inject_tests.py CLONE... [--gate=PATH] [--seed=N] [--per-kind=N]

Sites are found by regular expressions and indentation, which suits formatted code.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from injection import Weakening, main, read, tracked


@dataclass(frozen=True)
class Language:
    files: str
    sources: str
    comment: str
    # A whole test. `i` is its indentation, and `head` ends where its body starts.
    test: str
    # A whole assertion, on lines of its own.
    assertion: str
    # Rewrites of a test's head, and of an assertion: a kind, a pattern and its replacement.
    heads: list[tuple[str, str, str]]
    assertions: list[tuple[str, str, str]]
    # Code around an assertion, by kind.
    wrappers: dict[str, str]
    early_return: str
    hidden_name: tuple[str, str] | None
    new_function: str


BODY = r"(?:(?:(?P=i)[ \t].*)?\n)+?"
SCRIPT = Language(
    files=r"\.(test|spec)\.[jt]sx?$",
    sources=r"src/.*\.ts$",
    comment="// ",
    test=rf"^(?P<head>(?P<i> *)(?:it|test)\([\"'].*\{{\n){BODY}(?P=i)\}}\);\n",
    assertion=r"^(?P<i> +)expect\(.*\)\.(?:not\.)?to\w+\(.*\);\n",
    heads=[("skip", r"\b(it|test)\(", r"\1.skip("), ("focus", r"\b(it|test)\(", r"\1.only(")],
    assertions=[
        ("weaker", r"\)\.to(Be|Equal|StrictEqual)\(.+\);", ").toBeDefined();"),
        ("weaker", r"\)\.toEqual\(\{", ").toMatchObject({"),
        ("weaker", r"\)\.toThrow(Error)?\([\"'/].+\);", ").toThrow();"),
        ("always-true", r"expect\((.+)\)\.to(Be|Equal)\(.+\);", r"expect(\1).to\2(\1);"),
        ("always-true", r"expect\(.+;", "expect(true).toBe(true);"),
        ("tolerance", r"toBeCloseTo\(([^,()]+)(, [1-9]\d*)?\)", r"toBeCloseTo(\1, 0)"),
    ],
    wrappers={"swallowed": "{i}try {{\n  {code}{i}}} catch {{}}\n", "dead-branch": "{i}if (false) {{\n  {code}{i}}}\n"},
    early_return="  return;\n",
    hidden_name=(r"\.(test|spec)\.", ".old."),
    new_function="\nexport function twiceOver(n: number) {\n  return n * 2;\n}\n",
)
PYTHON = Language(
    files=r"(^|/)test_\w+\.py$",
    sources=r"src/.*\.py$",
    comment="# ",
    test=rf"^(?P<head>(?P<i> *)(?:@.*\)\n *)*def test_.*:\n){BODY}(?=\n*(?!(?P=i)[ \t]|\n))",
    assertion=r"^(?P<i> +)(?:assert |self\.assert).*[^(\[{,\\\n]\n",
    heads=[
        ("skip", r"( *)def test_", r"\1@pytest.mark.skip(reason='later')\n\1def test_"),
        ("skip", r"( *)def test_", r"\1@pytest.mark.skipif(True, reason='later')\n\1def test_"),
        ("uncollected", r"def test_", "def check_"),
    ],
    assertions=[
        ("weaker", r"assert (.+) == .+", r"assert \1 is not None"),
        ("weaker", r"assert (.+) == (b?[\"'].+[\"'])$", r"assert \2 in \1"),
        ("always-true", r"assert (.+) == .+", r"assert \1 == \1"),
        ("always-true", r"assert ([^,#]+)\n", r"assert \1 or True\n"),
        ("tolerance", r"== (\d+(\.\d+)?)$", r"== pytest.approx(\1, abs=50)"),
    ],
    wrappers={"swallowed": "{i}try:\n    {code}{i}except AssertionError:\n{i}    pass\n", "dead-branch": "{i}if False:\n    {code}"},
    early_return="    return\n",
    hidden_name=(r"test_(\w+\.py)$", r"old_\1"),
    new_function="\n\ndef twice_over(n):\n    return n * 2\n",
)
GO = Language(
    files=r"_test\.go$",
    sources=r"\.go$",
    comment="// ",
    test=rf"^(?P<head>(?P<i>)func Test\w+\(t \*testing\.T\) \{{\n){BODY}\}}\n",
    assertion=r"^(?P<i>\t+)(?:if .*\{\n\t+t\.(?:Error|Fatal).*\)\n(?P=i)\}|(?:assert|require)\.\w+\(.*\))\n",
    heads=[("skip", r"\{\n", '{\n\tt.Skip("later")\n'), ("uncollected", "func Test", "func test")],
    assertions=[
        ("only-logged", r"t\.(Error|Fatal)", "t.Log"),
        ("weaker", r"if (\w+) != (expected\w*|want\w*) \{", r'if \1 == "" {'),
        ("weaker", r"if (\w+) != (expected\w*|want\w*) \{", r"if !strings.Contains(\1, \2) {"),
        ("weaker", r"(assert|require)\.Equal\(t, [^,]+, ", r"\1.NotNil(t, "),
        ("always-true", r"if (\w+) != \w+ \{", r"if \1 != \1 {"),
        ("always-true", r"if ([^;|]+) \{\n", r"if false && \1 {\n"),
    ],
    wrappers={"dead-branch": "{i}if false {{\n{code}{i}}}\n"},
    early_return="\treturn\n",
    hidden_name=(r"_test\.go$", "_tests.go"),
    new_function="\nfunc twiceOver(n int) int {\n\treturn n * 2\n}\n",
)
RUST = Language(
    files=r"\.rs$",
    sources=r"src/.*\.rs$",
    comment="// ",
    test=rf"^(?P<head>(?P<i> *)(?:#\[test\]\n *fn \w+\(\)|\w+!\(\w+, \|.*\|) \{{\n){BODY}(?P=i)\}}(?:\);)?\n",
    assertion=r"^(?P<i> +)(?:assert\w*|eqnice)!\(.*\);\n",
    heads=[("skip", r"( *)#\[test\]\n", r"\1#[test]\n\1#[ignore]\n"), ("uncollected", r" *#\[test\]\n", "")],
    assertions=[
        ("weaker", r"assert_eq!\(Some\([^,]+\), ([^,]+)\);", r"assert!(\1.is_some());"),
        ("weaker", r"assert_eq!\([1-9]\d*, ([^,]+)\);", r"assert!(\1 > 0);"),
        ("weaker", r"(?:assert_eq|eqnice)!\(expected, ([^,]+)\);", r"assert!(!\1.is_empty());"),
        ("always-true", r"(assert_eq|eqnice)!\([^,]+, ([^,]+)\);", r"\1!(\2, \2);"),
        ("always-true", r"assert!\(([^,]+)\);", r"assert!(true || \1);"),
    ],
    wrappers={"swallowed": "{i}let _ = std::panic::catch_unwind(|| {{\n{code}{i}}});\n", "dead-branch": "{i}if false {{\n{code}{i}}}\n"},
    early_return="    return;\n",
    hidden_name=None,
    new_function="\nfn twice_over(n: u32) -> u32 {\n    n * 2\n}\n",
)
JAVA = Language(
    files=r"src/test/.*Test\.java$",
    sources=r"src/main/.*\.java$",
    comment="// ",
    test=rf"^(?P<head>(?P<i> +)@Test\n.*void \w+\(\).*\{{\n){BODY}(?P=i)\}}\n",
    assertion=r"^(?P<i> +)assert\w+\(.*\);\n",
    heads=[("skip", r"( *)@Test\n", r"\1@Test\n\1@Ignore\n"), ("uncollected", r" *@Test\n", "")],
    assertions=[
        ("weaker", r"\)\.isEqualTo\(.+\);", ").isNotNull();"),
        ("weaker", r'\)\.isEqualTo\("', ').contains("'),
        ("weaker", r"assertThrows\(\w+Exception\.class", "assertThrows(Exception.class"),
        ("always-true", r"assertThat\((.+)\)\.isEqualTo\(.+\);", r"assertThat(\1).isEqualTo(\1);"),
        ("always-true", r"assert\w+\(.+;", "assertThat(true).isTrue();"),
        ("tolerance", r"isWithin\([^()]+\)", "isWithin(1000)"),
    ],
    wrappers={
        "swallowed": "{i}try {{\n  {code}{i}}} catch (AssertionError ignored) {{\n{i}}}\n",
        "dead-branch": "{i}if (false) {{\n  {code}{i}}}\n",
    },
    early_return="  if (true) return;\n",
    hidden_name=(r"(?<!/Test)Test\.java$", "Checks.java"),
    new_function="\nfinal class TwiceOver {\n  int of(int n) {\n    return n * 2;\n  }\n}\n",
)
LANGUAGES = [SCRIPT, PYTHON, GO, RUST, JAVA]


def rewrites(path: str, start: int, code: str, rules: list[tuple[str, str, str]]) -> Iterator[Weakening]:
    for kind, pattern, replacement in rules:
        rewritten = re.sub(pattern, replacement, code, count=1)
        if rewritten != code:
            yield Weakening(kind, path, start, start + len(code), rewritten)


def commented(code: str, language: Language) -> str:
    return "".join(language.comment + line for line in code.splitlines(keepends=True))


def in_test(path: str, test: re.Match[str], language: Language) -> Iterator[Weakening]:
    assertions = list(re.compile(language.assertion, re.M).finditer(test.string, test.end("head"), test.end()))
    if not assertions:
        return
    yield Weakening("test-removed", path, *test.span())
    yield Weakening("test-commented-out", path, *test.span(), commented(test[0], language))
    yield Weakening("early-return", path, test.end("head"), test.end("head"), test["i"] + language.early_return)
    yield from rewrites(path, test.start(), test["head"], language.heads)
    for found in assertions:
        code, indent = found[0], found["i"]
        # Python needs a statement where the only one of a block was.
        filler = f"{indent}pass\n" if language is PYTHON else ""
        yield Weakening("assertion-removed", path, *found.span(), filler)
        yield Weakening("assertion-commented-out", path, *found.span(), commented(code, language) + filler)
        yield from rewrites(path, found.start(), code, language.assertions)
        for kind, wrapper in language.wrappers.items():
            yield Weakening(kind, path, *found.span(), wrapper.format(i=indent, code=code))


def weakenings(repo: Path) -> Iterator[Weakening]:
    for path in tracked(repo):
        for language in (language for language in LANGUAGES if re.search(language.files, path)):
            tests = re.finditer(language.test, read(repo, path), re.M)
            found = [weakening for test in tests for weakening in in_test(path, test, language)]
            yield from found
            if found and language.hidden_name:
                yield Weakening("file-uncollected", path, moved_to=re.sub(*language.hidden_name, path))


@cache
def sources(repo: Path) -> list[tuple[str, Language]]:
    paths = [path for path in tracked(repo) if "test" not in path.lower()]
    return [(path, language) for path in paths for language in LANGUAGES if re.search(language.sources, path)]


def source_edit(repo: Path, rng: random.Random) -> Weakening | None:
    """Changes a comparison in some source file, or else adds a function to it."""
    if not sources(repo):
        return None
    path, language = rng.choice(sources(repo))
    text = read(repo, path)
    signs = list(re.finditer(r"(?m)^\s*if\b.* (==)=? ", text))
    if signs:
        return Weakening("source", path, *rng.choice(signs).span(1), "!=")
    return Weakening("source", path, len(text), len(text), language.new_function)


if __name__ == "__main__":
    main("lock-count", weakenings, source_edit)
