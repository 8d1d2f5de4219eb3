use super::{OK, expect};
use crate::ladder::trial::Trial;

/// `base` under a row with these fields, whose evidence is the file at `path`.
fn sweep(base: &[(&str, &str)], path: &str, fields: &str) -> Trial {
    let ledger = format!("- id: A1\n  evidence: [{path}:1]\n  scope: ['**']\n  detector_re: OLD\n  {fields}\n");
    Trial { ledger: Some(ledger), ..Trial::new(base) }
}

/// Judges each case as the replacement of `OLD` in the first file of `base`.
#[track_caller]
fn replacements(base: &[(&str, &str)], cases: &[(&str, &str)]) {
    let trial = sweep(base, base[0].0, "closure_verb: replace-with-shared");
    for (code, expected) in cases {
        expect(&trial.clone().edit(base[0].0, "OLD", code).unwrap(), code, expected);
    }
}

#[test]
fn a_forgotten_import_fails() {
    let script = [
        ("a.tsx", "import { at as stamp } from 'x';\nconst g = (now) => now;\nfunction f({ zone }) { return OLD; }"),
        ("b.ts", "track();"),
        ("env.d.ts", "declare const BUILD: string;"),
    ];
    let cases = [
        ("stamp(zone, g, BUILD, track(), new URL(window.a), { key: 1 }, <div />, (n) => n.b)", OK),
        ("now()", "FAIL nothing imports or defines `now`"),
        ("at()", "`at`"),
        ("LIMIT", "`LIMIT`"),
        ("<Text />", "`Text`"),
    ];
    replacements(&script, &cases);
    let python = [("a.py", "from b import *\ndef f(zone):\n    return OLD"), ("b.py", "def stamp(): ...")];
    replacements(&python, &[("stamp(len(zone), tz=[n for n in zone])", OK), ("clock.now()", "`clock`")]);
    let go = [("a.go", "package a\nfunc f(n int) T { return OLD }"), ("b.go", "package a\nfunc stamp() {}")];
    replacements(&go, &[("stamp(len(n), T{Key: n})", OK), ("clock.Now()", "`clock`"), ("now()", "`now`")]);
    let rust = [("src/lib.rs", "mod b { pub fn stamp() {} }\nuse b::*;\nfn f(n: u8) { OLD }")];
    let cases = [("stamp(Some(n), |m| m, vec![n])", OK), ("now()", "`now`"), ("Clock::now()", "`Clock`")];
    replacements(&rust, &cases);
    let java = [("p/A.java", "package p;\nclass A { void f(int n) { OLD; } }"), ("p/B.java", "package p;\nclass B {}")];
    replacements(
        &java,
        &[("B.of(Math.abs(n), java.time.Instant.now())", OK), ("Clock.now()", "`Clock`"), ("now()", "`now`")],
    );
}

#[test]
fn a_prop_must_be_in_a_closed_type() {
    let kit = "interface Base { size?: number }\ninterface Props extends Base { tone: string; onPress(): void }\n\
        export function Button({ tone }: Props) {}\n\
        export const Chip: React.FC<Omit<Props, 'size'> & { round: true }> = () => null;\n\
        export const Field = forwardRef<Element, Pick<Props, 'tone'>>(() => null);\n\
        export const Link = (props: Props & React.ComponentProps<'a'>) => null;\n\
        export const Box = (props: { [key: string]: string }) => null;\n\
        export default memo(Button);";
    let base =
        [("a.tsx", "import Fast, { Button, Chip, Field, Link, Box } from './kit';\nconst a = OLD;"), ("kit.tsx", kit)];
    let cases = [
        ("<Button key='a' size={1} onPress={a} data-id='b' />", OK),
        ("<Link href='a'><Box any='b' /><Chip round /><Button.Icon name='c' /></Link>", OK),
        ("<Button variant='a' />", "FAIL `Button` has no prop `variant`"),
        ("<Chip size={1} />", "`size`"),
        ("<Field onPress={a}>b</Field>", "`onPress`"),
        ("<Fast variant='a' />", "`variant`"),
    ];
    replacements(&base, &cases);
}

