use super::insert::{self, Skipped};
use super::*;

fn outline(path: &str, text: &str) -> Vec<String> {
    let anchors = Anchors::of(&Source::new(path, text));
    let shown = anchors.all.iter().filter(|anchor| !anchor.is_local());
    shown
        .map(|anchor| {
            format!(
                "{} {}-{}",
                anchor.name,
                anchor.lines.start(),
                anchor.lines.end()
            )
        })
        .collect()
}

fn damage(path: &str, text: &str) -> Vec<String> {
    Anchors::of(&Source::new(path, text))
        .damaged
        .iter()
        .map(Marker::complaint)
        .collect()
}

/// `+A` opens an anchor and `-A` closes it.
fn marked(lines: &str) -> String {
    let line = |line: &str| match line.split_at_checked(1) {
        Some((sign @ ("+" | "-"), name)) => format!("# {}\n", Marker::text(name, sign == "+")),
        _ => format!("{line}\n"),
    };
    lines.split('|').map(line).collect()
}

#[test]
fn markers_nest_cross_and_repeat() {
    assert_eq!(
        outline("a.py", &marked("+A|+B|x|-B|+B|-B|-A")),
        ["A 1-7", "B 2-4", "B_2 5-6"]
    );
    assert_eq!(
        outline("a.py", &marked("+A|+A|-A|-A")),
        ["A 1-4", "A_2 2-3"]
    );
    let crossed = Anchors::of(&Source::new("m.py", &marked("+A|x|+B|y|-A|z|-B|w")));
    assert_eq!(
        [2, 4, 6, 8].map(|line| crossed.owner(line)),
        [Some(0), Some(1), Some(1), None]
    );
}

#[test]
fn any_comment_syntax_and_spacing_is_read() {
    for (path, text) in [
        (
            "a.css",
            "/* === ANCHOR: A_START === */\r\na {}\r\n/*===ANCHOR:A_END===*/",
        ),
        (
            "a.sql",
            "-- === ANCHOR: A_START ===\nselect 1\n  -- === ANCHOR:   A_END ===",
        ),
        (
            "a.lisp",
            ";; === ANCHOR: A_START ===\n(a)\n;; === ANCHOR: A_END ===",
        ),
        (
            "a.html",
            "<!-- === ANCHOR: A_START === -->\n<b></b>\n<!-- === ANCHOR: A_END === -->",
        ),
        (
            "a.py",
            "a = '=== ANCHOR: A_START ==='\nb = 1\nc = '=== ANCHOR: A_END ==='",
        ),
    ] {
        assert_eq!(outline(path, text), ["A 1-3"], "{path}");
    }
}

#[test]
fn a_name_keeps_its_underscores_and_its_own_start() {
    assert_eq!(
        outline(
            "a.py",
            &marked("+M___INIT__|-M___INIT__|+ON_START|-ON_START")
        ),
        ["M___INIT__ 1-2", "ON_START 3-4"]
    );
}

#[test]
fn an_unpaired_marker_is_damage_unless_it_is_only_mentioned() {
    assert_eq!(
        damage("a.py", &marked("-A|+A")),
        ["A_END has no START marker", "A_START has no END marker"]
    );
    assert_eq!(
        damage("a.md", "<!-- === ANCHOR: A_START === -->"),
        ["A_START has no END marker"]
    );
    for (path, text) in [
        ("a.py", "# See ANCHOR: A_START for more"),
        ("a.py", "# Write === ANCHOR: A_START === first"),
        ("a.py", "text = '''\n# === ANCHOR: A_START ===\n'''"),
        ("a.md", "```\n# === ANCHOR: A_START ===\n```"),
    ] {
        assert!(damage(path, text).is_empty(), "{text}");
    }
}

const PYTHON: &str = "import os\n\n@cache\ndef f(\n    a,\n):\n    def inner(): pass\n    return a\n\nclass C:\n    # Why.\n    def m(self):\n        pass\n";
const SCRIPT: &str = "/** Doc. */\nexport const A = memo(() => {\n  const local = () => 1;\n});\nconst names = all.map((a) => a.name);\n\
    class C {\n  @log\n  m() {}\n  #p = () => 1;\n}\nconst api = {\n  get() {},\n  put: function () {},\n};\n\
    Old.prototype.run = function () {};\napp.get('/users', (req) => {});\n(function () {\n  function hidden() {}\n})();\nexport default function () {}\n";
