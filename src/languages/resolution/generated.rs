//! Whether a file that the tree lacks may still be there when the code is built.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Resolver;
use crate::support::globs;
use crate::support::paths::{self, child, fits_any};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Data {
    generated: Vec<String>,
}

static DATA: LazyLock<Data> = crate::ladder_data!("modules-generated.yaml");

/// Whether `path`, with one of `endings`, is ignored by git, lies behind a link or in a submodule,
/// or is named like a generator's output.
pub(super) fn may_appear(resolver: &Resolver, path: &str, endings: &[&str]) -> bool {
    let upwards = || std::iter::once(path).chain(paths::ancestors(path));
    // A folder that is committed shows all that it holds, whatever it is called.
    let mut uncommitted = upwards().take_while(|path| !resolver.tree.is_folder(path));
    upwards().any(|path| resolver.tree.is_link_or_submodule(path))
        || uncommitted.any(|path| fits_any(&DATA.generated, paths::file_name(path)))
        || endings
            .iter()
            .any(|ending| is_ignored(resolver, &format!("{path}{ending}")))
}

/// Whether a `.gitignore` of the tree covers the file at `path` or a folder above it.
pub fn is_ignored(resolver: &Resolver, path: &str) -> bool {
    let files: Vec<_> = paths::ancestors(path)
        .filter_map(|folder| Some((folder, resolver.read(&child(folder, ".gitignore"))?)))
        .collect();
    let is_excluded = |entry: &str| {
        // The nearest file decides and, within it, the last line that matches.
        let decision = files.iter().find_map(|(folder, file)| {
            let relative = entry
                .strip_prefix(&child(folder, ""))
                .filter(|relative| !relative.is_empty())?;
            file.text()
                .lines()
                .rev()
                .find_map(|line| decide(line.trim(), relative, entry != path))
        });
        decision == Some(true)
    };
    std::iter::once(path)
        .chain(paths::ancestors(path))
        .any(is_excluded)
}

/// Whether a line of a `.gitignore` excludes `relative` or takes it back, if it matches at all.
fn decide(line: &str, relative: &str, is_folder: bool) -> Option<bool> {
    if line.is_empty() || line.starts_with('#') || (line.ends_with('/') && !is_folder) {
        return None;
    }
    let pattern = line.trim_start_matches('!').trim_end_matches('/');
    let subject = if pattern.contains('/') {
        relative
    } else {
        paths::file_name(relative)
    };
    let pattern = pattern.trim_start_matches('/');
    let matches =
        if pattern.contains(['/', '?', '[', '\\']) && pattern.contains(['*', '?', '[', '\\']) {
            globs::git_matches(pattern, subject)
        } else {
            paths::name_matches(pattern, subject) && pattern.contains('/') == subject.contains('/')
        };
    matches.then_some(!line.starts_with('!'))
}
