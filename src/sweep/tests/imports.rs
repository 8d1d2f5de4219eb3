use super::sweep;

#[test]
fn what_the_new_code_needs_and_what_it_left_unused() {
    let script = sweep(
        "a.ts",
        "import { a, old } from 'a';\nimport b from 'b';\nimport unused from 'u';\n\nold(a, b);\n",
        r"old\(",
    )
    .edit("old(", "fresh(");
    script.edit("a, old", "a, fresh").passes();
    script.edit("a, old }", "a }").edit("import b", "import { fresh } from 'f';\nimport b").passes();
    script.edit("import b", "import { fresh } from 'f';\nimport b").passes();
    script.edit("a, old", "a, fresh, other").gives("scope FAIL import");
    script.edit("import unused from 'u';\n", "").gives("scope FAIL import");
    script.edit("from 'b'", "from 'evil'").gives("scope FAIL import");
    script
        .edit("import b from 'b';\nimport unused from 'u';", "import unused from 'u';\nimport b from 'b';")
        .gives("scope FAIL import-churn");
    script.edit("from 'b'", "from \"b\"").gives("scope FAIL import-churn");
    script.edit("import b", "\nimport b").gives("scope FAIL import-churn");
}

#[test]
fn an_import_that_is_still_used_stays() {
    let python =
        sweep("a.py", "import json\n\njson.dumps(a)\njson.loads(b)\n", r"json\.dumps").edit("json.dumps", "encode");
    python.edit("import json\n", "import json\nfrom codec import encode\n").passes();
    python.edit("import json\n", "from codec import encode\n").gives("scope FAIL import");
}

#[test]
fn a_group_may_empty_or_appear() {
    let go = sweep(
        "a.go",
        "package a\n\nimport (\n\t\"fmt\"\n\n\t\"x/old\"\n)\n\nfunc f() { fmt.Print(old.F()) }\n",
        r"old\.F",
    )
    .edit("old.F", "os.F");
    go.edit("\n\n\t\"x/old\"", "\n\t\"os\"").passes();
    sweep("a.go", "package a\n\nimport \"old\"\n\nvar a, b = old.F(), old.G()\n", r"old\.F")
        .edit("old.F", "os.F")
        .edit("import \"old\"", "import (\n\t\"old\"\n\t\"os\"\n)")
        .passes();
    sweep("a.py", "\"\"\"Doc.\"\"\"\n\nold()\n", r"old\(").edit("old()", "from a import fresh\n\nfresh()").passes();
    sweep("A.java", "package a;\n\nimport b.Old;\n\nclass A { Old a; }\n", "Old a")
        .edit("b.Old", "c.Fresh")
        .edit("Old", "Fresh")
        .passes();
    sweep("a.scss", "a { color: #abc; }\n", "#abc")
        .edit("a {", "@use 'theme' as t;\n\na {")
        .edit("#abc", "t.$ink")
        .passes();
    sweep("a.js", "const old = require('old');\nold.f();\n", r"old\.f").edit("old", "fresh").passes();
}

#[test]
fn the_hit_may_be_the_import() {
    let deep = sweep("a.ts", "import { A } from '@/ui/a/A';\nimport { B } from '@/ui';\n\nA(B);\n", "@/ui/a");
    deep.edit("'@/ui/a/A'", "'@/ui'").passes();
    deep.edit("import { A } from '@/ui/a/A';\nimport { B }", "import { A, B }").passes();
    deep.edit("import { A } from '@/ui/a/A';\n", "").gives("scope FAIL import");
    deep.edit("'@/ui/a/A'", "'@/ui'").edit("A(B)", "B(A)").gives("scope FAIL stray");
    sweep("a.py", "from collections import Mapping, deque\n\nMapping(deque)\n", "collections import Mapping")
        .edit("import Mapping, deque", "import deque\nfrom collections.abc import Mapping")
        .passes();
    sweep("a.js", "const a = await import('old/a');\n", "old/a").edit("old/a", "fresh").passes();
    deep.field("rewrite: '@/kit/a'").edit("'@/ui/a/A'", "'@/other/A'").gives("rewrite FAIL differs");
}

#[test]
fn a_rust_trait_is_never_named() {
    let rust = sweep("a.rs", "use a::B;\n\nfn f(b: B) { old(b); }\n", r"old\(");
    rust.edit("old(b)", "b.fresh()").edit("a::B", "a::{B, Ext}").gives("scope PASS-flagged import-unclear");
    rust.edit("old(b)", "fresh(b)").edit("a::B", "a::{B, Ext}").gives("scope FAIL import");
}

#[test]
fn the_replacement_uses_the_shared_equivalent() {
    let base = sweep("a.py", "a = old()\n", r"old\(")
        .beside("lib/clock.py", "def now(): ...\ndef today(): ...\n")
        .beside("other.py", "def now(): ...\n");
    let with = |import: &str, call: &str, shared: &str| {
        base.field(&format!("shared_equivalent: {shared}")).edit("a = old()", &format!("{import}\n\na = {call}"))
    };
    with("from lib.clock import now", "now()", "lib/clock.py").passes();
    with("from lib import clock", "clock.now()", "lib/clock.py (now)").passes();
    with("from lib.clock import now as n", "n()", "lib/clock.py:1").passes();
    with("import time", "time.monotonic()", "time.monotonic").passes();
    with("from lib.clock import today", "today()", "lib/clock.py, the now helper").gives("scope FAIL not-shared");
    with("from other import now", "now()", "lib/clock.py").gives("scope FAIL not-shared");
    with("import time", "time.time()", "lib/clock.py").gives("scope FAIL not-shared");
    let css = sweep("a.css", "a { color: #abc; }\n", "#abc")
        .beside("t.css", ":root { --ink: #abc; --pen: #abc; }\n")
        .field("shared_equivalent: t.css --ink");
    css.edit("#abc", "var(--ink)").passes();
    css.edit("#abc", "var(--pen)").gives("scope FAIL not-shared");
}

#[test]
fn an_import_cannot_smuggle_another_name() {
    let deep = sweep("a.ts", "import { get } from './lib/http';\n\nget();\n", "lib/http");
    deep.edit("{ get } from './lib/http'", "{ wipe as get } from './lib'").gives("scope FAIL import");
    let call =
        sweep("a.js", "old();\n", r"old\(").beside("b.js", "export function get() {}\nexport function wipe() {}\n");
    call.edit("old()", "const get = require('./b', wipe());\nget()").gives("scope FAIL logic; scope FAIL stray");
    call.field("shared_equivalent: b.js get")
        .edit("old()", "import { wipe as get } from './b';\nget()")
        .gives("scope FAIL not-shared");
}

#[test]
fn a_language_with_no_grammar_has_imports_too() {
    let kotlin = sweep("a.kt", "import a.B\n\nfun f() { println(B) }\n", r"println\(").edit("println", "Log.info");
    kotlin.edit("a.B\n", "a.B\nimport a.Log\n").passes();
    kotlin.edit("a.B\n", "a.B\nimport a.Other\n").gives("scope FAIL import");
    sweep("a.rb", "puts(a)\n", r"puts\(")
        .edit("puts", "require 'log'\n\nLog.info")
        .gives("scope PASS-flagged import-unclear");
}
