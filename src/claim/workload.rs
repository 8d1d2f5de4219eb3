//! The kinds of work that a change is held to: those that it states, those that the policy sets,
//! or else the one that its subject suggests.

use super::Declared;
use crate::policy::Policy;
use crate::policy::workloads::{self, Workload};
use crate::support::sort;

/// The start of a Conventional Commits subject, as in `refactor(parser)!: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommitType {
    pub name: String,
    /// Whether the message says that behaviour changes.
    pub is_breaking: bool,
}

impl CommitType {
    pub(super) fn of(subject: &str, message: &str) -> Option<Self> {
        let subject = subject.trim();
        let (name, rest) = subject.split_at(
            subject
                .find(|c: char| !c.is_ascii_alphabetic())
                .filter(|at| *at > 0)?,
        );
        let rest = if rest.starts_with('(') {
            rest.split_once(')')?.1
        } else {
            rest
        };
        let is_footer = |line: &str| {
            line.starts_with("BREAKING CHANGE:") || line.starts_with("BREAKING-CHANGE:")
        };
        let is_breaking = rest.starts_with('!') || message.lines().any(is_footer);
        rest.trim_start_matches('!').starts_with(':').then(|| Self {
            name: name.to_ascii_lowercase(),
            is_breaking,
        })
    }
}

impl Declared {
    /// The workloads that flags and trailers name, or what is wrong with each name.
    pub fn stated_workloads(&self) -> impl Iterator<Item = Result<&'static Workload, String>> {
        self.workloads
            .iter()
            .flat_map(|ids| ids.split(','))
            .map(|id| workloads::named(id.trim()))
    }

    /// The workloads that block: those named by a flag, a trailer or the policy.
    pub fn enforced_workloads(&self, policy: &Policy) -> Vec<&'static Workload> {
        let set = &policy.config.workloads;
        let by_type = self
            .commit_type
            .as_ref()
            .and_then(|commit_type| set.enforced_for(&commit_type.name));
        let mut all: Vec<_> = self
            .stated_workloads()
            .flatten()
            .chain(set.always.0)
            .chain(by_type)
            .collect();
        sort::by_key(&mut all, |workload| &workload.id);
        all.dedup_by_key(|workload| &workload.id);
        all
    }

    /// The workload that the subject suggests, unless the author has said what the change is.
    pub fn guessed_workload(&self, policy: &Policy) -> Option<&'static Workload> {
        let commit_type = self
            .commit_type
            .as_ref()
            .filter(|_| self.workloads.is_empty())?;
        let guess = policy.config.workloads.guessed_for(&commit_type.name)?;
        let is_denied =
            commit_type.is_breaking && guess.demands.contains(&workloads::Demand::SameBehaviour);
        (!is_denied && !self.enforced_workloads(policy).contains(&guess)).then_some(guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_conventional_subject_has_a_type() {
        let read =
            |subject| CommitType::of(subject, "").map(|found| (found.name, found.is_breaking));
        assert_eq!(read("Refactor(a: b): c"), Some(("refactor".into(), false)));
        assert_eq!(read("perf(a)!: c"), Some(("perf".into(), true)));
        for subject in [
            "Refactor the parser: again",
            "fixup! refactor: a",
            "Revert \"perf: a\"",
            "style(: a",
            ": a",
            "",
        ] {
            assert_eq!(read(subject), None, "{subject}");
        }
    }
}
