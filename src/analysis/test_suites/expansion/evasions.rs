//! Conditions that let a check pass over just the results that would fail it.

use super::Run;
use super::value::{Site, Token, TokenKind, Value};
use crate::analysis::test_suites::check::{Check, Claim, contains, last_called};
use crate::analysis::test_suites::patterns::expansion;
use crate::syntax::{Node, holds};

/// An `if` that only narrows a type comes within this many checks of the one that settles it.
const MAX_LOOK_BACK: usize = 20;

impl Run<'_, '_> {
    /// Makes the checks from `first` on depend on `condition`, as that of `a && check(a)` does. The condition is written at `at`.
    pub(super) fn put_under(&mut self, condition: &Value, at: Node<'_>, first: usize) {
        if !condition.tokens.iter().any(Token::is_significant) {
            return;
        }
        let mut checks = self.out.checks.split_off(first);
        for check in &mut checks {
            check.evasions += usize::from(self.evades(condition, &check.claim, &check.site));
            check.conditions.push(condition.digest());
            check.guards.push((self.site(at.span()), true));
        }
        self.out.checks.extend(checks);
    }

    /// Whether a condition picks by the very data that `claim` is about, and no earlier check has settled it.
    pub(super) fn evades(&self, condition: &Value, claim: &Claim, assertion: &Site) -> bool {
        let tokens = &condition.tokens;
        let is_in = |token: &Token, site: &Site| {
            holds(&site.span, &token.site.span) && site.source.path == token.site.source.path
        };
        // A token that both got from one variable or row is written in one place.
        let is_shared = |token: &Token| {
            token.is_significant() && claim.tokens().any(|own| is_in(token, &own.site))
        };
        let is_called_again = last_called(&claim.subject.tokens)
            .is_some_and(|name| last_called(tokens) == Some(name));

        let is_in_test = tokens.iter().any(|it| {
            it.kind == TokenKind::Sign
                && it.site.source.path == self.files.get(0).reader.source.path
                && holds(&self.unit, &it.site.span)
                && !self.now.rows.iter().any(|row| is_in(it, row))
        });
        let is_cell = |token: &Token| {
            is_in_test && token.is_value() && self.now.rows.iter().any(|row| is_in(token, row))
        };

        if !(is_called_again || tokens.iter().any(|it| is_shared(it) || is_cell(it))) {
            return false;
        }

        let asks_environment = tokens.iter().any(|it| {
            it.kind == TokenKind::Name
                && expansion().environment.has(&it.text)
                && last_called(&claim.subject.tokens) != Some(&it.text)
        });
        let is_own = tokens.iter().any(|it| is_in(it, assertion));
        // A row leaves out what it does not expect, as in `if tc.wantHeader != ""`.
        let asks_for_a_column = !self.now.rows.is_empty()
            && !contains(tokens, &claim.subject.tokens)
            && tokens
                .last()
                .is_some_and(|it| it.kind == TokenKind::Text && it.text.is_empty());
        let settles = |check: &Check| {
            check.flaw.is_none() && check.evasions == 0 && contains(tokens, check.claim.whole())
        };
        !asks_environment
            && !is_own
            && !asks_for_a_column
            && !self
                .out
                .checks
                .iter()
                .rev()
                .take(MAX_LOOK_BACK)
                .any(settles)
    }
}
