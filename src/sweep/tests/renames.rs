use super::{Sweep, sweep};

/// A row that renames `old` to `fresh`, and cites the lines that `detector` hits.
fn rename(path: &str, text: &str, detector: &str) -> Sweep {
    sweep(path, text, detector).field("closure_verb: rename").field("rename: old->fresh")
}

#[test]
fn every_reference_in_scope_listed_or_not() {
    let python = rename(
        "a.py",
        "__all__ = ['old']\n\ndef old(a):\n    \"\"\"See old.\"\"\"\n    return old_one(a)  # old\n",
        "def old",
    );
    let done = python.edit("'old'", "'fresh'").edit("def old", "def fresh");
    done.passes();
    done.edit("See old", "See fresh").edit("# old", "# fresh").passes();
    done.edit("old_one", "fresh_one").gives("scope FAIL stray");
    done.edit("# old", "# fresh one").gives("scope FAIL stray");
    python.edit("def old", "def fresh").gives("scope FAIL missed");
    done.beside("b.py", "import a\n\na.old(1)\n").gives("scope FAIL missed");
    done.beside("b.py", "from a import old\n").gives("scope FAIL missed");
    done.beside("b.md", "Call `old` first.\n").edit_in("b.md", "old", "fresh").passes();
    done.beside("b.py", "# Call old first.\nb = 1\n").edit_in("b.py", "old", "fresh").passes();
}

#[test]
fn a_namesake_is_no_reference() {
    let done = rename("a.py", "def old(): ...\n", "def old").edit("old", "fresh");
    done.beside("b.py", "import os\n\nos.old()\n").passes();
    done.beside("b.py", "def f(old):\n    return old\n").passes();
    done.beside("b.py", "b.old = 1\n").gives("scope PASS-flagged namesake");
    rename("a.py", "class A:\n    def old(self): ...\n\nb.old()\n", "def old")
        .edit("def old", "def fresh")
        .gives("scope FAIL missed");
    rename("a.py", "def f(old):\n    return old\n", r"f\(old").edit("f(old", "f(fresh").gives("scope FAIL missed");
    rename("a.rs", "fn old() {}\nfn f() { assert!(old()); }\n", "fn old")
        .edit("fn old", "fn fresh")
        .gives("scope FAIL missed");
}

#[test]
fn the_formatter_and_shorthands_follow() {
    let script = rename("a.ts", "import { b, old } from './b';\n\nf({ old }, old.c);\n", "old(?= } from)")
        .beside("b.ts", "export const b = 1, old = 2;\n");
    script
        .edit_in("b.ts", "old", "fresh")
        .edit("b, old", "fresh, b")
        .edit("({ old }, old.c)", "(\n  { old: fresh },\n  fresh.c,\n)")
        .passes();
    rename("a.rs", "/// Calls old and\n/// more.\nfn old() { println!(\"{old}\"); }\n", "fn old")
        .edit("old and\n/// more", "old\n/// and more")
        .edit("old", "fresh")
        .passes();
    rename("a.go", "package a\n\ntype T struct {\n\told int\n\tb   int\n}\n", "old")
        .edit("old", "fresh")
        .edit("b   int", "b     int")
        .passes();
}

#[test]
fn a_name_that_other_programs_see_is_flagged() {
    rename("a.rs", "#[derive(Serialize)]\nstruct A {\n    old: u8,\n}\n", "old")
        .edit("old", "fresh")
        .gives("scope PASS-flagged serialised");
    rename("a.rs", "struct A {\n    old: u8,\n}\n", "old").edit("old", "fresh").passes();
    rename("a.js", "const old = process.env.old;\n", "old").edit("old", "fresh").gives("scope PASS-flagged serialised");
    rename("a.py", "old = os.environ['old']\n", "old").edit("old", "fresh").gives("scope PASS-flagged serialised");
    rename("a.py", "old = 1\nprint('too old now')\n", "old =").edit("old", "fresh").gives("scope FAIL message");
}

