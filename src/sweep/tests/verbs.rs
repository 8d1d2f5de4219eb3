use super::sweep;

#[test]
fn remove_takes_the_cited_code_and_no_more() {
    let text = "import dbg\n\ndef f(a):\n    dbg.log(\n        a,\n    )\n    dbg.keep(a, trace=True)\n    if a:\n        dbg.log(1)\n";
    let logs = sweep("a.py", text, r"dbg\.log")
        .field("closure_verb: remove")
        .edit("    dbg.log(\n        a,\n    )\n", "")
        .edit("dbg.log(1)", "pass");
    logs.passes();
    logs.edit("    dbg.keep(a, trace=True)\n", "").gives("scope FAIL stray");
    let argument = sweep("a.py", text, "trace=True").field("closure_verb: remove");
    argument.edit(", trace=True", "").passes();
    argument.edit("a, trace=True", "").gives("scope FAIL stray");
    sweep("a.tsx", "const a = <b old c=\"d\" />;\n", "old").field("closure_verb: remove").edit(" old", "").passes();
    sweep("a.js", "if (DEBUG) {\n  pay();\n}\nb();\n", "DEBUG")
        .field("closure_verb: remove")
        .edit("if (DEBUG) {\n  pay();\n}\n", "")
        .gives("scope FAIL deleted");
    sweep("a.js", "// Unused.\nfunction old() {\n  a();\n}\nb();\n", "function old")
        .field("closure_verb: remove")
        .edit("// Unused.\nfunction old() {\n  a();\n}\n", "")
        .passes();
    sweep("a.py", "from __future__ import division\n\na = 1\n", "__future__")
        .field("closure_verb: remove")
        .edit("from __future__ import division\n\n", "")
        .passes();
    sweep("a.py", "a = text_type(b)\n", r"text_type\(")
        .field("closure_verb: remove")
        .edit("text_type(b)", "b")
        .passes();
}

#[test]
fn cited_comments_go() {
    let comments = sweep("a.js", "// was: old\na();\n// Keep.\nb(); // was: older\n", "was:")
        .field("closure_verb: rename-comment-out")
        .edit("// was: old\n", "")
        .edit(" // was: older", "");
    comments.passes();
    comments.edit("// Keep.\n", "").gives("scope FAIL stray");
}

#[test]
fn a_copy_goes_only_if_it_is_one() {
    let copy = |body: &str| {
        let text =
            format!("// A copy.\nfunction tidy(raw: string) {{\n  return {body};\n}}\n\nexport const a = tidy('b');\n");
        let base = sweep("a.ts", &text, "function tidy")
            .field("closure_verb: dedupe")
            .beside("lib.ts", "export const clean = (text: string) => {\n  return text.trim() + \"!\";\n};\n");
        base.edit(text.split("\nexport").next().unwrap(), "import { clean } from './lib';\n")
    };
    copy("raw.trim() + '!'").edit("tidy", "clean").passes();
    copy("raw.trim() + '!'").edit("{ clean }", "{ clean as tidy }").passes();
    copy("raw.trimEnd() + '!'").edit("tidy", "clean").gives("scope FAIL diverged");
    copy("raw.trim() + '!'").edit("tidy", "clean").edit("'b'", "'c'").gives("scope FAIL stray");
    copy("raw.trim() + '!'").edit("tidy", "clean").edit("./lib", "lodash").gives("scope NOT RUN no-original");
    let go =
        sweep("a/a.go", "package a\n\nfunc tidy(s string) string { return s }\n\nvar b = tidy(\"c\")\n", "func tidy")
            .field("closure_verb: dedupe");
    let go = go
        .beside("go.mod", "module m\n")
        .beside("text/t.go", "package text\n\nfunc Tidy(s string) string { return s }\n");
    go.edit("func tidy(s string) string { return s }", "import \"m/text\"").edit("tidy(", "text.Tidy(").passes();
}

#[test]
fn a_definition_left_with_no_reference_may_go() {
    let text = "import re\n\n\n# Ours.\ndef _slug(a):\n    return re.sub(a)\n\n\ndef other():\n    return 1\n\n\nb = _slug(c)\n";
    let swapped = sweep("a.py", text, r"= _slug\(").edit("= _slug", "= slug");
    let orphan =
        swapped.edit("import re\n\n\n# Ours.\ndef _slug(a):\n    return re.sub(a)\n", "from text import slug\n");
    assert_eq!(orphan.trial.judge().unwrap().verdict_for("scope"), Some(crate::finding::Verdict::Pass));
    swapped.edit("def other():\n    return 1\n\n\n", "").gives("scope FAIL stray");
    assert_eq!(
        orphan.beside("b.py", "from a import _slug\n").trial.judge().unwrap().verdict_for("scope"),
        Some(crate::finding::Verdict::Fail)
    );
    sweep("a.py", "def f():\n    return old()\n\n\nb = 1\n", r"old\(")
        .edit("def f():\n    return old()\n\n\n", "")
        .gives("scope FAIL deleted");
}

