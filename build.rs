//! Ties each entry of `ladder/rungs.yaml` to its code: the check `lock-paths` is `rungs::lock_paths::check`.
//!
//! A macro could do this from one list, but rustfmt and cargo-mutants do not see modules that a macro declares.

use std::path::Path;
use std::{env, fs, io};

const RUNGS: &str = "ladder/rungs.yaml";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={RUNGS}");
    let ladder = fs::read_to_string(RUNGS)?;
    let checks = ladder
        .lines()
        .filter_map(|line| line.strip_prefix("- check: "))
        .map(str::trim);
    let entries: String = checks
        .map(|name| format!("({name:?}, {}::check),\n", name.replace('-', "_")))
        .collect();
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(
        Path::new(&folder).join("checks.rs"),
        format!("&[\n{entries}]"),
    )
}
