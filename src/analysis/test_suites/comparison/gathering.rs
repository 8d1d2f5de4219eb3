//! Lost checks that one new check may gather with others: `[r.name for r in rows] == ["a", "b"]` for a check of each row.
//!
//! What such a check says of each part is not worked out. So it is enough that it names all that the lost one did.

use super::dilution::{is_emptiness, is_in_pairs};

use super::kinship::names;
use super::rework::{Gain, Gains, SAME_SUBJECT};
use super::units::Unit;
use crate::analysis::test_suites::check::{Check, Claim, is_index, outside_brackets};
use crate::analysis::test_suites::expansion::{Token, TokenKind, Value};
use crate::analysis::test_suites::patterns::{Relation, vocabulary};
use crate::analysis::test_suites::terms::{Bag, share};
use crate::support::text::words;
use crate::syntax::holds;

impl<'u, 'a> Gains<'u, 'a> {
    /// The check that may gather `lost`, in the test that `old` became or in another of its file.
    pub fn gatherer_of(&self, old: &Unit<'a>, lost: &Check) -> Option<&'u Check> {
        self.namer_of(old, lost, |it| stands_for_several(it, lost))
    }

    /// Whether all that `lost` named is written anew beside a real check, perhaps in a form that is not read as one. An error
    /// or a length has no such names, and a row that is still written may yet be passed over.
    pub fn name_anew(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let agrees =
            |it: &Claim| it.is_negated == lost.claim.is_negated || it.relation == Relation::True;
        let is_live =
            |it: &Check| it.is_real() && it.evasions <= lost.evasions && agrees(&it.claim);
        old.partner.is_some()
            && lost.rows.is_empty()
            && !lost.claim.throws()
            && !lost.claim.is_size()
            && !named_by(lost).is_empty()
            && self.namer_of(old, lost, is_live).is_some()
    }

    /// A new check that `fits`, of a test whose new code names all that `lost` did.
    fn namer_of(
        &self,
        old: &Unit<'a>,
        lost: &Check,
        fits: impl Fn(&Check) -> bool,
    ) -> Option<&'u Check> {
        let (wanted, subject) = (
            named_by(lost),
            names(&lost.claim.subject.tokens).collect::<Bag<'_>>(),
        );
        self.heirs_of(old).find_map(|gain| {
            let found = gain.all().find(|it| fits(it))?;
            let (named, counts) = gain
                .words
                .get_or_init(|| (words_of(gain), gain.all().any(counts_through_numbers)));
            let is_named = |token: &&Token| {
                words(&token.text).all(|word| named.contains(word))
                    || (*counts && token.kind == TokenKind::Literal)
            };
            (wanted.iter().all(is_named)
                && (subject.is_empty() || share(&subject, named) >= SAME_SUBJECT))
                .then_some(found)
        })
    }
}

/// Whether `new` pins a whole list or record, is left to a helper, or runs in a loop whose passes are not known.
fn stands_for_several(new: &Check, lost: &Check) -> bool {
    let claim = &new.claim;
    // Two lists that are written out have been compared part by part, unless one has a part more.
    let is_list = |it: &Value| it.items.is_some() && !it.is_instance;
    let is_written_out =
        |it: &Value| it.items.is_some() || it.tokens.last().is_some_and(|last| last.is_sign("}"));
    let is_whole = ((is_written_out(&claim.subject) || is_written_out(&claim.expected))
        && !(is_list(&claim.subject) && is_list(&claim.expected)))
        || collects_failures(claim);
    let is_looped = new.loops > lost.loops
        && claim.predicate() == lost.claim.predicate()
        && claim.is_size() == lost.claim.is_size()
        && !is_in_pairs(claim);
    new.flaw.is_none()
        && new.evasions <= lost.evasions
        && ((is_whole && claim.relation == Relation::Equal && !claim.is_negated)
            || is_looped
            || (claim.is_opaque && !claim.is_of_mock() && !lost.claim.is_opaque && new.is_real()))
}

/// Whether it picks the elements that are wrong, and wants none.
pub(super) fn collects_failures(claim: &Claim) -> bool {
    is_emptiness(claim)
        && claim.whole().iter().any(|it| {
            it.is_sign("function") || it.is_sign("if") || vocabulary().intersections.has(&it.text)
        })
}

fn counts_through_numbers(check: &Check) -> bool {
    check
        .claim
        .tokens()
        .any(|it| !it.is_value() && vocabulary().ranges.has(&it.text))
}

/// The members on the way to its subject, and the literals that it or its row is written with.
fn named_by(check: &Check) -> Vec<&Token> {
    let (known, code) = (vocabulary(), check.claim.whole());
    let only_reads = |name: &str| {
        [
            &known.getters,
            &known.element_calls,
            &known.conversions,
            &known.passages,
        ]
        .iter()
        .any(|it| it.has(name))
    };
    let members = outside_brackets(code).map(|at| &code[at]).filter(|it| {
        it.kind == TokenKind::Name && !it.text.starts_with('$') && !only_reads(&it.text)
    });

    let is_own = |token: &&Token| {
        let mut sites = [&check.site, check.outermost()]
            .into_iter()
            .chain(&check.rows);
        token.is_value()
            && sites.any(|it| {
                it.source.path == token.site.source.path && holds(&it.span, &token.site.span)
            })
    };
    let inputs = (0..code.len())
        .filter(|at| !is_index(code, *at))
        .map(|at| &code[at])
        .filter(is_own);
    // A list says its length by its elements.
    let expected = check.claim.values().filter(|_| !check.claim.is_size());
    members
        .chain(inputs)
        .chain(expected)
        .filter(|it| it.is_significant())
        .collect()
}

/// The words of a test's new checks, and of the steps that are new in it.
fn words_of<'u>(gain: &Gain<'u>) -> Bag<'u> {
    // A long value has lost its middle, and its parts have not.
    let parts = gain
        .all()
        .flat_map(|it| it.claim.subject.items.as_deref().unwrap_or_default())
        .flat_map(|it| &it.value.tokens);
    let tokens = gain
        .all()
        .flat_map(|it| it.claim.tokens())
        .chain(parts)
        .chain(gain.steps.iter().flat_map(|it| &it.tokens));
    tokens
        .filter(|it| it.kind != TokenKind::Sign)
        .flat_map(|it| words(&it.text).chain([&*it.text]))
        .collect()
}
