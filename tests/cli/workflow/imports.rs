//! The imports that a replacement needs, and those that it leaves unused.

use super::*;

const CLOCK_TS: (&str, &str) = (
    "src/lib/clock.ts",
    "export const now = () => 1;\nexport const zone = 1;\n",
);
const OLD_TS: (&str, &str) = (
    "src/old.ts",
    "export default 1;\nexport const old = () => 1;\nexport const kept = 1;\n",
);
const TO_NOW: [&str; 3] = [r"--re=\bold\(", "--rewrite=now(", "--class=AL-11"];

/// The file's imports go from `before` to `after`, and `old()` in its body becomes `now()`.
#[track_caller]
fn assert_imports(path: &str, others: &[(&str, &str)], [before, after]: [&str; 2], body: &str) {
    let text = format!("{before}{body}");
    assert_fixes(
        &[&[(path, text.as_str())], others].concat(),
        &TO_NOW,
        &format!("{after}{}", body.replace("old(", "now(")),
    );
}

#[test]
fn a_script_gets_an_import_in_its_own_style() {
    let cases = [
        [
            "import { old } from '../old';\n",
            "import { now } from '../lib/clock';\n",
        ],
        [
            "import {old} from \"../old.js\"\n",
            "import {now} from \"../lib/clock.js\"\n",
        ],
        [
            "import { old } from '@/old';\n",
            "import { now } from '@/lib/clock';\n",
        ],
        [
            "import { zone } from '../lib/clock';\nimport { old, kept } from '../old';\n",
            "import { now, zone } from '../lib/clock';\nimport { kept } from '../old';\n",
        ],
        [
            "import first, { old } from '../old';\n",
            "import { now } from '../lib/clock';\nimport first from '../old';\n",
        ],
        [
            "import {\n  kept,\n  old,\n} from '../old';\n",
            "import { now } from '../lib/clock';\nimport {\n  kept,\n} from '../old';\n",
        ],
        [
            "'use client';\r\nimport { old } from '../old'; // legacy\r\n",
            "'use client';\r\nimport { now } from '../lib/clock';\r\n",
        ],
    ];
    let config = (
        "tsconfig.json",
        r#"{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}"#,
    );
    for case in cases {
        let body = if case[0].contains('\r') {
            "\r\nexport const a = old();\r\n"
        } else {
            "\nexport const a = old();\n"
        };
        assert_imports("src/page/a.ts", &[CLOCK_TS, OLD_TS, config], case, body);
    }
}

#[test]
fn a_first_import_goes_below_the_header_and_above_a_doc_comment() {
    let case = [
        "// Licence.\n\n",
        "// Licence.\n\nimport { now } from \"./lib/clock\";\n\n",
    ];
    assert_imports(
        "src/a.ts",
        &[CLOCK_TS],
        case,
        "/** The time. */\nexport const a = old();\n",
    );
}

#[test]
fn an_import_that_is_still_used_stays() {
    let case = [
        "import { old } from './old';\n",
        "import { now } from './lib/clock';\nimport { old } from './old';\n",
    ];
    assert_imports(
        "src/a.ts",
        &[CLOCK_TS, OLD_TS],
        case,
        "export const a = [old(), old];\n",
    );
}

#[test]
fn other_files_show_how_a_name_is_imported() {
    let barrel = ("src/lib/index.ts", "export * from './clock';\n");
    let other = ("src/b.ts", "import { now } from './lib';\n");
    let case = [
        "import { old } from '../old';\n",
        "import { now } from '../lib';\n",
    ];
    assert_imports(
        "src/page/a.ts",
        &[CLOCK_TS, OLD_TS, barrel, other],
        case,
        "export const a = old();\n",
    );
}

#[test]
fn commonjs_and_components_get_theirs() {
    let clock = (
        "src/clock.js",
        "function now() {}\nmodule.exports = { now };\n",
    );
    let case = [
        "const { old } = require('./old');\n",
        "const { now } = require('./clock');\n",
    ];
    assert_imports(
        "src/a.js",
        &[clock, ("src/old.js", "exports.old = 1;\n")],
        case,
        "old();\n",
    );
    let page = "<script setup>\nimport Card from './Card.vue'\n</script>\n<template>\n  <Card><button>Go</button></Card>\n</template>\n";
    let files = [
        ("src/A.vue", page),
        ("src/Card.vue", "<template><p /></template>\n"),
        ("src/Key.vue", "<template><button /></template>\n"),
    ];
    let expected = page
        .replace("button", "Key")
        .replace("vue'\n", "vue'\nimport Key from './Key.vue'\n");
    assert_fixes(
        &files,
        &[
            "--re=<button",
            "--rewrite=<Key",
            "--shared=src/Key.vue",
            "--class=AL-12",
        ],
        &expected,
    );
}

