//! Each case is a file with one swap, written `«old→new»`, and a word from what the rung says of it.

use super::*;
use crate::change::Change;
use crate::finding::Verdict;
use crate::ladder::trial::Trial;
use crate::policy::Policy;

fn said(files: &[(&str, &str)], path: &str, text: &str) -> String {
    let (before, rest) = text.split_once('«').unwrap();
    let (old, rest) = rest.split_once('→').unwrap();
    let (new, after) = rest.split_once('»').unwrap();
    let (base, head) = ([before, old, after].concat(), [before, new, after].concat());
    let change = Change::between(&[files, &[(path, &base)]].concat(), &[files, &[(path, &head)]].concat());
    let policy = Policy::load(&change.base, &change.head).unwrap();
    let [base_values, head_values] = [&change.base, &change.head].map(|side| Shared::new(side, &policy, &[]));
    let (base, head) = (change.base.source(path).unwrap(), change.head.source(path).unwrap());
    let side =
        |source, text: &str| Side { values: &base_values, source, span: before.len()..before.len() + text.len() };
    let pair = Pair { old: side(&base, old), new: side(&head, new), head: &head_values };
    let word = |outcome: Outcome| match outcome {
        Outcome::Equal(_) => "equal".to_owned(),
        Outcome::Doubtful(finding) => format!("{}: {}", finding.shape, finding.detail),
        Outcome::Unknown => "unknown".to_owned(),
        Outcome::Differs(mismatch) => format!("{}: {}", mismatch.shape, mismatch.detail),
        Outcome::Unresolved(Unresolved::Missing(why)) => format!("missing: {why}"),
        Outcome::Unresolved(Unresolved::Undecided(why)) => format!("undecided: {why}"),
    };
    pair.judge().into_iter().map(word).reduce(|a, b| if a == "equal" { b } else { a }).unwrap_or("no pair".into())
}

