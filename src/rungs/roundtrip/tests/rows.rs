//! Whole rows, as `names` and `roundtrip` judge them together.

use super::*;
use crate::finding::Verdict;
use crate::ladder::trial::Trial;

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