#[test]
fn two_homes_for_a_name_are_not_guessed_between() {
    let files = [
        ("src/a.ts", "export const a = old();\n"),
        CLOCK_TS,
        ("src/time.ts", CLOCK_TS.1),
    ];
    let repo = Repo::styled(&files).with_row(&[&TO_NOW[..], &["--in=src"]].concat());
    repo.step("fix")
        .assert_exits(1)
        .assert_says("src/lib/clock.ts")
        .assert_says("src/time.ts");
    repo.step("record")
        .assert_exits(1)
        .assert_says("nothing imports or defines `now`");
    let expected = "import { now } from \"./time\";\n\nexport const a = now();\n";
    assert_fixes(
        &files,
        &[&TO_NOW[..], &["--shared=src/time.ts"]].concat(),
        expected,
    );
    assert_fixes(
        &files,
        &[&TO_NOW[..], &["--import=import { now } from './time'"]].concat(),
        expected,
    );
}

#[test]
fn python() {
    let others = [
        ("shop/__init__.py", ""),
        ("shop/clock.py", "def now():\n    return 1\n"),
        ("shop/old.py", "def old(): ...\nkept = 1\n"),
    ];
    let cases = [
        [
            "import os\n\nfrom shop.old import old\n",
            "import os\n\nfrom shop.clock import now\n",
        ],
        [
            "from .old import (\n    kept,\n    old,\n)\n",
            "from .clock import now\nfrom .old import (\n    kept,\n)\n",
        ],
        [
            "\"\"\"Doc.\"\"\"\n",
            "\"\"\"Doc.\"\"\"\n\nfrom shop.clock import now\n",
        ],
    ];
    for case in cases {
        assert_imports(
            "shop/a.py",
            &others,
            case,
            "\n\ndef a():\n    return old()\n",
        );
    }
    let code = "from datetime import datetime\nimport os\n\nx = datetime.utcnow(), os.sep\n";
    let files = [&[("shop/a.py", code)], &others[..]].concat();
    let expected = "import os\n\nfrom shop import clock\n\nx = clock.now(), os.sep\n";
    assert_fixes(
        &files,
        &[
            r"--re=datetime\.utcnow\(",
            "--rewrite=clock.now(",
            "--class=AL-11",
        ],
        expected,
    );
    let expected = "import os\nimport time\n\nx = time.time(), os.sep\n";
    assert_fixes(
        &files,
        &[
            r"--re=datetime\.utcnow\(",
            "--rewrite=time.time(",
            "--class=AL-11",
        ],
        expected,
    );
}

#[test]
fn go() {
    let others = [
        ("go.mod", "module example.com/shop\n"),
        (
            "disk/disk.go",
            "package disk\n\nfunc ReadFile(p string) {}\n",
        ),
    ];
    let code = "package a\n\nimport (\n\t\"fmt\"\n\t\"io/ioutil\"\n\t\"time\"\n)\n\nfunc A() {\n\tioutil.ReadFile(fmt.Sprint(time.Now()))\n}\n";
    let files = [&[("a/a.go", code)], &others[..]].concat();
    let standard = code.replace("io/ioutil", "os").replace("ioutil", "os");
    assert_fixes(
        &files,
        &[r"--re=ioutil\.", "--rewrite=os.", "--class=AL-22"],
        &standard,
    );
    let own = code
        .replace("\t\"io/ioutil\"\n", "")
        .replace("\"time\"\n", "\"time\"\n\n\t\"example.com/shop/disk\"\n")
        .replace("ioutil", "disk");
    assert_fixes(
        &files,
        &[r"--re=ioutil\.", "--rewrite=disk.", "--class=AL-11"],
        &own,
    );
}

#[test]
fn rust() {
    let others = [
        ("Cargo.toml", "[package]\nname = \"shop\"\n"),
        ("src/lib.rs", "mod a;\nmod clock;\nmod old;\n"),
        ("src/clock.rs", "pub fn now() {}\npub struct Zone;\n"),
        ("src/old.rs", "pub fn old() {}\npub struct Kept;\n"),
    ];
    let cases = [
        [
            "use std::fmt;\n\nuse crate::old::old;\n",
            "use std::fmt;\n\nuse crate::clock::now;\n",
        ],
        [
            "use crate::clock::Zone;\nuse crate::old::{Kept, old};\n",
            "use crate::clock::{Zone, now};\nuse crate::old::Kept;\n",
        ],
    ];
    for case in cases {
        assert_imports("src/a.rs", &others, case, "\npub fn a() {\n    old();\n}\n");
    }
}