#[test]
fn a_wrapper_moves_to_its_sole_caller() {
    let text = "def twice(n):\n    return n * 2\n\n\nb = twice(c)\n";
    let inlined = |text| {
        sweep("a.py", text, "def twice").field("closure_verb: inline").edit("def twice(n):\n    return n * 2\n\n\n", "")
    };
    inlined(text).edit("twice(c)", "c * 2").passes();
    inlined(text).edit("twice(c)", "c * 3").gives("scope FAIL inlined");
    inlined(&format!("{text}d = twice(e)\n")).edit("twice(c)", "c * 2").gives("scope FAIL callers");
}

#[test]
fn an_added_block_uses_the_cited_idiom() {
    let gate = |path, text, detector| {
        sweep(path, text, detector)
            .field("closure_verb: add-gate")
            .beside("auth.tsx", "export function Can() {}\nexport function can() {}\n")
    };
    let scope = |sweep: super::Sweep| sweep.trial.judge().unwrap().verdict_for("scope").unwrap().name();
    let jsx = gate("a.tsx", "function A() {\n  return <p>\n    <Drop />\n  </p>;\n}\n", "<Drop")
        .field("idiom_cited: auth.tsx:1");
    assert_eq!(
        scope(
            jsx.edit("<Drop />", "<Can do=\"drop\">\n      <Drop />\n    </Can>")
                .edit("function", "import { Can } from './auth';\n\nfunction")
        ),
        "PASS"
    );
    assert_eq!(scope(jsx.edit("<Drop />", "{isAdmin && <Drop />}")), "FAIL");
    let python = gate("a.py", "def f(a):\n    drop(a)\n    return a\n", r"drop\(").field("idiom_cited: auth.tsx:2");
    assert_eq!(scope(python.edit("    drop(a)", "    if can(a):\n        drop(a)")), "PASS");
    assert_eq!(scope(python.edit("    drop(a)", "    if not can(a):\n        raise Denied()\n    drop(a)")), "PASS");
    assert_eq!(scope(python.edit("def f", "@can('drop')\ndef f")), "PASS");
    assert_eq!(scope(python.edit("    drop(a)", "    can(a)\n    wipe.all = 1\n    drop(a)")), "FAIL");
    assert_eq!(scope(python.edit("    drop(a)", "    can(a)\n    drop(a)").edit("return a", "return 1")), "FAIL");
}

#[test]
fn a_definition_or_a_value_gets_a_home() {
    let function = "def slug(a):\n    return a.lower()\n";
    let mut moved = sweep("a.py", &format!("{function}\n\nb = slug(c)\n"), "def slug")
        .field("closure_verb: extract-to-shared")
        .edit(function, "from text import slug\n");
    moved.trial = moved.trial.write("text.py", "\"\"\"Text.\"\"\"\n\n\ndef slug(a):\n    return a.lower()\n");
    moved.passes();
    moved.edit_in("text.py", "lower", "upper").gives("scope FAIL diverged; scope FAIL stray");
    let magic = sweep("a.py", "def f():\n    return 86400\n", "86400")
        .field("closure_verb: inline-magic-to-named-const")
        .edit("86400", "DAY");
    magic.edit("def f", "DAY = 86400\n\n\ndef f").passes();
    magic.edit("def f", "DAY = 86400\nWEEK = 7\n\n\ndef f").gives("scope FAIL stray");
}

#[test]
fn a_bump_stays_within_its_major_version() {
    let bump = sweep("package.json", "{\n  \"a\": \"^1.2.0\"\n}\n", r"1\.2\.0")
        .field("closure_verb: bump-dep")
        .beside("yarn.lock", "a 1.2.0\n")
        .edit_in("yarn.lock", "2", "3");
    bump.edit("1.2.0", "1.3.0").passes();
    bump.edit("1.2.0", "2.0.0").gives("scope FAIL major");
}

#[test]
fn a_verb_limits_what_may_replace_a_hit() {
    let swapped =
        |verb: &str| sweep("a.py", "old(a)\n", r"old\(").field(&format!("closure_verb: {verb}")).edit("old", "fresh");
    for verb in ["remove", "rename-comment-out", "inline", "inline-magic-to-named-const", "add-gate", "parameterize"] {
        swapped(verb).gives("scope FAIL verb");
    }
    for verb in ["dedupe", "extract-to-shared", "rename"] {
        swapped(verb).gives("scope PASS-flagged verb");
    }
    swapped("bump-dep").gives("scope FAIL major");
    swapped("escape").beside("b.py", "def fresh(a): ...\n").field("idiom_cited: b.py:1").passes();
}

#[test]
fn a_gate_that_does_more_than_guard_is_flagged() {
    let gate = sweep("a.js", "function f(u) {\n  drop(u);\n}\n", r"^  drop\(").field("closure_verb: add-gate");
    let gate = gate.beside("b.js", "function can() {}\n").field("idiom_cited: b.js:1");
    gate.edit("drop(u)", "if (can(u)) drop(u)").passes();
    gate.edit("drop(u)", "if (can(u) || true) drop(u)").gives("scope PASS-flagged beyond-idiom");
    gate.edit("drop(u)", "if (can(u) && wipe()) drop(u)").gives("scope PASS-flagged beyond-idiom");
}
