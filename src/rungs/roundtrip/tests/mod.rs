//! Each case is a file with one swap, written `«old→new»`, and a word from what the rung says of it.

mod code;
mod rows;
mod styles;

use super::*;
use crate::change::Change;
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
