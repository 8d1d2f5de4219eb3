//! What the tests of head show of a lost check, that tells a rework from a weakening.

use std::collections::{HashMap, HashSet};

use super::Excuse;
use super::kinship::{names, outcome, receiver, significant, topic};
use super::matching::{Link, Links};
use super::units::{Unit, Units};
use crate::analysis::test_suites::Strength;
use crate::analysis::test_suites::check::Check;
use crate::analysis::test_suites::check::{contains, last_called};
use crate::analysis::test_suites::expansion::{Site, Token, TokenKind, digest_of};
use crate::analysis::test_suites::patterns::{Relation, name_words, vocabulary};
use crate::analysis::test_suites::terms::{Bag, share};
use crate::support::text::whole_words;

/// A test is about the same thing as another if it names this share of what the other's lost checks name.
const SAME_SUBJECT: f64 = 0.5;

pub(super) struct Excuses<'u, 'a> {
    units: &'u Units<'a>,
    /// By unit of head, its new checks that can fail.
    gained: HashMap<usize, Vec<&'u Check>>,
    /// By unit of head, its checks that are edits of other ones, and say something else.
    edited: HashMap<usize, Vec<&'u Check>>,
    /// By unit of head, the names in those checks and in its steps.
    named: Vec<(usize, Bag<'u>)>,
    /// By unit of head, how many of those checks have not yet made up for a loss.
    spare: HashMap<usize, usize>,
}

impl<'u, 'a> Excuses<'u, 'a> {
    pub fn new(units: &'u Units<'a>, links: &'u Links) -> Self {
        let mut gained: HashMap<usize, Vec<&Check>> = HashMap::new();
        for id in links
            .free
            .iter()
            .filter(|id| units.new_check(**id).flaw.is_none())
        {
            gained.entry(id.0).or_default().push(units.new_check(*id));
        }
        let mut edited: HashMap<usize, Vec<&Check>> = HashMap::new();
        for (old, links) in units.old.iter().zip(&links.of_old) {
            for (index, link) in links {
                if let Link::Edited(id) = link
                    && units.new_check(*id).claim.key() != old.expanded.checks[*index].claim.key()
                {
                    edited.entry(id.0).or_default().push(units.new_check(*id));
                }
            }
        }
        let named_by = |(at, checks): (&usize, &Vec<&'u Check>)| {
            let steps = units.new[*at]
                .expanded
                .needed_steps()
                .flat_map(|step| &step.tokens);
            (
                *at,
                significant(checks.iter().flat_map(|it| it.claim.tokens()).chain(steps)),
            )
        };
        let mut named: Vec<_> = gained.iter().map(named_by).collect();
        named.sort_by_key(|(at, _)| *at);
        let count = |(at, checks): (&usize, &Vec<&Check>)| {
            (*at, checks.iter().filter(|it| it.is_real()).count())
        };
        Self {
            units,
            spare: gained.iter().map(count).collect(),
            gained,
            edited,
            named,
        }
    }

    fn successor(&self, old: &Unit<'a>) -> Option<&'u Unit<'a>> {
        old.partner.map(|at| &self.units.new[at])
    }

    /// The new checks of the test that `old` became.
    pub fn gained_by(&self, old: &Unit<'a>) -> &[&'u Check] {
        let gained = old.partner.and_then(|at| self.gained.get(&at));
        gained.map_or(&[], Vec::as_slice)
    }

    pub fn of(&mut self, old: &Unit<'a>, lost: &Check) -> Option<Excuse> {
        if self.is_filtered_out(old, lost) {
            None
        } else if lost.is_guess || self.only_narrows(old, lost) || self.has_namesake(old, lost) {
            Some(Excuse::Doubt)
        } else if self.guards_lost_set_up(old, lost) {
            Some(Excuse::SetUpGoes)
        } else if self.is_exemption(lost) {
            Some(Excuse::Exemption)
        } else if self.is_restated(old, lost)
            || self.no_longer_throws(old, lost)
            || self.follows_other_interface(old, lost)
            || self.is_taken_over(old, lost)
        {
            Some(Excuse::Rework)
        } else if self.rows_join_others(old, lost) {
            Some(Excuse::RowsJoinOthers)
        } else {
            None
        }
    }

