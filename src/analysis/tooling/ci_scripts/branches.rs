//! Which way a script's `if` goes, where the values that it compares are known.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Variables;
use super::scripts::substitute;
use crate::support::text;

/// What has to be so for a command to run.
#[derive(Clone, Debug, Default)]
pub struct Condition {
    /// The command that an `if` tries. None in a loop, in a `case`, or where it tries several.
    pub test: Rc<[String]>,
    /// Whether this is what follows its failure.
    pub is_else: bool,
}

/// A script's variables, as its commands are read in order.
pub struct Scope {
    pub variables: Variables,
    /// Those that were set in a branch which may not be taken.
    unsure: BTreeSet<String>,
}

impl Scope {
    pub fn new(variables: Variables) -> Self {
        Self {
            variables,
            unsure: BTreeSet::new(),
        }
    }

    pub fn assign(&mut self, name: String, value: String, is_sure: bool) {
        if is_sure {
            self.unsure.remove(&name);
        } else {
            self.unsure.insert(name.clone());
        }
        self.variables.insert(name, value);
    }

    /// Whether one of `words` uses a variable that may have another value.
    pub fn is_unsure_of(&self, words: &[String]) -> bool {
        let mut uses = words.iter().flat_map(|word| word.split('$').skip(1));
        uses.any(|rest| {
            text::words(rest)
                .next()
                .is_some_and(|name| self.unsure.contains(name))
        })
    }

    /// Whether all of `conditions` hold, if that is known.
    pub fn meets(&self, conditions: &[Condition]) -> Option<bool> {
        let mut all = Some(true);
        for condition in conditions {
            match self.succeeds(&condition.test) {
                Some(result) if result == condition.is_else => return Some(false),
                Some(_) => {}
                None => all = None,
            }
        }
        all
    }

    fn succeeds(&self, test: &[String]) -> Option<bool> {
        /// As in `[ a = b ]`.
        const LONGEST: usize = 5;
        if test.len() > LONGEST || self.is_unsure_of(test) {
            return None;
        }
        let words: Vec<_> = test
            .iter()
            .map(|word| substitute(word, &self.variables))
            .collect();
        // What is still to be filled in, or is a pattern, could be anything.
        if words
            .iter()
            .any(|word| word.contains(['$', '`', '*', '?', '{']))
        {
            return None;
        }

        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let expression = match words[..] {
            ["true"] => return Some(true),
            ["false"] => return Some(false),
            ["[", ref inner @ .., "]"]
            | ["[[", ref inner @ .., "]]"]
            | ["test", ref inner @ ..] => inner,
            _ => return None,
        };
        match expression {
            [left, "=" | "==", right] => Some(left == right),
            [left, "!=", right] => Some(left != right),
            ["-n", value] => Some(!value.is_empty()),
            ["-z", value] => Some(value.is_empty()),
            _ => None,
        }
    }
}
