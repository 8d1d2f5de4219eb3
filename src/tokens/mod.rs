//! Design tokens: where a repository declares them, and what they are worth in each theme.
//!
//! Nothing here knows of claims or rungs.

mod data;
mod declaration;
mod dtcg;
mod reference;
mod sheet;
mod tailwind_config;
mod value;

pub use declaration::{Declaration, Scope, declarations, is_source};
pub use reference::{Reference, references};
pub use value::values;
