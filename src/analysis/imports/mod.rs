//! What a project's files take from each other: their imports, the names that they leave unbound, and what
//! has to follow when one moves. It knows nothing of rungs, and asks each language through
//! [`crate::languages::resolution`].

pub mod entry_points;
pub mod moves;
mod unbound;

use std::sync::LazyLock;

use serde::Deserialize;
pub use unbound::{doubtful_names, is_builtin, unbound_names};

pub use crate::languages::resolution::{Answer, Missing, Reference, Resolver, references};
use crate::support::paths::{self, fits_any};
use crate::support::text;
use crate::syntax::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    test_inputs: Vec<String>,
    samples: Vec<String>,
    sample_files: Vec<String>,
    source_roots: Vec<String>,
    probes: Vec<String>,
    stops: Vec<String>,
}

static DATA: LazyLock<Data> = crate::ladder_data!("modules.yaml");

/// Whether the imports of a file of this name can be checked.
pub fn is_read(path: &str) -> bool {
    Language::of(path)
        .resolver()
        .is_some_and(|language| language.reads(path))
}

/// The module of the standard library that is called `name` in code.
pub fn standard_module(language: Language, name: &str) -> Option<&'static str> {
    language.resolver()?.standard_module(name)
}

/// Whether a file is code that a test reads as text, or a template that is no code yet.
pub fn is_test_input(path: &str) -> bool {
    path.contains("{{") || path.contains("src/test/resources/") || is_under(&DATA.test_inputs, path)
}

/// Whether a file is an example, which the project's own manifest need not provide for.
pub fn is_sample(path: &str) -> bool {
    let roots = DATA.source_roots.iter().filter_map(|root| path.find(root));
    let outside_packages = &path[..roots.min().unwrap_or(path.len())];
    is_under(&DATA.samples, outside_packages)
        || fits_any(&DATA.sample_files, paths::file_name(path))
}

/// Whether a function of this name asks if a module is installed.
pub fn is_probe(function: &str) -> bool {
    fits_any(&DATA.probes, function)
}

/// Whether code may end the loading of its module, as it does when a package that it needs is absent.
pub fn may_stop_loading(code: &str) -> bool {
    text::words(code).any(|word| fits_any(&DATA.stops, word))
}

fn is_under(folders: &[String], path: &str) -> bool {
    paths::parent(path)
        .split('/')
        .any(|folder| fits_any(folders, folder))
}
