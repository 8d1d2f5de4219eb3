//! Reads `ladder/languages/NAME.yaml`, one section at a time, so that a run pays only for what it asks.

use serde::de::DeserializeOwned;

/// The text of a language's data file.
#[derive(Clone, Copy)]
pub struct DataFile {
    pub name: &'static str,
    pub text: &'static str,
}

/// The [`DataFile`] `ladder/languages/NAME.yaml`, compiled in.
macro_rules! data_file {
    ($name:literal) => {
        $crate::languages::data::DataFile {
            name: $name,
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/ladder/languages/",
                $name,
                ".yaml"
            )),
        }
    };
}

pub(super) use data_file;

impl DataFile {
    /// The value of a top-level key. The caller keeps it in a `LazyLock`.
    ///
    /// The files are part of the program, so a section that is missing or does not load is a bug that any test of
    /// its reader shows, and never a user's error.
    pub fn section<T: DeserializeOwned>(self, key: &str) -> T {
        let text = self
            .text_under(key)
            .ok_or_else(|| "it is missing".to_owned());
        let value =
            text.and_then(|text| serde_yaml::from_str(text).map_err(|error| error.to_string()));
        value.unwrap_or_else(|why| panic!("`{key}` of ladder/languages/{}.yaml: {why}", self.name))
    }

    pub fn has(self, key: &str) -> bool {
        self.text_under(key).is_some()
    }

    /// All from just after `KEY:` up to the next top-level key.
    fn text_under(self, key: &str) -> Option<&'static str> {
        let (_, rest) = self.text.split_once(&format!("\n{key}:"))?;
        let starts_key =
            |(at, _): &(usize, &str)| rest[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic());
        Some(
            &rest[..rest
                .match_indices('\n')
                .find(starts_key)
                .map_or(rest.len(), |(at, _)| at + 1)],
        )
    }
}