#[test]
fn a_sweep_uses_only_what_base_has() {
    let base = [("a.ts", "OLD;"), ("clock.ts", "export const day = 1;"), ("package.json", "{}")];
    let helper = |verb: &str| {
        let trial = sweep(&base, "a.ts", verb).write("clock.ts", "export const day = 1, now = 2;");
        trial.write("a.ts", "import { now } from './clock';\nnow;")
    };
    expect(
        &helper("closure_verb: replace-with-shared"),
        "a new helper",
        "FAIL `now` of clock.ts comes with this change",
    );
    expect(&helper("closure_verb: extract-to-shared"), "an extraction", OK);
    expect(&helper("closure_verb: inline-magic-to-named-const"), "a constant", OK);
    let package = sweep(&base, "a.ts", "").write("package.json", r#"{"dependencies": {"dates": "1"}}"#);
    expect(&package.write("a.ts", "import 'dates';"), "a new package", "the package `dates`");
    let guarded = sweep(&base, "a.ts", "").write("a.ts", "try { require('dates'); } catch {}");
    expect(&guarded, "a guarded import", "FAIL");
}

#[test]
fn a_renamed_name_leaves_no_user_behind() {
    let base = [
        ("clock.py", "def getNow(): ..."),
        ("a.py", "from clock import getNow"),
        ("b.py", "import clock\nclock.getNow()"),
    ];
    let rename = |trial: Trial, path: &str| trial.edit(path, "getNow", "now").unwrap();
    let most = rename(rename(sweep(&base, "clock.py", "rename: getNow->now"), "clock.py"), "a.py");
    expect(&most, "one user left", "FAIL the rename breaks this: clock.py does not export `getNow`");
    expect(&rename(most, "b.py"), "every user", OK);
    let package = [("a.go", "package a\nfunc getNow() {}"), ("b.go", "package a\nfunc f() { getNow() }")];
    expect(&rename(sweep(&package, "a.go", "rename: getNow->now"), "a.go"), "a sibling left", "`getNow`");
}

#[test]
fn a_moved_file_leaves_no_importer_behind() {
    let (module, user) = ("export const now = 1;", "import { now } from './Clock';");
    let mut most =
        sweep(&[("Clock.ts", module), ("a.ts", user), ("b.ts", user)], "Clock.ts", "rename: Clock.ts->time.ts");
    most.head.remove("Clock.ts");
    let most = most.write("time.ts", module).edit("a.ts", "Clock", "time").unwrap();
    expect(&most, "one importer left", "the rename breaks this");
    expect(&most.edit("b.ts", "Clock", "time").unwrap(), "every importer", OK);
}

#[test]
fn a_member_must_be_in_a_closed_object() {
    let kit = "export const tones = { warn: 'a', deep: { 'x-y': 1 }, pick() {} } as const;\nexport enum Kind { Box }\n\
               export const wide = { ...far, a: 1 }, keyed = { [far]: 1 }, late = { a: 1 }, joined = { a: 1 }, hub = { a: 1 };\n\
               late.b = 2;\nObject.assign(joined, far);";
    let script = [
        ("a.ts", "import { tones, wide, keyed, late, joined, hub, Kind } from './kit';\nf(OLD);"),
        ("kit.ts", kit),
        ("plugin.ts", "import { hub } from './kit';\nhub.b = 2;"),
    ];
    let cases = [
        ("tones.warn.length, tones.deep['x-y'], tones.pick(), tones.toString(), Kind.Box", OK),
        ("wide.b, keyed.b, late.b, joined.b, hub.b", OK),
        ("tones.gone", "FAIL `tones` has no member `gone`"),
        ("tones.choose(1)", "`choose`"),
        ("tones.deep.z", "`tones.deep` has no member `z`"),
        ("Kind.Bag", "`Bag`"),
    ];
    replacements(&script, &cases);
    let kit =
        "TONES = {'warn': 1}\nWIDE = {**far, 'a': 1}\nclass Kind(Enum):\n    BOX = 1\nclass Row(Model):\n    a = 1\n";
    let python = [("a.py", "from kit import TONES, WIDE, Kind, Row\nf(OLD)"), ("kit.py", kit)];
    let cases = [("TONES.get('a'), TONES['warn'], WIDE['b'], Kind.BOX.name, Row.objects", OK), ("Kind.BAG", "`BAG`")];
    replacements(&python, &cases);
}

#[test]
fn a_mixin_comes_from_the_sass_file_and_not_its_namesakes() {
    let sheets = [
        ("a.scss", "@use 'v';\na { @include OLD; }"),
        ("_v.scss", "@mixin pad { top: 0 }"),
        ("v.less", ""),
        ("v.css", ""),
    ];
    replacements(&sheets, &[("v.pad", OK), ("v.gone", "`gone`")]);
}
