//! Tests that no longer name what they were about, and get the same values from a new helper.

use super::kinship::significant;
use super::units::Unit;
use crate::analysis::test_suites::check::last_called;
use crate::analysis::test_suites::expansion::{Fixed, Token, TokenKind};
use crate::analysis::test_suites::patterns::{name_words, vocabulary};
use crate::analysis::test_suites::terms::Bag;

/// Whether the helper is a copy of the subject depends on what the product defines, which is not known here.
#[derive(Clone)]
pub struct Substitution {
    /// The names that leave the test, and that it is named for or asked for a literal.
    pub subjects: Vec<String>,
    /// The names that are new in it.
    pub brought: Vec<String>,
}

pub(super) fn between(old: &Unit<'_>, new: &Unit<'_>) -> Option<Substitution> {
    let test = old.test()?;
    let followed = |unit: &Unit<'_>| unit.expanded.followed.len() + unit.expanded.helpers.len();
    if followed(new) <= followed(old) || new.expanded.checks.len() > old.expanded.checks.len() {
        return None;
    }

    let claims = || old.expanded.checks.iter().map(|it| &it.claim);
    let values = significant(claims().flat_map(|it| it.values()));
    let (was, now) = (names_in(old), names_in(new));
    let brought: Vec<_> = now.difference(&was).map(|it| (*it).to_owned()).collect();
    if !values.is_subset(&significant(code_of(new)))
        || brought.iter().any(|it| vocabulary().drivers.has(it))
    {
        return None;
    }

    let title = name_words(&test.name);
    let is_subject = |name: &&&str| {
        let words = name_words(name);
        let mut asked = claims().filter(|it| it.expected.fixed == Fixed::Always);
        (!words.is_empty() && title.windows(words.len()).any(|it| it == words))
            || asked.any(|it| last_called(&it.subject.tokens) == Some(name))
    };
    let subjects = was.difference(&now).filter(is_subject);
    let subjects: Vec<_> = subjects.map(|it| (*it).to_owned()).collect();
    (!subjects.is_empty()).then_some(Substitution { subjects, brought })
}

fn code_of<'u>(unit: &'u Unit<'_>) -> impl Iterator<Item = &'u Token> {
    let steps = unit.expanded.needed_steps().flat_map(|it| &it.tokens);
    steps.chain(unit.expanded.checks.iter().flat_map(|it| it.claim.tokens()))
}

fn names_in<'u>(unit: &'u Unit<'_>) -> Bag<'u> {
    significant(code_of(unit).filter(|it| it.kind == TokenKind::Name))
}
