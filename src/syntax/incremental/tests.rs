use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::*;
use crate::syntax::{Language, Source};

/// Every fact that a tree holds.
fn facts(source: &Source) -> String {
    let node = |node: crate::syntax::Node<'_>| {
        let parent = node.parent().map(|parent| parent.id());
        format!(
            "{} {:?} {:?} {:?} {parent:?} {}\n",
            node.kind(),
            node.role(),
            node.span(),
            node.field_name(),
            node.after()
        )
    };
    format!(
        "{}{:?} {}",
        source
            .tree()
            .root()
            .descendants()
            .map(node)
            .collect::<String>(),
        source.tree().errors(),
        source.tree().fallback.is_some()
    )
}

/// Parses each text after the one before it, and from nothing.
fn agree(path: &str, texts: &[&str]) {
    let (versions, faults) = <(Arc<Versions>, _)>::default();
    versions.keep_for_a_range();
    for text in texts {
        let reparsed = Source::new(path, text).among(&versions, &faults);
        assert_eq!(
            facts(&reparsed),
            facts(&Source::new(path, text)),
            "{path}:\n{text}"
        );
    }
}

#[test]
fn an_edit_changes_what_the_lines_after_it_mean() {
    agree(
        "a.ts",
        &[
            "a()\nb()\nc()\n/* x */",
            "/*\nb()\nc()\n/* x */",
            "a()\nb()\nc()\n/* x */",
            "a(\n)\n(b)()\nc()",
        ],
    );
    agree(
        "a.ts",
        &[
            "x = 1;\ny();\n// `\n",
            "x = `\ny();\n// `\n",
            "",
            "x = 1\r\ny()\r\n",
            "x = 1\r\n+y()\r\n",
        ],
    );
    agree(
        "a.py",
        &[
            "if a:\n    b()\n    c()\nd()\n",
            "if a:\n  if e:\n    b()\n    c()\nd()\n",
            "b()\n    c()\nd()\n",
        ],
    );
    agree(
        "a.py",
        &[
            "def f():\n    a()\n",
            "def f():\n    a()\n    b()\n",
            "def f():\n    a()\n    # é\n\nb()",
        ],
    );
    agree(
        "a.rs",
        &[
            "fn f() {\n    m!(a, b(c));\n}\n",
            "mod m {\nfn f() {\n    m!(a, b(c));\n}\n}\n",
        ],
    );
    agree(
        "a.go",
        &[
            "package p\nvar a = b\nvar c = 1\n",
            "package p\nvar a = b +\nvar c = 1\n",
            "package p\nvar c = 1\n",
        ],
    );
}

/// Whether the edit from `old` to `new` is parsed without some of the statements. The tree must be right either way.
fn is_abridged(path: &str, old: &str, new: &str) -> bool {
    agree(path, &[old, new, old]);
    around_edits(Source::new(path, old).tree(), path, &new.into()).is_some()
}

/// Nine statements, in which `#` stands for the number of each.
fn nine(statement: &str) -> String {
    let numbered = |number: u8| statement.replace('#', &number.to_string());
    (1..=9).map(numbered).collect()
}

#[test]
fn statements_far_from_an_edit_are_not_parsed_again() {
    for (path, open, statement, close) in [
        ("a.py", "class A:\n", "  def f#():\n    g(#)\n\n", ""),
        ("a.ts", "d(() => {\n", "  g(#)\n", "})\n"),
        ("a.ts", "type T<in out U> = U;\n", "g(#);\n", ""),
        ("a.go", "package p\n", "func f#() {\n\tg(#)\n}\n", ""),
        ("a.js", "", "{\n  a\n  b\n  c // #\n  d\n}\ng(#)\n", ""),
        ("a.rs", "mod m {\n", "  // #\n  fn f() { g(#) }\n", "}\n"),
        ("a.java", "class A {\n", "  void f() { g(#); }\n", "}\n"),
        ("a.cs", "class A {\n", "  void F() { g(#); }\n", "}\n"),
        ("a.kt", "class A {\n", "  fun f() { g(#) }\n", "}\n"),
        ("a.rb", "d do\n", "  g(#)\n", "end\n"),
        ("a.php", "<?php\n", "g(#);\n", ""),
    ] {
        let old = format!("{open}{}{close}", nine(statement));
        for edited in [&["g(1)"][..], &["g(5)"], &["g(9)"], &["g(1)", "g(9)"]] {
            let edit = |text: String, call: &&str| text.replace(call, &format!("h({call}, 0)"));
            let new = edited.iter().fold(old.clone(), edit);
            assert!(is_abridged(path, &old, &new), "{path}:\n{new}");
        }
    }
}

