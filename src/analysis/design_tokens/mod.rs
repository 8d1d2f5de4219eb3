//! Shared values: design tokens, named constants and translated messages.
//!
//! | Step | Modules |
//! |---|---|
//! | What one file declares | `declaration`, over `sheet`, `dtcg` and `tailwind_config` |
//! | Which declarations a name means at a site | `map`, over `index`, `package`, `reach`, `sass` and `utility` |
//! | What a value comes to in each theme | `evaluate`, over `expression` and `value` |
//! | Which token a value could become | `lookup` |
//! | Whether a token suits a property | `family` |
//! | What a name in code, or a message key, stands for | `constant`, `closed` and `literal`; `message` and `catalog` |
//!
//! Nothing here knows of rows or rungs.

mod catalog;
mod closed;
mod constant;
mod data;
mod declaration;
mod dtcg;
mod evaluate;
mod expression;
pub mod family;
mod index;
mod literal;
pub mod lookup;
mod map;
mod message;
mod package;
mod reach;
mod reference;
mod sass;
mod sheet;
mod tailwind_config;
mod utility;
mod value;

pub use catalog::{Catalogs, Translation};
pub use constant::{Constants, path_of};
pub use declaration::{Declaration, Force, Scope, declarations, is_source};
pub use evaluate::{Comparison, Difference, Named, Styled, compare};
pub use index::Token;
pub use literal::Constant;
pub use map::{Site, TokenMap, Unresolved};
pub use message::Message;
pub use reference::{Reference, references};
pub use utility::Utility;
pub use value::values;

use crate::change::Snapshot;
use crate::claim::TokenSource;
use crate::policy::Policy;

/// Whether the browser computes the function, and no preprocessor does.
pub fn is_plain_function(name: &str) -> bool {
    data::DATA.plain_functions.has(name)
}

/// All that one snapshot shares. Making it reads nothing.
pub struct Shared<'a> {
    pub tokens: TokenMap<'a>,
    pub constants: Constants<'a>,
    pub catalogs: Catalogs<'a>,
}

impl<'a> Shared<'a> {
    pub fn new(snapshot: &'a Snapshot, policy: &'a Policy, supplied: &[TokenSource]) -> Self {
        Self {
            tokens: TokenMap::new(snapshot, policy, supplied),
            constants: Constants::new(snapshot),
            catalogs: Catalogs::new(snapshot, policy),
        }
    }
}