const GO: &str = "package a\n\n// T is.\ntype T struct{}\n\nfunc (t *T[K]) M() {}\n\nvar cmd = &C{Run: func() {}}\n";
const RUST: &str = "//! Doc.\n#[derive(Debug)]\nstruct S;\nimpl<T> fmt::Show for a::S<T> {\n    /// Doc.\n    fn show(&self) {}\n}\n";
const JAVA: &str =
    "class A {\n  A() {}\n  @Override\n  void m() {}\n  void m(int a) {}\n  enum E { X }\n}\n";
const VUE: &str = "<template><b/></template>\n<script>\nfunction f() {\n}\n</script>\n<style lang=\"scss\">\n@mixin wide {\n}\n</style>\n";

#[test]
fn without_markers_functions_methods_and_classes_are_the_anchors() {
    assert_eq!(outline("a.py", PYTHON), ["f 3-8", "C 10-13", "C.m 11-13"]);
    assert_eq!(
        outline("a.ts", SCRIPT),
        [
            "A 1-4",
            "C 6-10",
            "C.m 7-8",
            "C.#p 9-9",
            "api.get 12-12",
            "api.put 13-13",
            "Old.run 15-15",
            "get(/users) 16-16",
            "hidden 18-18",
            "default 20-20"
        ]
    );
    assert_eq!(outline("a.go", GO), ["T 3-4", "T.M 6-6", "cmd 8-8"]);
    assert_eq!(outline("a.rs", RUST), ["S 2-3", "S.show 5-6"]);
    assert_eq!(
        outline("A.java", JAVA),
        ["A 1-7", "A.A 2-2", "A.m 3-4", "A.m 5-5", "A.E 6-6"]
    );
    assert_eq!(outline("a.vue", VUE), ["f 3-4", "wide 7-8"]);
}

fn mark(path: &str, text: &str) -> Result<String, Skipped> {
    insert::marked(&Source::new(path, text)).map(|(text, _)| text)
}

#[test]
fn marking_only_adds_whole_lines_and_is_done_once() {
    for (path, text) in [
        ("a.py", PYTHON),
        ("a.ts", SCRIPT),
        ("a.go", GO),
        ("a.rs", RUST),
        ("A.java", JAVA),
        ("a.vue", VUE),
        ("a.c", "int a;\n"),
        ("a.css", "a {}\n"),
    ] {
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            let once = mark(path, &text).unwrap();
            assert_eq!(
                once.split_inclusive('\n')
                    .filter(|line| !line.contains(SIGN))
                    .collect::<String>(),
                text
            );
            assert_eq!(
                once.matches('\r').count() > 0,
                once.matches('\r').count() == once.matches('\n').count()
            );
            assert!(damage(path, &once).is_empty(), "{once}");
            assert_eq!(mark(path, &once), Err(Skipped::HasMarkers));
        }
    }
}

#[test]
fn markers_go_around_decorators_and_below_what_must_come_first() {
    let text = "#!/bin/python\n# coding: utf-8\nclass A:\n    @property\n    def getX(self): pass\nclass B:\n    def getX(self): pass";
    assert_eq!(
        outline("my-mod.py", &mark("my-mod.py", text).unwrap()),
        [
            "MY_MOD 3-17",
            "MY_MOD_A 4-10",
            "MY_MOD_GETX 6-9",
            "MY_MOD_B 11-16",
            "MY_MOD_B_GETX 13-15"
        ]
    );
    assert!(
        mark("a.js", "/** @jsx h */\n\nlet a;\n")
            .unwrap()
            .starts_with("/** @jsx h */\n// ===")
    );
    assert!(
        mark("a.css", "@charset \"utf-8\";\na {}\n")
            .unwrap()
            .starts_with("@charset")
    );
}

