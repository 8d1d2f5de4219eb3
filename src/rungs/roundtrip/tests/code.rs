//! Constants and message keys.

use super::*;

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