#[test]
fn several_pairs_and_qualified_names() {
    let go = sweep("a.go", "package a\n\nimport \"io/ioutil\"\n\nvar a, b = ioutil.ReadAll, Old\n", "ReadAll|Old")
        .field("rename: [ioutil.ReadAll -> io.Slurp, Old->New]");
    go.edit("io/ioutil", "io").edit("ioutil.ReadAll", "io.Slurp").edit("Old", "New").passes();
    sweep("a.css", "a { --old: 1; top: var(--old); left: var(--old-x); }\n", r"--old(?!-)")
        .field("rename: --old->--new")
        .edit("--old:", "--new:")
        .edit("--old)", "--new)")
        .passes();
}

#[test]
fn a_file_moves_and_its_importers_follow() {
    let base = sweep("src/a.ts", "import { b } from './Old';\n\nb();\n", "Old")
        .beside("src/Old.ts", "import c from './c';\n\nexport const b = () => c;\nexport const d = 1;\n")
        .beside("src/c.ts", "export default 1;\n");
    let moved = |row: &Sweep, to: &str| {
        let mut moved = row.edit("./Old", "./lib/fresh");
        let text = moved.trial.head.remove("src/Old.ts").unwrap();
        moved.trial.head.insert(to.into(), text.replace("./c", "../c"));
        moved
    };
    let row = base.field("rename: src/Old.ts->src/lib/fresh.ts");
    moved(&row, "src/lib/fresh.ts").passes();
    moved(&row, "src/lib/fresh.ts").edit_in("src/lib/fresh.ts", "d = 1", "d = 2").gives("scope FAIL stray");
    assert_eq!(
        moved(&row, "src/lib/other.ts").trial.judge().unwrap().verdict_for("scope"),
        Some(crate::finding::Verdict::Fail)
    );
    let mut rust = sweep("src/lib.rs", "mod old;\n\nuse old::A;\n\nfn f() -> A { old::g() }\n", "mod old")
        .beside("src/old.rs", "pub struct A;\n")
        .field("rename: src/old.rs->src/fresh.rs")
        .edit("old", "fresh");
    let text = rust.trial.head.remove("src/old.rs").unwrap();
    rust.trial.head.insert("src/fresh.rs".into(), text);
    rust.passes();
}

#[test]
fn only_a_name_is_renamed_and_not_onto_another() {
    sweep("a.py", "a = b and c\n", "and").field("rename: and->or").edit("and", "or").gives("scope FAIL stray");
    rename("a.py", "def f(old, fresh2):\n    return old / fresh\n", "old")
        .edit("old", "fresh")
        .gives("scope PASS-flagged collision");
    rename("a.rs", "fn f() {\n    let old = 1;\n    println!(\"{old}\");\n}\n", "let old")
        .edit("let old", "let fresh")
        .gives("scope FAIL missed");
}

#[test]
fn a_field_that_other_programs_see_is_flagged() {
    let go = |field: &str, rest: &str| format!("package a\ntype A struct {{\n\t{field}\n}}\n{rest}");
    let data = "@dataclass\nclass A:\n    Old: int\n";
    let cases = [
        ("a.go", go("Old int", "var b, _ = json.Marshal(A{})\n"), go("Old int", "")),
        ("a.go", go("Old int `validate:\"min=1\"`", ""), go("Old int `json:\"n\"`", "")),
        ("a.py", format!("{data}b = asdict(A(1))\n"), data.into()),
        ("a.ts", "const { Old } = process.env;\n".into(), "const { Old } = options;\n".into()),
        ("a.ts", "use(req.body.Old);\n".into(), "use(page.body.Old);\n".into()),
    ];
    for (path, seen, unseen) in cases {
        let renamed = |text: &str| sweep(path, text, "Old").field("rename: Old->Fresh").edit("Old", "Fresh");
        renamed(&seen).gives("scope PASS-flagged serialised");
        renamed(&unseen).passes();
    }
}