    /// Whether the new checks of its test still expect each of its literals, of the same call. One comparison of a
    /// whole may become several of its parts, and a message may move into the assertion that something throws.
    pub fn is_restated(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let subject: Bag<'_> = names(&lost.claim.subject.tokens).collect();
        let everywhere = self
            .gained
            .values()
            .flatten()
            .filter(|_| old.partner.is_none());
        let is_about_it = |new: &&&Check| {
            let own: Bag<'_> = names(&new.claim.subject.tokens).collect();
            new.is_real()
                && new.claim.strength != Strength::Bound
                && share(&subject, &own).max(share(&own, &subject)) >= SAME_SUBJECT
        };
        let edited = old
            .partner
            .and_then(|at| self.edited.get(&at))
            .into_iter()
            .flatten();
        let new: Vec<_> = self
            .gained_by(old)
            .iter()
            .chain(everywhere)
            .chain(edited)
            .filter(is_about_it)
            .collect();
        let is_expected = |value: &Token| {
            let says_it = |token: &Token| {
                token.text == value.text
                    || (value.kind == TokenKind::Text
                        && value.text.len() > 3
                        && token.text.contains(&*value.text))
            };
            new.iter().any(|check| {
                !(check.claim.is_negated && check.claim.relation != Relation::True)
                    && check.claim.tokens().any(says_it)
            })
        };
        let has_input = |value: &Token| {
            new.iter()
                .any(|check| check.claim.tokens().any(|it| it == value))
        };
        let values: Vec<_> = lost
            .claim
            .values()
            .filter(|it| it.is_significant())
            .collect();
        let mut inputs = lost.claim.subject.tokens.iter().filter(|it| {
            it.is_value() && it.is_significant() && topic(&lost.claim) != Some(&it.text)
        });
        !values.is_empty() && values.into_iter().all(is_expected) && inputs.all(has_input)
    }

    /// Whether its row is still written, in a list that its test now takes only a part of.
    fn is_filtered_out(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let cells = significant(lost.claim.tokens().filter(|it| it.is_value()));
        let mut checks = self
            .successor(old)
            .into_iter()
            .flat_map(|it| &it.expanded.checks);
        !lost.rows.is_empty()
            && !lost.is_filtered
            && checks.any(|it| {
                it.is_filtered
                    && it.rows.len() <= lost.rows.len()
                    && cells.is_subset(&significant(it.claim.tokens()))
            })
    }

    /// Whether a test with the same title stays, and makes the same claim.
    fn has_namesake(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let title = old
            .test()
            .filter(|_| old.partner.is_none())
            .map(|it| &it.name);
        let namesakes = self
            .units
            .new
            .iter()
            .filter(|new| title.is_some() && new.test().map(|it| &it.name) == title);
        let mut checks = namesakes.flat_map(|new| &new.expanded.checks);
        checks.any(|it| it.flaw.is_none() && it.claim.key() == lost.claim.key())
    }

    /// Whether what was expected to throw still runs, and its test now checks the result.
    fn no_longer_throws(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let called = last_called(&lost.claim.subject.tokens).filter(|_| lost.claim.throws());
        let checks_it =
            |new: &&Check| names(&new.claim.subject.tokens).any(|name| Some(name) == called);
        self.gained_by(old).iter().any(checks_it)
    }

    /// Whether its test says the same of something else, and its file gives up a function that several tests used.
    fn follows_other_interface(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let Some(new) = self.successor(old) else {
            return false;
        };
        let uses =
            |unit: &Unit<'a>, name| whole_words(unit.suite.source.text(), name, false).count();
        let is_given_up = |name| {
            uses(old, name) > 1 + usize::from(old.suite.source.outline().import_of(name).is_some())
                && uses(new, name) == 0
        };
        let says_the_same = |it: &&Check| {
            it.claim.predicate() == lost.claim.predicate()
                && it.claim.expected.tokens == lost.claim.expected.tokens
        };
        self.gained_by(old).iter().any(says_the_same)
            && last_called(&lost.claim.subject.tokens).is_some_and(is_given_up)
    }

