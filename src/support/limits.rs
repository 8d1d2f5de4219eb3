//! How much input the gate takes. See `ladder/limits.yaml`.

use std::io::{self, Read};
use std::sync::LazyLock;

use serde::Deserialize;

pub static LIMITS: LazyLock<Limits> = crate::ladder_data!("limits.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub text_bytes: usize,
    pub file_bytes: usize,
    pub parse_bytes: usize,
    pub parse_depth: usize,
    pub parse_steps: usize,

    pub search_bytes: usize,
    pub imports_bytes: usize,
    pub document_bytes: usize,
    pub output_bytes: usize,
    pub document_depth: usize,
    pub document_values: usize,
    pub tag_attributes: usize,
    pub patch_bytes: usize,
    pub ledger_bytes: usize,
    pub claimed_rows: usize,
    pub evidence_sites: usize,
    pub trailer_bytes: usize,
    pub glob_bytes: usize,
    pub settings: usize,
    pub script_commands: usize,
    pub script_bytes: usize,
    pub pairs: usize,
    pub new_names: usize,
    pub unknown_names: usize,
    pub regex_steps: usize,
    pub globs: usize,
    pub file_sites: usize,
}

/// The end of a sentence about something that is over a limit of `bytes`.
pub fn larger_than(bytes: usize) -> String {
    if bytes < 1 << 20 {
        format!("larger than {} KiB", bytes >> 10)
    } else {
        format!("larger than {} MiB", bytes >> 20)
    }
}

/// All that `input` gives, unless that is more than `bytes`.
pub fn read(input: impl Read, bytes: usize) -> io::Result<Vec<u8>> {
    let mut all = Vec::new();
    input.take(bytes as u64 + 1).read_to_end(&mut all)?;
    if all.len() > bytes {
        Err(io::Error::other(format!("it is {}", larger_than(bytes))))
    } else {
        Ok(all)
    }
}
