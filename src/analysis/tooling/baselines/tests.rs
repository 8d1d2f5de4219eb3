use super::*;

/// A baseline of each format with one entry, for the file `src/dock.x`.
const SAMPLES: [(&str, &str); 14] = [
    (
        "eslint-suppressions.json",
        r#"{"src/dock.x": {"eqeqeq": {"count": 2}}}"#,
    ),
    (
        "eslint.seatbelt.tsv",
        "# why\n\"src/dock.x\"\t\"eqeqeq\"\t2\n",
    ),
    (
        ".betterer.results",
        "// V2\nexports[`t`] = {\n  value: `{\"src/dock.x:12\": [[1, 2, 3, \"No \\'a\\'\", \"9\"]]}`\n};\n",
    ),
    (
        ".dependency-cruiser-known-violations.json",
        r#"[{"from": "src/dock.x", "to": "b", "rule": {"name": "r"}}]"#,
    ),
    (
        ".basedpyright/baseline.json",
        r#"{"files": {"./src/dock.x": [{"code": "reportAny"}]}}"#,
    ),
    (
        "mypy-baseline.txt",
        "src/dock.x:0: error: Bad  [misc]\nsrc/dock.x:0: note: See\n",
    ),
    (
        "phpstan-baseline.neon",
        "parameters:\n\tignoreErrors:\n\t\t-\n\t\t\tmessage: '#^Bad call$#'\n\t\t\tcount: 2\n\t\t\tpath: src/dock.x\n",
    ),
    (
        "phpstan-baseline.php",
        "<?php\n$ignoreErrors[] = [\n\t'message' => '#^Bad$#',\n\t'count' => 1,\n\t'path' => __DIR__ . '/src/dock.x',\n];\n",
    ),
    (
        "psalm-baseline.xml",
        "<files><file src='src/dock.x'><Mixed><code>a</code></Mixed></file></files>",
    ),
    (
        "detekt-baseline.xml",
        "<SmellBaseline><CurrentIssues><ID>Magic:dock.x$a</ID></CurrentIssues></SmellBaseline>",
    ),
    (
        "baseline.xml",
        "<SmellBaseline><CurrentIssues><ID>Magic:dock.x:a</ID></CurrentIssues></SmellBaseline>",
    ),
    (
        "archunit_store/1f",
        "Method <a.B.c()> calls <d.E.f()> in (dock.x:12)\n",
    ),
    (
        "packs/a/package_todo.yml",
        "packs/b:\n  \"::B\":\n    violations: [privacy]\n    files: [src/dock.x]\n",
    ),
    (
        ".rubocop_todo.yml",
        "Style/For:\n  Exclude:\n    - 'src/dock.x'\n",
    ),
];
const CODE: &str = "the first line\nthe second line\n";

fn grown(base: &[(&str, &str)], head: &[(&str, &str)]) -> Vec<Result<Growth, Unreadable>> {
    let change = Change::between(base, head);
    growth(&change, &change.files.iter().collect::<Vec<_>>())
}

#[test]
fn an_entry_for_another_file_is_growth_though_the_total_stays() {
    for (path, text) in SAMPLES {
        let found = grown(&[(path, text)], &[(path, &text.replace("dock", "quay"))]);
        assert!(
            matches!(&found[..], [Ok(growth)] if growth.file.ends_with("quay.x")),
            "{path}: {found:?}"
        );
    }
}

#[test]
fn an_entry_may_follow_its_file() {
    for (path, text) in SAMPLES {
        let head = [(path, &*text.replace("dock", "quay")), ("src/quay.x", CODE)];
        let change = Change::between(&[(path, text), ("src/dock.x", CODE)], &head);
        assert!(
            is_baseline(path) && only_shrinks(&change, change.file(path).unwrap()),
            "{path}"
        );
    }
}

#[test]
fn an_entry_may_follow_code_that_leaves_its_file() {
    let (path, text) = SAMPLES[0];
    let base = [(path, text), ("src/dock.x", &format!("what stays\n{CODE}"))];
    let moved = text.replace("dock", "quay");
    assert!(
        grown(
            &base,
            &[
                (path, &moved),
                ("src/dock.x", "what stays\n"),
                ("src/quay.x", CODE)
            ]
        )
        .is_empty()
    );
}

#[test]
fn a_baseline_is_a_first_only_with_none_above() {
    let (path, text) = SAMPLES[0];
    assert!(grown(&[], &[(path, text)]).is_empty());
    assert_eq!(
        grown(
            &[(path, "{}")],
            &[(path, "{}"), ("web/eslint-suppressions.json", text)]
        )
        .len(),
        1
    );
}

#[test]
fn a_broken_baseline_is_unreadable() {
    for (path, text) in SAMPLES
        .into_iter()
        .filter(|(path, _)| !path.starts_with("archunit"))
    {
        assert!(
            matches!(
                grown(&[(path, text)], &[(path, "[ not what it was")])[..],
                [Err(_)]
            ),
            "{path}"
        );
    }
}

#[test]
fn a_baseline_inside_a_config_shrinks_only_if_the_rest_stays() {
    let config = |kind: &str, ignored: &str| {
        format!("[[tool.importlinter.contracts]]\ntype = '{kind}'\nignore_imports = [{ignored}]\n")
    };
    let shrinks = |head: String| {
        let change = Change::between(
            &[("pyproject.toml", &config("layers", "'a -> b'"))],
            &[("pyproject.toml", &head)],
        );
        only_shrinks(&change, &change.files[0])
    };
    assert!(shrinks(config("layers", "")));
    assert!(!shrinks(config("forbidden", "")));
    assert!(!shrinks(config("layers", "'a -> c'")));
}