    fn rows_join_others(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let rows = |check: &Check| check.rows.iter().map(Site::digest).collect::<Vec<_>>();
        !lost.rows.is_empty()
            && self
                .gained_by(old)
                .iter()
                .any(|it| it.is_real() && rows(it) == rows(lost))
    }

    /// Whether it only gave a value its type, or said that it is there, and its test goes on to look inside.
    fn only_narrows(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let whole = lost.claim.whole();
        let looks_inside = |new: &Check| {
            new.flaw.is_none()
                && new.evasions <= lost.evasions
                && new.claim.subject.tokens.len() > whole.len()
                && contains(&new.claim.subject.tokens, whole)
                && new.claim.key() != lost.claim.key()
        };
        let is_vague = lost.claim.relation == Relation::Kind
            || (lost.claim.strength == Strength::Exists
                && lost.claim.expected.literal().is_some_and(Token::is_plain));
        is_vague
            && self
                .successor(old)
                .is_some_and(|new| new.expanded.checks.iter().any(looks_inside))
    }

    /// Whether it asked that a call went well, the call goes too, and the test is about something else.
    fn guards_lost_set_up(&self, old: &Unit<'a>, lost: &Check) -> bool {
        let Some(new) = self.successor(old) else {
            return false;
        };
        let is_guard = (lost.claim.expected.is_literal("null")
            || lost.claim.relation == Relation::True)
            && !lost.claim.throws();
        let Some(called) = last_called(&lost.claim.subject.tokens).filter(|_| is_guard) else {
            return false;
        };

        let steps = new.expanded.needed_steps().flat_map(|step| &step.tokens);
        let mut tokens = new
            .expanded
            .checks
            .iter()
            .flat_map(|it| it.claim.tokens())
            .chain(steps);
        let title = name_words(new.name_site().text());
        let is_in_title = name_words(called).iter().all(|word| title.contains(word));
        let has_outcome =
            new.test().is_none() || new.expanded.checks.iter().any(|it| it.flaw.is_none());
        let comes_first = old.test().is_none()
            || old
                .expanded
                .checks
                .last()
                .is_some_and(|last| last.site.span != lost.site.span);
        let is_error_guard = lost.claim.expected.is_literal("null") && !lost.claim.is_negated;
        has_outcome
            && comes_first
            && !is_in_title
            && (is_error_guard || lost.call.is_some() || lost.claim.strength == Strength::Exists)
            && !tokens.any(|it| &*it.text == called)
    }

    /// Whether its row is on a list whose members another check passes over, as in `!KNOWN.includes(name)`.
    fn is_exemption(&self, lost: &Check) -> bool {
        let Some(Site { source, span }) = lost.rows.last() else {
            return false;
        };
        let syntax = source.language.test_syntax();
        let mut outers = source.tree().smallest_containing(span).ancestors();
        let Some((list, _)) = outers.find_map(|it| syntax?.binding(it)) else {
            return false;
        };
        whole_words(source.text(), list.text(), false).any(|at| {
            let before = source.text()[..at.start].trim_end();
            vocabulary()
                .exclusions
                .iter()
                .any(|sign| before.ends_with(sign))
        })
    }

