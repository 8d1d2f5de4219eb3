//! The inside of `gate`. The command line, its exit codes and its files are the stable interface;
//! this crate promises no Rust API. `docs/architecture.md` is the map.

/// A `static` value read from a file in `ladder/` on first use.
///
/// The files are part of the program, so one that does not load is a bug that any test of its
/// reader shows, and never a user's error.
macro_rules! ladder_data {
    ($file:literal) => {
        std::sync::LazyLock::new(|| {
            serde_yaml::from_str(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/ladder/", $file))).expect(concat!(
                "ladder/",
                $file,
                " is valid"
            ))
        })
    };
}

pub(crate) use ladder_data;

pub mod analysis;
pub mod change;
pub mod claim;
pub mod cli;
pub mod engine;
pub mod error;
pub mod execution;
pub mod finding;
pub mod languages;
pub mod place;
pub mod policy;
pub mod report;
pub mod rungs;
pub mod support;
pub mod sweep_commands;
pub mod syntax;
