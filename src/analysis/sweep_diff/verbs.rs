//! Holds each replacement to its row's verb: a verb that only takes away may not put in, and a
//! functional one must use its idiom.

use super::definitions::Definitions;
use super::inputs::Inputs;
use super::shared;
use super::swap::{Swap, SwapKind};
use crate::finding::Finding;
use crate::place::Place;
use crate::policy::vocabulary::Footprint;
use crate::support::text::{excerpt, has_word, words};

pub(super) fn judge(
    inputs: &Inputs<'_>,
    definitions: &Definitions,
    swaps: &[Swap],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, row) in inputs.claim.rows.iter().enumerate() {
        if row.footprint == Footprint::Replace || row.terms.field("rewrite").is_some() {
            continue;
        }
        let idiom = shared::names(row, "idiom_cited", &inputs.change.base)
            .map(|cited| cited.names)
            .unwrap_or_default();
        let moves_a_definition = definitions
            .dropped
            .iter()
            .chain(&definitions.added)
            .any(|moved| moved.row == index);
        for swap in swaps.iter().filter(|swap| {
            swap.row == index && !matches!(swap.kind, SwapKind::Moved | SwapKind::Respaced)
        }) {
            let (old, new) = (swap.base.slice(&swap.old), swap.head.slice(&swap.new));
            let said =
                |why: &str| format!("`{}` became `{}`, but {why}", excerpt(old), excerpt(new));
            let finding = match row.footprint {
                Footprint::Remove if words(new).any(|word| !has_word(old, word)) => {
                    Finding::fail("verb", said("the verb only removes"))
                }
                Footprint::Uncomment => {
                    Finding::fail("verb", said("the verb only removes comments"))
                }
                Footprint::Inline => Finding::fail("verb", said("that is no wrapper's body")),
                Footprint::Constant if !swap.is_literal => {
                    Finding::fail("verb", said("the verb replaces only a literal"))
                }
                Footprint::Bump if major(old).is_none() || major(old) != major(new) => {
                    Finding::fail("major", said("that is no bump within one major version"))
                }
                Footprint::Wrap if !idiom.iter().any(|name| has_word(new, name)) => {
                    Finding::fail("verb", said("it does not use the row's `idiom_cited`"))
                }
                Footprint::Dedupe | Footprint::Extract if !moves_a_definition => {
                    Finding::flag("verb", said("no definition goes or moves"))
                }
                Footprint::Rename => {
                    Finding::flag("verb", said("the row has no `rename` pair to hold that to"))
                }
                _ => continue,
            };
            let help = "Make the edit that the verb names, or give the row the verb that fits.";
            findings.push(
                finding
                    .at(Place::span(&swap.head, swap.new.clone()))
                    .row(&row.id)
                    .help(help),
            );
        }
    }
    findings
}

/// The first number of the version in `text`.
fn major(text: &str) -> Option<&str> {
    let versions = text
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .filter(|part| part.starts_with(|c: char| c.is_ascii_digit()));
    versions
        .max_by_key(|version| version.matches('.').count())?
        .split('.')
        .next()
}
