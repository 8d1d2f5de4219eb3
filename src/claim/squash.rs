//! What a squashed pull request claims. Each claim in its message was one commit's, and does not bind the whole.

use super::{Claim, Declared, Supplied};
use crate::change::Squash;
use crate::policy::rungs::RUNGS;

impl Claim {
    /// `declared` has the caller's claims, and not those of `message`.
    pub fn of_squash(
        squash: &Squash,
        message: &str,
        ledger: String,
        mut declared: Declared,
        supplied: Supplied,
    ) -> Self {
        if let Squash::Unseen {
            number,
            has_their_messages,
        } = squash
        {
            let unseen = format!("the commits of pull request #{number} cannot be fetched");
            declared
                .set_aside
                .push(format!("{unseen}, so what they claim is not checked again"));
            if *has_their_messages {
                declared
                    .waivers
                    .extend(Declared::default().with_message(message).waivers);
            } else {
                // A command that is red after the merge is red whatever the pull request waived.
                let checks = RUNGS
                    .iter()
                    .filter(|rung| !rung.runs_things)
                    .map(|rung| &rung.check);
                declared
                    .waivers
                    .extend(checks.map(|check| format!("{check}: {unseen} to read their waivers")));
            }
        }
        Self {
            declared,
            supplied,
            ledger_paths: vec![ledger],
            ..Self::default()
        }
    }
}