#[track_caller]
fn expect(files: &[(&str, &str)], path: &str, cases: &[(&str, &str)]) {
    let answers = cases.iter().map(|(text, expected)| (text, expected, said(files, path, text)));
    let wrong: Vec<_> = answers.filter(|(_, expected, said)| !said.starts_with(**expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const SHEET: (&str, &str) = (
    "styles/tokens.css",
    ":root { --ink: #123; --paper: #fff; --page: var(--paper); --rule: var(--ink); --rgb: 17 34 51; --space-2: 8px;
       --space-4: calc(var(--space-2) * 2); --space-r: 1rem; --font-size-sm: 14px; --odd: 14px; --ring: var(--loop);
       --loop: var(--ring); --both: light-dark(#fff, #000); --weight-bold: 700; --soft: var(--unset, 2px);
       --mixed: color-mix(in srgb, red, blue); --face: 'Inter', serif; }
     .dark { --paper: #000; --only-dark: #fff; --rule: #112233 }
     @media (min-width: 40em) { :root { --space-2: 12px } }",
);

#[test]
fn a_custom_property_is_compared_in_every_theme() {
    expect(
        &[SHEET, ("b.css", ".b { --ink: red }")],
        "a.css",
        &[
            ("a { color: «rgb(17, 34, 51)→var(--ink)» }", "equal"),
            ("a { color: «#123→var(--rule)» }", "equal"),
            ("a { color: «#11223380→rgb(var(--rgb) / 50%)» }", "equal"),
            ("a { color: «#124→var(--ink)» }", "differs: `var(--ink)` is #112233, and it replaces #112244"),
            ("a { color: «white→var(--page)» }", "differs: `var(--page)` is #000000 under `.dark`"),
            ("a { color: «white→var(--both)» }", "differs"),
            ("a { --ink: red; color: «#123→var(--ink)» }", "differs"),
            ("a { color: «white→var(--only-dark)» }", "missing"),
            ("a { color: «white→var(--ring)» }", "missing"),
            ("a { color: «white→var(--nothing, white)» }", "missing"),
            ("a { color: «purple→var(--mixed)» }", "undecided"),
            ("a { color: «white→var(--bs-white)» }", "undecided"),
            ("a { font-family: «Inter, serif→var(--face)» }", "equal"),
            ("a { font-weight: «bold→var(--weight-bold)» }", "equal"),
            ("a { float: «left→inline-start» }", "no pair"),
        ],
    );
}

#[test]
fn lengths_are_evaluated_and_keep_their_family() {
    expect(
        &[SHEET],
        "a.css",
        &[
            ("a { padding: «8px 16px→var(--space-2) var(--space-4)» }", "equal"),
            ("a { padding: «8px 16px→var(--space-4) var(--space-2)» }", "differs"),
            ("a { margin: «-8px→calc(-1 * var(--space-2))» }", "equal"),
            ("a { margin: «-8px→-var(--space-2)» }", "differs"),
            ("a { top: «calc(100% - 8px)→calc(100% - var(--space-2))» }", "equal"),
            ("a { top: «2px→var(--soft)» }", "equal"),
            ("a { padding: «16px→var(--space-r)» }", "differs"),
            ("a { padding: «14px→var(--font-size-sm)» }", "family"),
            ("a { border-radius: «8px→var(--space-2)» }", "family"),
            ("a { padding: «14px→var(--odd)» }", "equal"),
            ("a { «padding: 14px→padding-inline: var(--space-2)» }", "differs"),
        ],
    );
}

#[test]
fn one_token_for_another_is_compared_too() {
    expect(
        &[SHEET],
        "a.css",
        &[
            ("a { color: «var(--paper)→var(--page)» }", "equal"),
            ("a { color: var(«--paper→--ink») }", "differs"),
            ("a { color: var(--paper, «#123→var(--ink)») }", "equal"),
        ],
    );
}

#[test]
fn the_own_package_decides_then_its_dependency() {
    let files = [
        ("apps/shop/theme.css", ":root { --ink: #111 }"),
        ("apps/shop/dist/built.css", ":root { --ink: #999 }"),
        ("apps/admin/package.json", r#"{"dependencies": {"ui": "*"}}"#),
        ("packages/ui/package.json", r#"{"name": "ui"}"#),
        ("packages/ui/theme.css", ":root { --ink: #222; --rule: #333 }"),
    ];
    let case = "a { color: «#111→var(--ink)» }";
    expect(&files, "apps/shop/a.css", &[(case, "equal"), ("a { color: «#333→var(--rule)» }", "equal")]);
    expect(&files, "apps/admin/a.css", &[(case, "differs"), ("a { color: «#222→var(--ink)» }", "equal")]);
    expect(&files, "apps/blog/a.css", &[(case, "differs")]);
}

#[test]
fn a_wrapper_class_can_be_the_root() {
    let theme =
        ("css/theme.scss", "$ink: #123;\n.app { --ink: #{$ink}; --paper: #fff; &.theme--dark { --paper: #000 } }");
    expect(
        &[theme, ("b.scss", ".app .b { --ink: red; top: 0 }")],
        "a.scss",
        &[("a { color: «#123→var(--ink)» }", "equal"), ("a { color: «#fff→var(--paper)» }", "differs")],
    );
}

#[test]
fn a_theme_may_be_a_file_of_its_own() {
    for theme in [".sea { --ink: blue }", ":root { --ink: blue }"] {
        expect(&[SHEET, ("styles/themes/sea.css", theme)], "a.css", &[("a { color: «#123→var(--ink)» }", "differs")]);
    }
}

#[test]
fn strings_and_style_objects_hold_css() {
    expect(
        &[SHEET],
        "a.tsx",
        &[
            ("x = <a style={{ padding: «8→'var(--space-2)'» }} />", "equal"),
            ("x = <a style={{ lineHeight: «8→'var(--space-2)'» }} />", "differs"),
            ("x = <a style={{ padding: «'14px'→'var(--font-size-sm)'» }} />", "family"),
            ("x = <a style={{ border: '1px solid «#123→var(--ink)»' }} />", "equal"),
            ("x = css`top: ${a}; color: «#fff→var(--paper)»;`", "differs"),
            ("x = «'$5'→'$price'»", "no pair"),
        ],
    );
    expect(
        &[SHEET],
        "a.vue",
        &[
            ("<style scoped>a { color: «#fff→var(--paper)» }</style>", "differs"),
            ("<template><a style=\"color: «#123→var(--ink)»\" /></template>", "equal"),
        ],
    );
}

#[test]
fn sass_follows_modules_maps_and_defaults() {
    let files = [
        (
            "styles/_scale.scss",
            "$unit: 4px !default; $unit: 5px !default; $gap: $unit * 2; $half: math.div($gap, 2);
          $ink: #123; $dim: darken($ink, 5%); $font-sizes: (sm: 14px, 'lg': $gap * 3, /* more */ deep: (x: 1px));",
        ),
        ("styles/_index.scss", "@forward 'scale' as s-*;"),
        (
            "styles/_get.scss",
            "@use 'scale'; @function times($n, $by: scale.$unit) { @return $n * $by; }
          @function size($key) { @if not $key { @error 'no key'; } @return map.get(scale.$font-sizes, $key); }
          @function again($n: again()) { @return again(); }",
        ),
        ("other.scss", "$gap: 9px; b { top: $gap }"),
    ];
    expect(
        &files,
        "src/a.scss",
        &[
            ("@use '../styles/scale' as t; a { gap: «8px→t.$gap» }", "equal"),
            ("@use 'styles'; a { gap: «4px→styles.$s-half» }", "equal"),
            ("@use '@/styles/scale' as *; a { top: «-8px→-$gap» }", "equal"),
            ("a { gap: «8px→$gap» }", "equal"),
            ("$gap: 2px; a { gap: «8px→$gap» }", "differs"),
            ("@use '../styles/scale' with ($unit: 1px); a { gap: «4px→scale.$unit» }", "differs"),
            ("a { gap: «8px→t.$gap» }", "missing"),
            ("@use '../styles/scale' as t; a { gap: «8px→t.$gaps» }", "missing"),
            ("@use 'library' as l; a { gap: «8px→l.$gap» }", "undecided"),
            ("a { color: «rgba(17, 34, 51, .5)→rgba($ink, 0.5)» }", "equal"),
            ("a { color: «#123→$dim» }", "undecided"),
            ("a { font-size: «24px→map.get($font-sizes, lg)» }", "equal"),
            ("a { font-size: «1px→map-get($font-sizes, deep, x)» }", "equal"),
            ("a { gap: «14px→map.get($font-sizes, sm)» }", "family"),
            ("a { gap: «14px→map.get($font-sizes, xl)» }", "missing"),
            ("a { gap: «$unit→$half» }", "equal"),
            ("a { gap: «$unit→$gap» }", "differs"),
            ("a { width: calc(1% + «8px→#{$gap}») }", "equal"),
            ("@media (min-width: «8px→$gap») { a { top: 0 } }", "equal"),
            ("a { @include «old→new($gap)»; }", "no pair"),
            ("a { gap: «8px→step(2)» }", "unknown"),
            ("a { gap: «8px→times(2)» }", "equal"),
            ("a { gap: «8px→again()» }", "undecided"),
            ("@use '../styles/get'; a { font-size: «14px→get.size(lg)» }", "differs"),
        ],
    );
    expect(
        &[("vars.less", "@gap: (@unit * 2); @unit: 4px;")],
        "a.less",
        &[("@import 'vars'; a { gap: «8px→@gap» }", "equal"), ("@import 'vars'; a { gap: «9px→@gap» }", "differs")],
    );
}

#[test]
fn json_tokens_stand_in_for_the_sheets_built_from_them() {
    let light = r##"{"color": {"$type": "color", "red": {"$value": {"colorSpace": "srgb", "components": [1, 0, 0]}},
        "alert": {"$value": "{color.red}"}, "paper": {"$value": "#fff"}},
        "step": {"$type": "duration", "$value": {"value": 2, "unit": "s"}}}"##;
    let dark = r##"{"color": {"paper": {"$value": "#000"}}}"##;
    let named = [(".gate.yaml", "tokens: [brand.json]"), ("brand.json", r#"{"gap": {"s": "4px"}}"#)];
    expect(
        &[&[("design/base.tokens.json", light), ("design/dark.tokens.json", dark)], &named[..]].concat(),
        "a.scss",
        &[
            ("a { color: «red→var(--color-alert)» }", "equal"),
            ("a { color: «red→$color-alert» }", "equal"),
            ("a { color: «#fff→var(--color-paper)» }", "differs"),
            ("a { animation-delay: «2000ms→var(--step)» }", "equal"),
            ("a { top: «4px→var(--gap-s)» }", "equal"),
        ],
    );
}

#[test]
fn utility_classes_take_their_values_from_the_theme() {
    let config = "const brand = { DEFAULT: '#123', 100: '#eee' };\nexport default { theme: { extend: {
        colors: { alert: '#b3263e', danger: '#b3263e', brand, paper: 'var(--paper)', made: make() }, spacing: { 2: '8px' },
        fontSize: { note: ['14px', '20px'] } } } }";
    let class = |swap: &str| format!("x = <a className=\"flex {swap}\" />");
    let cases = [
        ("«text-[#b3263e]→text-alert»", "equal"),
        ("hover:text-«[#b3263e]→alert»/50", "equal"),
        ("«bg-[#123]→bg-brand»", "equal"),
        ("«bg-[#123]→bg-brand-100»", "differs"),
        ("«bg-[#fff]→bg-paper»", "differs"),
        ("«bg-[#fff]→bg-white»", "equal"),
        ("«bg-[#fff]→bg-made»", "undecided"),
        ("«bg-[#fff]→bg-red-500»", "undecided"),
        ("«bg-[#fff]→bg-alrt»", "missing"),
        ("«text-[14px]→text-note»", "equal"),
        ("«-mt-[8px]→-mt-2»", "equal"),
        ("«px-[8px] py-[8px]→p-2»", "equal"),
        ("«p-[16px]→p-4»", "differs"),
        ("«p-[1rem]→p-4»", "equal"),
        ("«p-[14px]→p-[var(--font-size-sm)]»", "family"),
        ("«bg-alert→bg-danger»", "equal"),
        ("«bg-alert→bg-brand»", "differs"),
        ("«text-left→text-start»", "no pair"),
    ]
    .map(|(swap, expected)| (class(swap), expected));
    let files = [SHEET, ("tailwind.config.js", config)];
    expect(&files, "a.tsx", &cases.each_ref().map(|(text, expected)| (text.as_str(), *expected)));
    expect(
        &files,
        "a.css",
        &[("a { color: «#eee→theme('colors.brand.100')» }", "equal"), ("a { @apply «p-[9px]→p-2»; }", "differs")],
    );
    let four = (
        "app.css",
        "@import 'tailwindcss';\n@theme { --spacing: 4px; --color-alert: #b3263e; }\n.dark { --color-alert: red }",
    );
    expect(&[four], "a.tsx", &[(&class("«p-[12px]→p-3»"), "equal"), (&class("«bg-[#b3263e]→bg-alert»"), "differs")]);
}

#[test]
fn a_constant_equals_its_literal() {
    let theme = "const unit = 4;\nexport const colors = { white: '#FFFFFF', grey: { 100: '#eee' } } as const;
        export const space = Object.freeze({ s: `${unit * 2}px` });\nexport const fontSizes = { s: 8 };\nexport enum Kind { Box = 'box' }";
    let import = |code: &str| {
        format!(
            "import {{ colors, space, fontSizes, Kind }} from './theme';\nimport * as all from './theme';\nimport far from 'far';\n{code}"
        )
    };
    let cases = [
        ("f(«'#fff'→colors.white»)", "equal"),
        ("f(«'#fff'→all.colors.grey[100]»)", "constant: `all.colors.grey[100]` is \"#eee\", and it replaces \"#fff\""),
        ("f(`1px solid «#fff→${colors.white}»`)", "equal"),
        ("f(«'1px solid #ddd'→`1px solid ${colors.white}`»)", "constant"),
        ("f({ padding: «8→space.s» })", "equal"),
        ("f(«8→space.s»)", "constant"),
        ("f({ padding: «8→fontSizes.s» })", "family"),
        ("f(«'box'→Kind.Box»)", "equal"),
        ("f(«colors.white→colors.grey['100']»)", "constant"),
        ("f(«'#fff'→colors.snow»)", "missing: `colors` has no member `snow`"),
        ("f(«'#fff'→colors['snow']»)", "missing"),
        ("f(«7→far.DAYS»)", "unknown"),
        ("const days = 8; function g(days) { f(«7→days») }", "unknown"),
        ("let days = 0; days = 7; f(«7→days»)", "unknown"),
        ("const days = 7; function g() { const days = 8; f(«7→days») }", "constant"),
        ("const a = b, b = a; f(«7→a»)", "unknown"),
        ("f(«Date.now()→now()»)", "no pair"),
    ]
    .map(|(code, expected)| (import(code), expected));
    expect(&[("theme.ts", theme)], "a.ts", &cases.each_ref().map(|(text, expected)| (text.as_str(), *expected)));
}

#[test]
fn constants_are_found_in_every_language() {
    expect(
        &[("shop/__init__.py", ""), ("shop/limits.py", "DAYS: int = 7\nclass Kind(StrEnum):\n    BOX = 'box'\n")],
        "shop/a.py",
        &[
            ("DAY = 24 * 60 * 60\nf(«86_400→DAY»)", "equal"),
            ("DAYS = '7'\nf(«7→DAYS»)", "constant"),
            ("class A:\n    N = 2\n    def f(self):\n        return «3→self.N»", "constant"),
            ("from shop.limits import DAYS\nf(«7→DAYS»)", "equal"),
            ("from . import limits\nf(«8→limits.DAYS»)", "constant"),
            ("import shop.limits\nf(«'bag'→shop.limits.Kind.BOX.value»)", "constant"),
            ("from .limits import *\nf(f'in «7→{DAYS}» days')", "equal"),
        ],
    );
    let go = [
        ("go.mod", "module m\n"),
        ("a/b.go", "package a\nconst (\n\tDays = 0x07\n)\n"),
        ("consts/c.go", "package consts\nconst Media = `a/b`\n"),
    ];
    expect(
        &go,
        "a/a.go",
        &[
            ("package a\nfunc f() { g(«7→Days») }", "equal"),
            ("package a\nfunc f() { g(«8→Days») }", "constant"),
            ("package a\nimport \"m/consts\"\nfunc f() { g(«\"a/c\"→consts.Media») }", "constant"),
            ("package a\nimport \"net/http\"\nfunc f() { g(«200→http.StatusOK») }", "unknown"),
        ],
    );
    let rust = [
        ("Cargo.toml", "[package]\nname = \"m\"\n"),
        ("src/lib.rs", "mod a;\nmod limits;"),
        ("src/limits.rs", "pub const DAYS: u32 = 7u32;"),
    ];
    expect(
        &rust,
        "src/a.rs",
        &[
            ("struct A; impl A { const N: u8 = 1 << 2; fn f() -> u8 { «4→Self::N» } }", "equal"),
            ("use crate::limits::DAYS;\nfn f() { g(«8→DAYS»); }", "constant"),
            ("fn f() { g(«7→crate::limits::DAYS»); }", "equal"),
        ],
    );
    expect(
        &[("p/Limits.java", "package p;\nclass Limits { static final long DAYS = 7L; }")],
        "p/A.java",
        &[
            ("package p;\nclass A { static final String S = \"a\\\"\"; void f() { g(«\"a\\u0022\"→S»); } }", "equal"),
            ("package p;\nclass A { void f() { g(«8→Limits.DAYS»); } }", "constant"),
            ("package p;\nimport static p.Limits.DAYS;\nclass A { void f() { g(«7→DAYS»); } }", "equal"),
        ],
    );
}

#[test]
fn a_key_holds_the_text_and_is_in_every_locale() {
    let flat = [
        ("src/locales/en.json", r#"{"cart": {"save": "Save & close", "hi": "Hi {{name}}", "new": "New"}}"#),
        ("src/locales/fr.yml", "fr:\n  cart:\n    save: Enregistrer\n    hi: Salut {{name}}\n"),
    ];
    expect(
        &flat,
        "src/a.tsx",
        &[
            ("x = <a>«Save &amp;\n close→{t('cart.save')}»</a>", "equal"),
            ("x = «`Hi ${user}`→t('cart.hi', { name: user })»", "equal"),
            ("const t = useTranslations('cart'); x = <a title=«\"Save & close\"→{t('save')}» />", "equal"),
            ("x = «'Save'→t('cart.save')»", "message: `cart.save` is \"Save & close\" in en"),
            ("x = «'New'→t('cart.new')»", "message: `cart.new` is missing from src/locales/fr.yml"),
            ("x = «'Old'→t('cart.old')»", "missing"),
        ],
    );
    let english = ("locales/en.json", r#"{"a": "Save"}"#);
    expect(&[english, ("locales/fil.json", "{}")], "a.ts", &[("x = «'Save'→t('a')»", "message: `a` is missing from")]);
    expect(
        &[english, ("locales/de.json", r#"{"a": ""}"#)],
        "a.ts",
        &[("x = «'Save'→t('a')»", "blank: `a` is empty in")],
    );
    let spaced = [
        ("i18n/en/cart.json", r#"{"save": "Save"}"#),
        ("i18n/en/mail.json", r#"{"save": "Keep"}"#),
        ("i18n/de/cart.json", r#"{"save": "Sichern"}"#),
    ];
    expect(
        &spaced,
        "a.tsx",
        &[
            ("x = «'Save'→i18n.t('cart:save')»", "equal"),
            ("const { t } = useTranslation('mail'); x = «'Save'→t('save')»", "message"),
            ("x = «'Save'→t('save', { ns: 'shop' })»", "missing"),
        ],
    );
    expect(&[], "a.tsx", &[("x = «'Save'→t('save')»", "undecided"), ("x = «'Save'→t('Save')»", "equal")]);
}

#[test]
fn a_value_cut_off_anywhere_is_never_equal() {
    let value = "calc(-$a * #{map.get((é: 'x'), é)}) var(--é, theme('a[1]')) url(é) rgb(from #12 / 5%) @{b} t('é:é', {";
    let cuts = value.char_indices().flat_map(|(at, _)| [&value[..at], &value[at..]]);
    for cut in cuts {
        for (path, text) in [("a.scss", "$a: %; a { top: «1px→$a %» }"), ("a.tsx", "x = «'p-[1px]'→`p-[var(--a)_%]`»")]
        {
            assert_ne!(
                said(&[("b.css", &format!(":root {{ --a: 2px {cut} }}"))], path, &text.replace('%', cut)),
                "equal"
            );
        }
    }
}

/// The verdicts of `names` and `roundtrip` on a row with `terms` that edits every file.
fn verdicts(terms: &str, files: &[(&str, &str)], from: &str, to: &str) -> [Verdict; 2] {
    let mut trial = Trial::new(&[SHEET]);
    for (path, text) in files {
        trial.base.insert((*path).to_owned(), (*text).to_owned());
        trial = trial.write(path, &text.replace(from, to));
    }
    trial.ledger =
        Some(format!("- id: A1\n  evidence: {}:1\n  scope: '**'\n  detector_re: '{from}'\n  {terms}\n", files[0].0));
    let report = trial.judge().unwrap();
    ["names", "roundtrip"].map(|check| report.verdict_for(check).unwrap())
}

#[test]
fn a_rename_declares_its_own_name() {
    let files = [("a.css", "a { top: var(--lift) }"), ("b.css", "b { --lift: 1px; left: 0 }")];
    let rename =
        |files, to: &str| verdicts(&format!("closure_verb: rename\n  rename: --lift->{to}"), files, "--lift", to);
    assert_eq!(rename(&files[..], "--rise"), [Verdict::Pass; 2]);
    assert_eq!(rename(&files[..1], "--rise")[0], Verdict::Fail);
}

#[test]
fn a_functional_row_may_change_a_constant_and_not_a_style() {
    let terms = "closure_verb: replace-with-shared\n  proof_class: FN";
    assert_eq!(verdicts(terms, &[("a.py", "wait(5)\nLIMIT = 30\n")], "5", "LIMIT")[1], Verdict::Flagged);
    assert_eq!(verdicts(terms, &[("a.css", "a { top: 9px }")], "9px", "var(--space-2)")[1], Verdict::Fail);
}

#[test]
fn a_components_override_is_no_theme_in_any_file() {
    let case = [("a { color: «#123→var(--ink)» }", "equal")];
    expect(&[("tokens.css", ":root { --ink: #123 } .card { --ink: red }")], "a.css", &case);
    expect(&[SHEET, ("styles/card.css", ".card { --ink: red }")], "a.css", &case);
}

#[test]
fn a_components_own_property_reaches_only_its_parts() {
    let files = [("card.css", ".card { --edge: #123; top: 0 }"), ("shell.css", ".app { --rim: #123; top: 0 }")];
    let cases = [
        (".a { color: «#123→var(--edge)» }", "missing: `--edge` is declared only inside `.card`, in card.css"),
        (".card .a { color: «#123→var(--edge)» }", "equal"),
        (".card__title { color: «#123→var(--edge)» }", "equal"),
        (".a { color: «#123→var(--rim)» }", "equal"),
    ];
    expect(&files, "a.css", &cases);
    expect(&files, "Card.tsx", &[("x = <a style={{ color: «'#123'→'var(--edge)'» }} />", "equal")]);
    let mut trial = Trial::new(&[("a.css", ".a { top: 9px }"), ("card.module.css", ".box { --edge: 9px; left: 0 }")]);
    trial.ledger =
        Some("- id: A1\n  evidence: a.css:1\n  detector_re: 9px\n  closure_verb: replace-with-shared\n".into());
    let report = trial.write("a.css", ".a { top: var(--edge) }").judge().unwrap();
    assert_eq!(report.verdict_for("names"), Some(Verdict::Fail));
}

#[test]
fn sass_and_less_each_load_their_own_file() {
    let files =
        [("_v.scss", "$gap: 8px;"), ("v.less", "@gap: 9px;"), ("w.scss", "$gap: 1px;"), ("w.less", "@gap: 2px;")];
    expect(&files, "a.scss", &[("@use 'v'; a { gap: «8px→v.$gap» }", "equal")]);
    expect(&files, "a.less", &[("@import 'w'; a { gap: «2px→@gap» }", "equal")]);
}