#[test]
fn java() {
    let clock = (
        "src/com/shop/time/Clock.java",
        "package com.shop.time;\n\npublic class Clock {\n  public static long now() { return 1; }\n}\n",
    );
    let code = "package com.shop;\n\nimport java.time.Instant;\nimport java.util.List;\n\nclass A {\n  Object a = List.of(Instant.now());\n}\n";
    let expected = code
        .replace("java.time.Instant", "com.shop.time.Clock")
        .replace("Instant", "Clock");
    assert_fixes(
        &[("src/com/shop/A.java", code), clock],
        &[r"--re=Instant\.now", "--rewrite=Clock.now", "--class=AL-11"],
        &expected,
    );
}

#[test]
fn a_name_gets_its_import_where_the_file_might_bind_it_unseen() {
    let code = "package a;\n\nimport java.util.Objects;\n\nclass A extends B {\n  Object a = Objects.requireNonNull(1);\n}\n";
    let expected = code.replace("= Objects.", "= ").replace(
        "java.util.Objects",
        "static java.util.Objects.requireNonNull",
    );
    let import = "--import=import static java.util.Objects.requireNonNull";
    assert_fixes(
        &[("a/A.java", code)],
        &[
            r"--re=Objects\.(req\w+)\(",
            "--rewrite=$1(",
            import,
            "--class=AL-32",
        ],
        &expected,
    );
    let case = [
        "from os import sep\nfrom os import walk\n",
        "from os import sep\nfrom os import walk\n\nfrom clock import now\n",
    ];
    assert_imports(
        "a.py",
        &[("clock.py", "def now(): ...\n")],
        case,
        "\nexec(old())\n",
    );
}

#[test]
fn a_file_with_a_line_for_each_name_gets_one_more() {
    let case = [
        "from clock import a\nfrom clock import b\n",
        "from clock import a\nfrom clock import b\nfrom clock import now\n",
    ];
    assert_imports(
        "a.py",
        &[("clock.py", "a = 1\nb = 2\ndef now(): ...\n")],
        case,
        "\nold()\n",
    );
}

#[test]
fn an_import_that_does_not_reach_the_site_is_left_to_a_person() {
    let cases = [
        ("a.py", "def a():\n    from clock import now\n\nold()\n", 1),
        (
            "a.py",
            "if TYPE_CHECKING:\n    from clock import now\n\nold()\n",
            1,
        ),
        (
            "a.py",
            "def a():\n    from clock import now\n    old()\n",
            0,
        ),
        (
            "a.rs",
            "use clock::now;\n\nmod inner {\n    fn a() { old(); }\n}\n",
            1,
        ),
        (
            "a.rs",
            "use clock::now;\n\nmod inner {\n    use super::*;\n    fn a() { old(); }\n}\n",
            0,
        ),
    ];
    for (path, text, code) in cases {
        let repo = Repo::styled(&[(path, text)]).with_row(&[&TO_NOW[..], &["--in=."]].concat());
        assert_eq!(
            repo.step("fix")
                .assert_exits(code)
                .stdout
                .contains("does not reach"),
            code == 1,
            "{text}"
        );
    }
}

#[test]
fn a_name_comes_through_the_index_that_passes_it_on() {
    let index = (
        "src/ui/index.ts",
        "export { Badge } from './Badge';\nexport { Button } from './Button';\n",
    );
    let badge = ("src/ui/Badge.tsx", "export const Badge = () => <i />;\n");
    let button = (
        "src/ui/Button.tsx",
        "export const Button = () => <button />;\n",
    );
    let code = "export const A = () => <button />;\n";
    let joined = "import { Badge } from './ui';\n\nexport const B = Badge;\n";
    let cases = [
        (
            "src/A.tsx",
            "",
            "import { Button } from \"./ui\";\n\n".to_owned(),
        ),
        (
            "src/A.tsx",
            joined,
            joined.replace("Badge }", "Badge, Button }"),
        ),
        (
            "src/ui/A.tsx",
            "",
            "import { Button } from \"./Button\";\n\n".to_owned(),
        ),
    ];
    for (path, before, after) in cases {
        let files = [(path, &*format!("{before}{code}")), index, badge, button];
        let args = ["--re=<button", "--rewrite=<Button", "--class=AL-12"];
        assert_fixes(
            &files,
            &args,
            &(after + &code.replace("<button", "<Button")),
        );
    }
}
