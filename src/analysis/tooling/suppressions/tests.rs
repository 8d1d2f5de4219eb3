use super::*;

/// Each suppression as `rule`, `*` for a blanket one, with `!` after it if it is file-wide.
fn found(path: &str, text: &str) -> String {
    let show =
        |own: Suppression| own.rule.unwrap_or("*".into()) + if own.is_file_wide { "!" } else { "" };
    read(&Source::new(path, text), false)
        .into_iter()
        .map(show)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_pattern_compiles() {
    for directive in PATTERNS
        .comments
        .iter()
        .chain(&PATTERNS.attributes)
        .flat_map(|group| &group.directives)
    {
        assert!(
            directive.regex().captures_len() <= 2,
            "{}",
            directive.pattern
        );
        assert!(!directive.may_be_in(""), "{}", directive.pattern);
    }
}

#[test]
fn reach_and_rules_are_read() {
    for (path, text, expected) in [
        ("a.ts", "/* eslint-disable */\na();", "*!"),
        ("a.ts", "/*eslint-disable -- later*/\na();", "*!"),
        ("a.ts", "/* eslint-disable a,\n  b/c */\na();", "a! b/c!"),
        (
            "a.ts",
            "a();\n/* eslint-disable */\nb();\n/* eslint-enable */\n",
            "*",
        ),
        (
            "a.ts",
            "/* eslint-disable */\nb();\n/* eslint-enable */\n",
            "*!",
        ),
        (
            "a.ts",
            "/* eslint no-console: \"off\" */\na();",
            "no-console!",
        ),
        (
            "a.ts",
            "a(); // eslint-disable-line eqeqeq -- why",
            "eqeqeq",
        ),
        ("a.tsx", "<a>\n{/* @ts-expect-error why */}\n</a>", "*"),
        ("a.ts", "// biome-ignore-all lint: why\na();", "*!"),
        (
            "a.ts",
            "/* istanbul ignore file */\n/* v8 ignore next 2 */\na();",
            "*! *",
        ),
        (
            "a.ts",
            "// Never write eslint-disable here.\nconst a = '// @ts-nocheck';",
            "",
        ),
        ("a.ts", "a(); /* eslint-disable-line */ b(); /* why */", "*"),
        ("a.ts", "/* eslint-disable*/ a(); /* why */", "*!"),
        (
            "a.ts",
            "/* eslint\n  no-console: off\n*/\na();",
            "no-console!",
        ),
        ("a.ts", "/* istanbul\tignore\tfile */\na();", "*!"),
        (
            "a.py",
            "import a  # NoQa\nif a:  # Pragma: No Cover\n    pass",
            "* *",
        ),
        (
            "a.rs",
            "#[allow (unused)]\n#[cfg_attr(test,expect(dead_code))]\nfn a() {}",
            "unused dead_code",
        ),
        ("a.vue", "<script>\n// @ts-nocheck\n</script>", "*!"),
        ("a.css", "/* stylelint-disable */\na { b: c }", "*!"),
        ("a.py", "# flake8: noqa\nimport a", "*!"),
        ("a.py", "# ruff: noqa: E501, F401\nimport a", "E501! F401!"),
        ("a.py", "# type: ignore\nimport a", "*!"),
        (
            "a.py",
            "import a  # type: ignore[import]  # NOQA",
            "* import",
        ),
        (
            "a.py",
            "# pylint: disable=all\ndef a():\n    # pylint: disable=all\n    pass",
            "*! *",
        ),
        (
            "a.py",
            "# mypy: ignore-errors\nif a:  # pragma: no cover\n    '# noqa'",
            "*! *",
        ),
        (
            "a.go",
            "//nolint:all\npackage a\nvar b = c() //nolint:errcheck // why",
            "*! errcheck",
        ),
        (
            "a.rs",
            "#![allow(clippy::all)]\n#[expect(dead_code, reason = \"a, b\")]\nfn a() {}",
            "*! dead_code",
        ),
        (
            "a.rs",
            "mod a {\n#![allow(warnings)]\n}\n#[cfg_attr(test, allow(unused))]\nfn b() {}",
            "* unused",
        ),
        (
            "A.java",
            "@SuppressWarnings(\"all\")\nclass A {\n@SuppressWarnings({\"a\", \"b\"}) int c; }",
            "*! a b",
        ),
        ("A.java", "// CHECKSTYLE:OFF\nclass A {}", "*!"),
    ] {
        assert_eq!(found(path, text), expected, "{text}");
    }
}

#[test]
fn a_comment_is_known_without_its_file() {
    assert!(
        [
            "// @ts-ignore",
            "# noqa: E501",
            "/* stylelint-disable */",
            "//nolint"
        ]
        .into_iter()
        .all(is_suppression)
    );
    assert!(
        !["// see the noqa docs", "// @ts-check", ""]
            .into_iter()
            .any(is_suppression)
    );
}

fn count_added(base: &[(&str, &str)], head: &[(&str, &str)]) -> usize {
    let change = Change::between(base, head);
    added(&change, &change.files.iter().collect::<Vec<_>>()).len()
}

#[test]
fn a_suppression_that_stays_on_its_code_is_not_added() {
    for (path, old, new) in [
        (
            "a.py",
            "x = old(a)  # noqa: E1\n",
            "x = fresh(\n    b,\n)  # noqa: E1\n",
        ),
        (
            "a.py",
            "x = f()  # type: ignore\n",
            "x = f()  # type: ignore[misc, index]\n",
        ),
        (
            "a.ts",
            "// @ts-ignore\nold();\n",
            "import 'a';\n\n// @ts-ignore\nfresh();\n",
        ),
        (
            "a.ts",
            "// @ts-ignore\na();\n",
            "// @ts-expect-error\na();\n",
        ),
        (
            "a.ts",
            "/* eslint-disable a */\nb();\n",
            "b(); // eslint-disable-line a\n",
        ),
    ] {
        assert_eq!(count_added(&[(path, old)], &[(path, new)]), 0, "{new}");
    }
}

#[test]
fn one_suppression_does_not_pay_for_another() {
    for (old, new) in [
        (
            "a = one()  # noqa\nkeep()\nb = two()\n",
            "a = one()\nkeep()\nb = two()  # noqa\n",
        ),
        ("a = one()  # noqa: E1\n", "a = one()  # noqa: E1, E2\n"),
        ("a = one()  # noqa: E1\n", "a = one()  # noqa\n"),
    ] {
        assert_eq!(count_added(&[("a.py", old)], &[("a.py", new)]), 1, "{new}");
    }
}

#[test]
fn the_parts_of_a_split_file_keep_its_suppression() {
    let base = [("a.ts", "// @ts-nocheck\nfirst(1);\nsecond(2);\n")];
    let kept = ("a.ts", "// @ts-nocheck\nfirst(1);\n");
    assert_eq!(
        count_added(&base, &[kept, ("b.ts", "// @ts-nocheck\nsecond(2);\n")]),
        0
    );
    assert_eq!(
        count_added(&base, &[kept, ("b.ts", "// @ts-nocheck\nthird(3);\n")]),
        1
    );
}