    /// Whether a test that is about the same thing has a new check to spare, and its outcome is still expected.
    pub fn is_taken_over(&mut self, old: &Unit<'a>, lost: &Check) -> bool {
        if self.is_rewritten(old) && self.gained_by(old).iter().any(|it| it.is_real()) {
            return true;
        }
        let steps = old.expanded.steps_to(lost.last_step);
        let mut subject: Bag<'_> = names(&lost.claim.subject.tokens)
            .filter(|it| !it.starts_with('$'))
            .collect();
        if subject.is_empty() {
            subject = steps.iter().flat_map(|step| names(&step.tokens)).collect();
        }
        let own_values: HashSet<_> = old
            .expanded
            .checks
            .iter()
            .map(|it| (it.set_up, digest_of(receiver(&it.claim))))
            .collect();

        let candidates = self.named.iter().filter(|(at, named)| {
            let gained = &self.gained[at];
            let is_successor = old.partner == Some(*at);
            // With the same set-up and the same calls, the test only looks at something else.
            let is_same_run = is_successor
                && gained
                    .iter()
                    .all(|it| own_values.contains(&(it.set_up, digest_of(receiver(&it.claim)))));
            let has_topic = gained
                .iter()
                .any(|it| topic(&it.claim) == topic(&lost.claim));
            // What a test that stays loses is made up for only by a check of the same function or field.
            let is_about_it = match old.partner {
                Some(_) if !is_successor => {
                    has_topic && share(&subject, named) >= SAME_SUBJECT / 2.0
                }
                _ => {
                    share(&subject, named)
                        >= if has_topic {
                            SAME_SUBJECT / 2.0
                        } else {
                            SAME_SUBJECT
                        }
                }
            };
            self.spare[at] > 0 && !is_same_run && is_about_it
        });
        let candidates: Vec<_> = candidates.map(|(at, _)| *at).collect();

        let rivals = candidates
            .iter()
            .flat_map(|at| &self.units.new[*at].expanded.checks);
        let rivals: Vec<_> = rivals
            .filter(|it| topic(&it.claim) == topic(&lost.claim) && outcome(&it.claim).is_some())
            .collect();
        let keeps_outcome = outcome(&lost.claim).is_none()
            || rivals.is_empty()
            || rivals
                .iter()
                .any(|it| outcome(&it.claim) == outcome(&lost.claim));

        let taker = candidates.first().filter(|_| keeps_outcome);
        let spare = taker.and_then(|at| self.spare.get_mut(at));
        spare
            .map(|spare| *spare -= usize::from(lost.is_real()))
            .is_some()
    }

    /// Whether a test both drops calls and gains others. Then which new check stands for which old one is a guess.
    fn is_rewritten(&self, old: &Unit<'a>) -> bool {
        /// One name may be an edit. This many are another way to set the test up.
        const LEAST_CHANGE: usize = 2;
        let Some(new) = self.successor(old) else {
            return false;
        };
        let [before, after] = [old, new].map(|unit| {
            let steps = unit.expanded.needed_steps().map(|step| &step.tokens[..]);
            let subjects = unit.expanded.checks.iter().map(|it| receiver(&it.claim));
            significant(steps.chain(subjects).flatten())
        });
        before.difference(&after).count() >= LEAST_CHANGE
            && after.difference(&before).count() >= LEAST_CHANGE
    }

    /// A new call in the same test that could not be followed, and that is given what `lost` was about.
    pub fn entrusted_with(&self, old: &Unit<'a>, lost: &Check) -> Option<Site> {
        let new = self.successor(old);
        let subject: Bag<'_> = significant(receiver(&lost.claim));
        let is_given_it = |tokens: &[Token]| share(&subject, &significant(tokens)) >= SAME_SUBJECT;

        let everywhere = self.gained.values().flatten().filter(|it| {
            old.partner.is_none()
                && share(
                    &significant(lost.claim.tokens()),
                    &significant(it.claim.tokens()),
                ) >= 0.75
        });
        let opaque = self
            .gained_by(old)
            .iter()
            .chain(everywhere)
            .filter(|it| it.claim.is_opaque && is_given_it(&it.claim.subject.tokens));
        let first = opaque
            .map(|it| &it.site)
            .min_by_key(|it| (&it.source.path, it.span.start));
        let had: HashSet<_> = old.expanded.steps.iter().map(|step| step.key).collect();
        let mut guesses = new.into_iter().flat_map(|new| new.expanded.needed_steps());
        first
            .or_else(|| {
                guesses
                    .find(|it| it.may_assert && !had.contains(&it.key) && is_given_it(&it.tokens))
                    .map(|it| &it.site)
            })
            .cloned()
    }
}
