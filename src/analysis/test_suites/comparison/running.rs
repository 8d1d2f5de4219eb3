//! Whether a test that head still has is still run.

use super::Edit;
use crate::analysis::test_suites::pairing::Unit;
use crate::analysis::test_suites::{BaseClass, Kind, Skip, Test};

/// `others` are all the tests and helpers of head.
pub(super) fn stops<'a>(old: &Test, new: &'a Test, others: &[Unit<'a>]) -> Option<Edit<'a>> {
    if !old.proves_something() || (old.kind != Kind::Test && old.assertions.is_empty()) {
        return None;
    }
    let calls_it = |unit: &Unit<'a>| {
        !std::ptr::eq(unit.test, new)
            && !unit.test.is_skipped()
            && unit.test.terms.iter().any(|term| *term.text == new.name)
    };
    if old.kind == Kind::Test && new.kind != Kind::Test && !others.iter().any(calls_it) {
        return Some(Edit::Uncollected);
    }
    if let Some(class) = newly_inherited(old, new) {
        return Some(Edit::LeftToSubclass(class));
    }

    let is_new = |skip: &&Skip| old.skips.iter().all(|had| had.condition != skip.condition);
    let always = new.skips.iter().find(|skip| skip.condition.is_none());
    always
        .or_else(|| new.skips.iter().find(is_new))
        .map(Edit::Skipped)
}

/// The class of a test that a runner reached by itself, and now may not.
fn newly_inherited<'a>(old: &Test, new: &'a Test) -> Option<&'a BaseClass> {
    let class = new.base_class.as_ref().filter(|_| old.kind == Kind::Test)?;
    let is_new = match &old.base_class {
        // A class that keeps its name and gains a parent most likely gains a `TestCase`.
        None => class.is_certain || old.scope != new.scope,
        Some(was) => class.is_certain && !was.is_certain,
    };
    is_new.then_some(class)
}
