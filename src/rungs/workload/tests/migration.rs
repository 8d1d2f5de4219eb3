use super::{Work, work};

fn migration(files: &[(&str, &str)]) -> Work {
    work("wp.interface-migration", files)
}

/// A file with `@` where its definitions go, one definition of `Old`, and another file that uses it.
const LANGUAGES: [(&str, &str, &str, &str, &str); 9] = [
    ("time.py", "@", "def Old(minute):\n    return minute // 60\n", "b.py", "from time_ import Old\nOld(1)\n"),
    (
        "time.py",
        "class Clock:\n    x = 1\n@",
        "    def Old(self, minute):\n        return minute // 60\n",
        "b.py",
        "from time_ import Clock\nClock().Old(1)\n",
    ),
    (
        "time.ts",
        "export {};\n@",
        "export function Old(minute: number) { return minute / 60; }\n",
        "b.ts",
        "import * as t from './time_';\nt.Old(1);\n",
    ),
    (
        "time.ts",
        "export {};\n@",
        "const Old = (minute: number) => minute / 60;\nexport { Old };\n",
        "b.ts",
        "import { Old } from './time_';\n",
    ),
    (
        "time.js",
        "exports.a = 1;\n@",
        "exports.Old = (minute) => minute / 60;\n",
        "b.js",
        "const { Old } = require('./time_');\n",
    ),
    (
        "time.go",
        "package a\n@",
        "func Old(minute int) int { return minute / 60 }\n",
        "b.go",
        "package a\nvar b = Old(1)\n",
    ),
    (
        "src/time.rs",
        "@",
        "pub fn Old(minute: u8) -> u8 { minute / 60 }\n",
        "src/lib.rs",
        "pub mod time_;\nfn b() { crate::time_::Old(1); }\n",
    ),
    (
        "time.java",
        "public class Clock {\n@}\n",
        "public int Old(int minute) { return minute / 60; }\n",
        "B.java",
        "class B { int b = new Clock().Old(1); }\n",
    ),
    ("time.kt", "@", "fun Old(minute: Int) = minute / 60\n", "b.kt", "val b = Old(1)\n"),
];

#[test]
fn a_name_is_added_then_taken_up_then_removed() {
    for (path, frame, old, user, using) in LANGUAGES {
        let (path, new) = (path.replace("time", "time_"), old.replace("Old", "Fresh"));
        let with = |definitions: &[&str]| frame.replace('@', &definitions.concat());
        let project = |definitions: &[&str]| {
            migration(&[
                (&path, &with(definitions)),
                (user, using),
                ("go.mod", "module a\n"),
                ("Cargo.toml", "[package]\nname = 'a'\n"),
            ])
        };
        project(&[old]).write(&path, &with(&[old, &new])).passes();
        project(&[old]).write(&path, &with(&[&new])).edit(user, "Old", "Fresh").gives("FAIL no-overlap");
        let contracted = project(&[old, &new]).write(&path, &with(&[&new]));
        contracted.gives("FAIL still-used");
        contracted.edit(user, "Old", "Fresh").passes();
    }
}

#[test]
fn a_private_name_may_change_at_once() {
    let files = [
        ("a.py", "def _old(a):\n    return a\n"),
        ("a.ts", "function old(a) { return a; }\nclass A { old() {} }\nexport default function older() {}\n"),
        ("a.go", "package a\nfunc old(a int) int { return a }\n"),
        ("a.rs", "pub(crate) fn old(a: u8) -> u8 { a }\n"),
        ("A.java", "public class A { int old(int a) { return a; } }\n"),
        ("tests/test_a.py", "def test_old():\n    assert 1\n"),
    ];
    for (path, text) in files {
        migration(&[(path, text)]).edit(path, "old", "fresh").passes();
    }
}

const CLOCK: &str = "def clock(minute):\n    return f'{minute // 60}h'\n";

#[test]
fn an_alias_or_a_re_export_keeps_a_name() {
    let python = migration(&[("a.py", &format!("X = 1\n{CLOCK}"))]);
    python.edit("a.py", "def clock", "def show").edit("a.py", "h'\n", "h'\nclock = show\n").passes();
    let moved = python.edit("a.py", CLOCK, "").write("b.py", CLOCK);
    moved.gives("FAIL no-overlap");
    moved.edit("a.py", "X", "from b import clock\nX").passes();
    let script = migration(&[("a.ts", "export const old = 1;\n"), ("index.ts", "export { old } from './a';\n")]);
    script.write("a.ts", "export const fresh = 1;\nexport { fresh as old };\n").passes();
    script.delete("a.ts").write("b.ts", "export const old = 1;\n").edit("index.ts", "./a", "./b").passes();
    let go = "package a\nfunc Old() {}\n";
    migration(&[("a.go", go)]).write("a.go", "package a\n").write("b.go", go).passes();
}

#[test]
fn a_successor_is_known_by_its_body_its_name_or_its_callers() {
    let base = migration(&[("a.py", &format!("{CLOCK}\n\nX = 1\n")), ("c.py", "import a\nprint(a.X)\n")])
        .edit("a.py", CLOCK, "");
    let other = "def stamp(at, zone):\n    return zone.render(at)\n";
    base.write("b.py", other).passes();
    base.write("b.py", &CLOCK.replace("clock", "stamp")).gives("FAIL no-overlap");
    base.edit("a.py", "1\n", &format!("1\n{}", other.replace("stamp", "clock_in"))).gives("FAIL no-overlap");
    let in_place = base.edit("a.py", "\n\nX", &format!("{other}\n\nX"));
    in_place.gives("PASS-flagged no-overlap");
    in_place.beside("c.py", "import a\nprint(a.clock(1))\n").edit("c.py", "clock", "stamp").gives("FAIL no-overlap");
}

#[test]
fn only_a_real_use_keeps_a_name_alive() {
    let removed = migration(&[("a.py", &format!("X = 1\n{CLOCK}"))]).edit("a.py", CLOCK, "");
    for harmless in [
        "# clock\nprint('clock')\n",
        "from time import clock\nclock()\n",
        "def f(clock):\n    return clock\n",
        "b.clock()\n",
    ] {
        removed.beside("b.py", harmless).beside("a.md", "clock").passes();
    }
    for using in ["import a\na.clock(1)\n", "from a import *\nclock(1)\n", "from a import clock as c\n"] {
        removed.beside("tests/test_b.py", using).gives("FAIL still-used");
    }
    removed.edit("a.py", "X = 1", "X = clock(1)").gives("FAIL still-used");
    removed.delete("a.py").beside("b.py", "from .a import clock\n").gives("FAIL still-used");
}

#[test]
fn a_test_that_is_named_after_a_method_does_not_excuse_its_callers() {
    let method = "public static int twice(int x) { return x * 2; }";
    let files = [
        ("Calc.java", &*format!("public class Calc {{ {method} }}\n")),
        ("Use.java", "class Use { int go() { return Calc.twice(2); } }\n"),
        ("CalcTest.java", "class CalcTest { @Test void twice() {} }\n"),
    ];
    migration(&files).edit("Calc.java", method, "").gives("FAIL still-used");
}
