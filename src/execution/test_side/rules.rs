//! The data of `ladder/test-side.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::policy::PathPatterns;
use crate::support::paths;
use crate::support::pattern::Pattern;

pub(super) static RULES: LazyLock<Rules> = crate::ladder_data!("test-side.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rules {
    pub harness: PathPatterns,
    pub harness_if: Vec<Conditional>,
    pub helpers: PathPatterns,
    pub shadows: PathPatterns,
    pub shadows_standard: PathPatterns,
    pub reaches_out: Vec<String>,
    pub launch: Launch,
    manifests: Vec<Manifest>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Conditional {
    pub files: PathPatterns,
    pub says: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Launch {
    pub interpreters: Vec<String>,
    pub options: Vec<String>,
    pub keys: String,
    pub task_files: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    pub files: Vec<String>,
    pub format: Format,
    #[serde(default)]
    pub keys: Vec<String>,
    pub scripts: Option<String>,
    #[serde(default)]
    pub sections: Vec<Pattern>,
    #[serde(default)]
    pub except: Vec<Pattern>,
    #[serde(default)]
    pub brings: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    Json,
    Toml,
    Ini,
    Xml,
    /// Lines, and blocks of lines in braces.
    Blocks,
}

impl Rules {
    pub fn manifest(&self, path: &str) -> Option<&Manifest> {
        self.manifests
            .iter()
            .find(|manifest| paths::fits_any(&manifest.files, paths::file_name(path)))
    }

    /// The names of the manifests whose new package keeps the file at `path`.
    pub fn manifests_that_bring(&self, path: &str) -> impl Iterator<Item = &String> {
        self.manifests
            .iter()
            .filter(move |manifest| paths::fits_any(&manifest.brings, paths::file_name(path)))
            .flat_map(|manifest| &manifest.files)
    }
}
