//! `Pair::judge` on exact spans, for what a report does not show. The rest is in `tests/cases/roundtrip/`.

use super::*;
use crate::change::Change;
use crate::policy::Policy;

/// The outcome for a file with one swap, written `«old→new»`.
fn said(files: &[(&str, &str)], path: &str, text: &str) -> String {
    let (before, rest) = text.split_once('«').unwrap();
    let (old, rest) = rest.split_once('→').unwrap();
    let (new, after) = rest.split_once('»').unwrap();
    let (base, head) = ([before, old, after].concat(), [before, new, after].concat());
    let change = Change::between(
        &[files, &[(path, &base)]].concat(),
        &[files, &[(path, &head)]].concat(),
    );
    let policy = Policy::load(&change.base, &change.head).unwrap();
    let [base_values, head_values] =
        [&change.base, &change.head].map(|side| SharedValues::new(side, &policy, &[]));
    let (base, head) = (
        change.base.source(path).unwrap(),
        change.head.source(path).unwrap(),
    );
    let side = |source, text: &str| Side {
        values: &base_values,
        source,
        span: before.len()..before.len() + text.len(),
    };
    let pair = Pair {
        old: side(&base, old),
        new: side(&head, new),
        head: &head_values,
    };
    let word = |outcome: Outcome| match outcome {
        Outcome::Equal(_) => "equal".to_owned(),
        Outcome::Doubtful(finding) => format!("{}: {}", finding.shape, finding.detail),
        Outcome::Unknown => "unknown".to_owned(),
        Outcome::Differs(mismatch) => format!("{}: {}", mismatch.shape, mismatch.detail),
        Outcome::Unresolved(Unresolved::Missing(why)) => format!("missing: {why}"),
        Outcome::Unresolved(Unresolved::Undecided(why)) => format!("undecided: {why}"),
    };
    pair.judge()
        .into_iter()
        .map(word)
        .reduce(|a, b| if a == "equal" { b } else { a })
        .unwrap_or("no pair".into())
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
fn a_swap_that_names_no_value_is_no_pair() {
    let tailwind = (
        "tailwind.config.js",
        "export default { theme: { extend: { colors: { alert: '#b3263e' } } } }",
    );
    let swaps = [
        ("a.ts", "f(«Date.now()→now()»)"),
        ("a.css", "a { float: «left→inline-start» }"),
        ("a.scss", "$gap: 8px; a { @include «old→new($gap)»; }"),
        ("a.tsx", "x = «'$5'→'$price'»"),
        (
            "a.tsx",
            "x = <a className=\"flex «text-left→text-start»\" />",
        ),
    ];
    for (path, text) in swaps {
        assert_eq!(said(&[SHEET, tailwind], path, text), "no pair", "{text}");
    }
}

#[test]
fn a_swap_may_take_in_the_property() {
    let outcome = said(
        &[SHEET],
        "a.css",
        "a { «padding: 14px→padding-inline: var(--space-2)» }",
    );
    assert!(outcome.starts_with("differs"), "{outcome}");
}

#[test]
fn text_between_tags_is_compared_as_it_is_shown() {
    let locales = [
        (
            "src/locales/en.json",
            r#"{"cart": {"save": "Save & close"}}"#,
        ),
        (
            "src/locales/fr.yml",
            "fr:\n  cart:\n    save: Enregistrer\n",
        ),
    ];
    assert_eq!(
        said(
            &locales,
            "src/a.tsx",
            "x = <a>«Save &amp;\n close→{t('cart.save')}»</a>"
        ),
        "equal"
    );
}

#[test]
fn a_value_cut_off_anywhere_is_never_equal() {
    let value = "calc(-$a * #{map.get((é: 'x'), é)}) var(--é, theme('a[1]')) url(é) rgb(from #12 / 5%) @{b} t('é:é', {";
    let cuts = value
        .char_indices()
        .flat_map(|(at, _)| [&value[..at], &value[at..]]);
    for cut in cuts {
        for (path, text) in [
            ("a.scss", "$a: %; a { top: «1px→$a %» }"),
            ("a.tsx", "x = «'p-[1px]'→`p-[var(--a)_%]`»"),
        ] {
            assert_ne!(
                said(
                    &[("b.css", &format!(":root {{ --a: 2px {cut} }}"))],
                    path,
                    &text.replace('%', cut)
                ),
                "equal"
            );
        }
    }
}
