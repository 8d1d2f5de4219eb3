//! The design tokens, named constants and translated messages of one snapshot.

use super::constants::Constants;
use super::design_tokens::TokenMap;
use super::translations::Catalogs;
use crate::change::Snapshot;
use crate::claim::TokenSource;
use crate::policy::Policy;

/// All that one snapshot shares. Making it reads nothing.
pub struct SharedValues<'a> {
    pub tokens: TokenMap<'a>,
    pub constants: Constants<'a>,
    pub catalogs: Catalogs<'a>,
}

impl<'a> SharedValues<'a> {
    pub fn new(snapshot: &'a Snapshot, policy: &'a Policy, supplied: &[TokenSource]) -> Self {
        Self {
            tokens: TokenMap::new(snapshot, policy, supplied),
            constants: Constants::new(snapshot),
            catalogs: Catalogs::new(snapshot, policy),
        }
    }
}