#[test]
fn an_edit_that_reaches_into_the_statements_left_out_is_seen() {
    let calls = nine("g(#)\n");
    let inner = nine("    g(#)\n");
    for (path, old, new) in [
        // What is opened above them is closed among them, or below.
        ("a.ts", "a()\n@// */\n@", "/*\n@// */\n@"),
        ("a.ts", "a()\n@// `\n@", "`\n@// `\n@"),
        ("a.ts", "a()\n@b()\n", "`\n@`\n"),
        ("a.py", "a()\n@# '''\n@", "'''\n@# '''\n@"),
        ("a.rb", "a()\n@B\n@", "a(<<B)\n@B\n@"),
        ("a.php", "<?php\n@", "<?php ?>\n@"),
        // They come to stand in something else.
        ("a.ts", "f(() => {\n@})\n", "f(class {\n@})\n"),
        ("a.ts", "{\n@}\n", "x = {\n@}\n"),
        ("a.ts", "a()\n@", "if (a) {\n@}\n"),
        ("a.py", "if a:\n~", "if a:\n  b()\n~"),
        ("a.py", "if a:\n~", "if a:\n  if b:\n~"),
        ("a.py", "if a:\n~", "x = [\n~]\n"),
        // The statement before them now runs on into the first.
        (
            "a.js",
            "a;\nfunction f() {}\n(b)()\n@",
            "a =\nfunction f() {}\n(b)()\n@",
        ),
        (
            "a.js",
            "a;\nb;\nfunction f() {}\n(b)()\n@",
            "a;\nb =\nfunction f() {}\n(b)()\n@",
        ),
        // They move, or are there twice.
        ("a.ts", "a()\n@b()\n{\n~}\n", "{\n~}\nb()\n@a()\n"),
        ("a.ts", "a()\n@b()\n", "c()\n@{\n@}\n@"),
        // What is painted over in them depends on lines that are not.
        (
            "a.ts",
            "type T<in U> = U\n@a && b\n@{}\n",
            "type T<in U> = U\nc | d\n@a && b\n@{}\n",
        ),
        (
            "a.ts",
            "type T<in U> = U\n@c | d\n@a && b\n{}\n",
            "type T<in U> = U\n@c | d\n@a && e\n{}\n",
        ),
        // Only the fallback reads one of them, or the edit.
        ("a.js", "a()\n@let b: T\n@", "c()\n@let b: T\n@"),
        ("a.js", "a()\n@f<T>(b)\n@", "let c: T\n@f<T>(b)\n@"),
        ("a.js", "let c: T\n@f<T>(b)\n@", "a()\n@f<T>(b)\n@"),
    ] {
        let [old, new] = [old, new].map(|text| text.replace('@', &calls).replace('~', &inner));
        is_abridged(path, &old, &new);
    }
}

#[test]
fn only_plain_words_in_strings_skip_the_parser() {
    let skips = |path: &str, old: &str, new: &str| {
        agree(path, &[old, new]);
        string_only_edit::tree(Source::new(path, old).tree(), &new.into()).is_some()
    };
    for (path, text) in [
        ("a.tsx", "f('#fff', <a b=\"#fff\" />);\ng('a #fff');\n"),
        ("a.py", "def f():\n    return g('#fff', f\"#fff\")\n"),
        ("a.go", "package p\nvar a, b = \"#fff\", \"#fff\"\n"),
        ("a.rs", "const A: &str = \"#fff\";\n"),
        ("a.java", "class A { String a = \"#fff\"; }\n"),
    ] {
        for words in ["var(--a, 0)", "#f", "#ffff", "x#fff"] {
            assert!(
                skips(path, text, &text.replace("#fff", words)),
                "{path} {words}"
            );
        }
        for words in ["", "a\\n", "{a}", "a\" + \"b", "a', 'b", "&amp;", "a\nb"] {
            assert!(
                !skips(path, text, &text.replace("#fff", words)),
                "{path} {words}"
            );
        }
        assert!(
            !skips(path, text, &(text.replace("#fff", "red") + "\n")),
            "{path}"
        );
    }
}

#[test]
fn a_file_moves_between_its_two_readings() {
    let (plain, gap) = (
        "let a = 'b&c=';\nf(a);\n",
        "let a = 'b&c=';\nf(a);\ntype T<in out U> = U;\n",
    );
    agree(
        "a.ts",
        &[
            plain,
            gap,
            &gap.replace("f(a)", "g(a)"),
            plain,
            "f(a;\n",
            gap,
        ],
    );
    agree(
        "a.js",
        &[
            "f(a);\ng(b);\n",
            "f(a);\nlet b: T;\n",
            "g(a);\nlet b: T;\n",
            "g(a);\n",
        ],
    );
}

#[test]
fn lines_moved_at_random_give_the_tree_of_a_fresh_parse() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/guard");
    let tree = crate::change::Snapshot::of_folder(root, None);
    let paths = tree.select(&|path| {
        ["ts", "tsx", "js", "py", "go", "rs", "java"]
            .iter()
            .any(|end| path.ends_with(&format!(".{end}")))
    });
    let languages: std::collections::HashSet<_> =
        paths.iter().map(|path| Language::of(path)).collect();
    assert!(languages.len() >= 5, "{languages:?}");
    let config = Config {
        cases: 400,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let moves = prop::collection::vec(any::<(Index, Index, [bool; 2])>(), 1..5);
    let case = |(file, moves): (Index, Vec<(Index, Index, [bool; 2])>)| {
        let source = tree.source(file.get::<String>(&paths)).unwrap();
        let mut lines: Vec<_> = source
            .text()
            .split_inclusive('\n')
            .chain(["\n"; 5])
            .collect();
        let mut texts = vec![lines.concat()];
        for (from, to, [removes, inserts]) in moves {
            let at = from.index(lines.len());
            let line = if removes { lines.remove(at) } else { lines[at] };
            lines.splice(
                to.index(lines.len())..to.index(lines.len()),
                (inserts || !removes).then_some(line),
            );
            texts.push(lines.concat());
        }
        texts.push(texts[0].clone());
        agree(
            &source.path,
            &texts.iter().map(String::as_str).collect::<Vec<_>>(),
        );
        Ok(())
    };
    runner.run(&(any::<Index>(), moves), case).unwrap();
}

#[test]
fn the_longest_unused_file_makes_room() {
    let (versions, faults) = <(Arc<Versions>, _)>::default();
    versions.keep_for_a_range();
    let text = " ".repeat(kept::ROOM_FOR_A_RANGE / 4);
    let read = |number: usize| {
        Source::new(&format!("{number}.js"), &text)
            .among(&versions, &faults)
            .derived_from_text(|| number)
    };
    let first: Vec<_> = (0..=4).map(read).collect();
    assert!(Arc::ptr_eq(&first[1], &read(1)) && !Arc::ptr_eq(&first[0], &read(0)));
}