#[test]
fn the_comments_at_the_top_of_a_file_stay_there() {
    for (path, top, rest) in [
        (
            "Package.swift",
            "// swift-tools-version:5.5\n",
            "import PackageDescription\n",
        ),
        (
            "a.swift",
            "#!/usr/bin/swift\n// swiftformat:disable all\n",
            "print(1)\n",
        ),
        (
            "a.c",
            "// SPDX-License-Identifier: MIT\n/*\n * A licence.\n */\n",
            "\nint a;\n",
        ),
        ("a.cs", "// <auto-generated/>\n", "class A {}\n"),
        (
            "a.dart",
            "// A licence.\n\n// @dart=2.9\n",
            "void main() {}\n",
        ),
        (
            "A.java",
            "///usr/bin/env jbang\n//DEPS a:b:1\n",
            "class A {}\n",
        ),
        (
            "a.go",
            "//go:build linux\n\n// Package a adds.\n",
            "package a\n",
        ),
        ("a.py", "# Databricks notebook source\n", "def f(): pass\n"),
        ("a.py", "\n# coding: latin-1\n", "def f(): pass\n"),
        (
            "a.js",
            "/**\n * @jest-environment jsdom\n */\n",
            "function f() {}\n",
        ),
        (
            "a.js",
            "#!/usr/bin/env node\n/* @flow */ let a;\n",
            "let b;\n",
        ),
        (
            "a.ts",
            "/// <reference lib=\"dom\" />\n",
            "// @ts-expect-error\nimport a from 'a';\n",
        ),
        ("a.js", "", "// eslint-disable-next-line no-var\nvar a;\n"),
        ("a.js", "", "/* prettier-ignore */\nfunction f() {}\n"),
        ("a.rs", "//! A crate.\n", "#![no_std]\n"),
        ("a.rs", "", "#![no_std]\n"),
        ("a.css", "---\ntitle: a\n---\n", "a {}\n"),
        ("a.css", "/*\nTheme Name: A\n*/\n", "a {}\n"),
    ] {
        let marked =
            mark(path, &format!("{top}{rest}")).unwrap_or_else(|why| panic!("{top}: {why:?}"));
        let below = marked
            .strip_prefix(top)
            .unwrap_or_else(|| panic!("{marked}"));
        assert!(
            below.lines().next().unwrap().contains(SIGN) && below.contains(rest),
            "{marked}"
        );
    }
}

#[test]
fn a_comment_below_the_header_goes_with_its_function() {
    let marked = mark("a.js", "// A licence.\n\n/** Adds. */\nfunction f() {}\n").unwrap();
    assert!(
        marked.starts_with("// A licence.\n// ===")
            && marked.contains("A_F_START ===\n/** Adds. */\nfunction")
    );
}

#[test]
fn the_comments_at_the_end_of_a_file_stay_there() {
    for (path, code, end) in [
        ("a.js", "function f() {}\n", "//# sourceMappingURL=a.js.map"),
        ("a.c", "int a; /* one\ntwo */\n", "/*\n * vim: ts=8\n */\n"),
    ] {
        let marked = mark(path, &format!("{code}{end}")).unwrap();
        assert!(
            marked.contains(code) && marked.ends_with(&format!("A_END ===\n{end}")),
            "{marked}"
        );
    }
}

#[test]
fn what_cannot_be_marked_safely_is_left_alone() {
    assert_eq!(mark("a.py", "def f(:\n"), Err(Skipped::DoesNotParse));
    assert_eq!(mark("a.json", "{}"), Err(Skipped::NoComments));
    assert_eq!(mark("a.py", "\n"), Err(Skipped::NoCode));
    assert_eq!(
        outline(
            "a.js",
            &mark("a.js", "function f() {} f();\nfunction g() {} /* a\nb */\n").unwrap()
        ),
        ["A 1-5"]
    );
}

#[test]
fn metadata_is_read_as_people_save_it() {
    let parse = |text: &str| {
        meta::parse(&Source::from_bytes("m.json", text.as_bytes()))
            .map_err(|error| error.to_string())
    };
    let clean = parse(r#"{"A": {"intent": "x", "aliases": ["y"]}}"#);
    assert_eq!(clean.as_ref().unwrap()["A"].aliases, ["y"]);
    assert_eq!(
        parse(
            "\u{feff}{\r\n\"A\": {\"intent\": \"x\", \"aliases\": \"y\", \"warning\": null, \"_source\": 1},\r\n}"
        ),
        clean
    );
    assert_eq!(
        parse("{\n\"A\": {\"intent\": 3}}").unwrap_err(),
        "m.json:2: the `intent` of A is not text"
    );
    assert!(
        parse("{\n\"A\" 1}")
            .unwrap_err()
            .starts_with("m.json:2: this is not JSON")
    );
}
