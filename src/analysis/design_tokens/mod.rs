//! Design tokens: custom properties, Sass and Less variables, JSON tokens and Tailwind themes.
//!
//! | Step | Modules |
//! |---|---|
//! | What one file declares | `sources`, over `sheet`, `dtcg` and `tailwind_config`, which make a `declaration` |
//! | Which files of a snapshot declare tokens | `map`, over `index` |
//! | Which declarations a name means at a site | `resolve`, over `sass`, `utility` and `setters`; `reach` |
//! | What a value comes to in each theme | `evaluate`, over `expression` and `value` |
//! | Which token a value could become | `lookup` |
//! | Whether a token suits a property | `family` |
//!
//! Each step uses only those above it, and `family`. Nothing here knows of rows or rungs.

mod data;
mod declaration;
mod dtcg;
mod evaluate;
mod expression;
pub mod family;
mod index;
pub mod lookup;
mod map;
mod reach;
mod reference;
mod resolve;
mod sass;
mod setters;
mod sheet;
mod sources;
mod tailwind_config;
mod utility;
mod value;

pub use declaration::{Declaration, Force, Scope};
pub use evaluate::{Comparison, Difference, Named, Styled, compare};
pub use index::Token;
pub use map::{TokenMap, UseSite};
pub use reference::{Reference, references};
pub use sources::{declarations, is_source};
pub use utility::Utility;
pub use value::values;

/// Whether the browser computes the function, and no preprocessor does.
pub fn is_plain_function(name: &str) -> bool {
    data::DATA.plain_functions.has(name)
}
