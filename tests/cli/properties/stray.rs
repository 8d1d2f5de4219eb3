//! One more token edit in a literal swap or a rename that passes, and it no longer does.

use std::ops::Range;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use regex::Regex;
use sweep_gate::testing::Trial;
use sweep_gate::testing::Verdict;

use super::programs::{LANGUAGES, Program, SHARED};
use super::{Saved, holds};

/// A word or a mark. Strings and comments are split too, and the gate's own idea of a token plays no part.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:--|[$#@])[\w-]+|\w+|[-+*/<>=!&|?:]{2}|[^\w\s]").unwrap());

const WORDS: &[&str] = &[
    "0", "7", "extra", "other", "true", "null", "not", "await", "return", "mut", "const", "red",
];
const MARKS: &[&str] = &[
    "+", "-", "*", "!", "<", ">", "==", "&&", "||", "=", "&", "?", ".", ",", ";", ":", "(", "]",
    "'",
];

#[derive(Clone, Copy, Debug)]
enum Slip {
    Insert(&'static str),
    Delete,
    /// A word by a word, or a mark by a mark, so that the file often still parses.
    Replace(Index),
    /// With the next token of its kind.
    Swap,
}

impl Slip {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            select([WORDS, MARKS].concat()).prop_map(Self::Insert),
            Just(Self::Delete),
            any::<Index>().prop_map(Self::Replace),
            Just(Self::Swap),
        ]
    }

    fn apply(self, text: &str, at: Index) -> String {
        let tokens: Vec<_> = TOKEN.find_iter(text).map(|token| token.range()).collect();
        let is_word = |token: &Range<usize>| text[token.clone()].contains(char::is_alphanumeric);
        let token = at.get(&tokens).clone();
        let mut edited = text.to_owned();
        match self {
            Self::Insert(new) => edited.insert_str(token.start, &format!("{new} ")),
            Self::Delete => edited.replace_range(token, ""),
            Self::Replace(new) => edited.replace_range(
                token.clone(),
                new.get::<&str>(if is_word(&token) { WORDS } else { MARKS }),
            ),
            Self::Swap => {
                if let Some(next) = tokens
                    .iter()
                    .find(|next| next.start > token.start && is_word(next) == is_word(&token))
                {
                    edited.replace_range(next.clone(), &text[token.clone()]);
                    edited.replace_range(token, &text[next.clone()]);
                }
            }
        }
        edited
    }
}

/// The verdict on `program` becoming `head`, and the findings behind it.
fn judge(program: &Program, row: String, saved: Saved, head: &str) -> (Verdict, Vec<String>) {
    let base = saved.apply(&program.text);
    let trial = Trial::new(&[SHARED, &[(program.path, &base)]].concat())
        .write(program.path, &saved.apply(head));
    let report = Trial {
        ledger: Some(row),
        ..trial
    }
    .judge()
    .unwrap();
    let notable = report
        .steps
        .iter()
        .filter(|step| step.finding.verdict.is_notable());
    (
        report.verdict,
        notable
            .map(|step| format!("{}: {}", step.check, step.finding.located_detail()))
            .collect(),
    )
}

/// Whether the two differ by more than a trailing comma, which a formatter may add or drop.
fn differ(one: &str, other: &str) -> bool {
    static TRAILING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\s*,?\s+([)\]}])|\s*([)\]}])").unwrap());
    TRAILING.replace_all(one, "$1$2") != TRAILING.replace_all(other, "$1$2")
}

#[test]
fn a_sweep_with_one_more_token_edit_is_blocked() {
    for language in LANGUAGES {
        let slips = prop::collection::vec((Slip::any(), any::<Index>()), 1..40);
        let verdicts = holds(
            4,
            (language.programs(), Saved::any(), slips),
            |(program, saved, slips)| {
                let swept = program.swept();
                prop_assert_eq!(
                    judge(&program, program.row("A1"), saved, &swept),
                    (Verdict::Pass, vec![])
                );
                let heads = slips.iter().map(|(slip, at)| slip.apply(&swept, *at));
                let verdict = |head: String| {
                    // An edit of the replacement itself makes another swap, which only `rewrite` rules out.
                    let is_other_swap = !program.is_rename
                        && head.matches(program.to).count() < swept.matches(program.to).count();
                    let rewrite = if is_other_swap {
                        format!("  rewrite: '{}'\n", program.to)
                    } else {
                        String::new()
                    };
                    let (verdict, findings) =
                        judge(&program, program.row("A1") + &rewrite, saved, &head);
                    prop_assert!(
                        matches!(verdict, Verdict::Fail | Verdict::NotRun),
                        "{verdict} {findings:?}\n{head}"
                    );
                    Ok(verdict)
                };
                heads
                    .filter(|head| differ(&swept, head))
                    .map(verdict)
                    .collect()
            },
        );
        // A file that no longer parses is `NOT RUN`, which would be too easy a way to hold.
        let verdicts: Vec<Verdict> = <[Vec<_>]>::concat(&verdicts);
        let failed = verdicts
            .iter()
            .filter(|verdict| **verdict == Verdict::Fail)
            .count();
        assert!(
            failed > verdicts.len() / 2,
            "{}: {verdicts:?}",
            language.path
        );
    }
}

#[test]
fn slips_that_look_like_footprint_fail() {
    let verdict = |path, text: &str, slip: [&str; 2]| {
        let program = Program {
            path,
            text: text.into(),
            is_rename: true,
            from: "inset",
            to: "gutter",
        };
        judge(
            &program,
            program.row("A1"),
            Saved::default(),
            &program.swept().replace(slip[0], slip[1]),
        )
        .0
    };
    // The new import may be a library's, but a rename leaves none unused.
    let sheet = "@use './tokens' as *;\n\n@mixin inset {\n  color: $calm;\n}\n";
    assert_eq!(
        verdict("web/a.scss", sheet, ["./tokens", ".tokens"]),
        Verdict::Fail
    );
    // The grammar reads two of the leading bars that a formatter may give a union.
    assert_eq!(
        verdict(
            "web/a.ts",
            "export const inset = (a: number) => a;\n",
            [": ", ": || "]
        ),
        Verdict::Fail
    );
}
