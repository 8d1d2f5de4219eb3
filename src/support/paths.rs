//! Repository paths: strings with `/` between their parts, relative to the root.

use std::borrow::Cow;
use std::collections::BTreeSet;

use foldhash::HashSet;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::support::limits::LIMITS;

/// A path from git's bytes. A byte that is not UTF-8 becomes `\xNN`, so that no two paths collide.
pub fn from_bytes(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(path) = std::str::from_utf8(bytes) {
        return path.into();
    }
    let mut path = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        path.push_str(chunk.valid());
        chunk
            .invalid()
            .iter()
            .for_each(|byte| path.push_str(&format!("\\x{byte:02x}")));
    }
    path.into()
}

/// A path or glob as a person typed it, without `./`, backslashes or doubled and trailing slashes.
pub fn tidy(typed: &str) -> String {
    let parts = typed
        .trim()
        .trim_matches('`')
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."));
    parts.collect::<Vec<_>>().join("/")
}

/// The folder of `path`; empty at the root.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// `name` in `folder`.
pub fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        name.to_owned()
    } else {
        [folder, name].join("/")
    }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// The file name up to its first dot.
pub fn stem(path: &str) -> &str {
    file_name(path).split('.').next().unwrap_or_default()
}

/// The folders that hold `path`, nearest first, ending with the root.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(parent(path)), |folder| {
        (!folder.is_empty()).then(|| parent(folder))
    })
}

/// `relative` as seen from `folder`, or `None` if it climbs out of the root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// How many folders are climbed from `folder` to reach `to`, and the path down from there.
pub fn way<'a>(folder: &str, to: &'a str) -> (usize, &'a str) {
    let mut above = std::iter::once(folder).chain(ancestors(folder)).enumerate();
    let (up, common) = above
        .find(|(_, above)| is_within(to, above))
        .unwrap_or_default();
    (up, to[common.len()..].trim_start_matches('/'))
}

/// How many bytes two paths start alike with. The more, the nearer they are.
pub fn shared_length(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}

/// `to` as a path that starts with `./` or `../`, seen from `folder`.
pub fn relative(folder: &str, to: &str) -> String {
    let (up, down) = way(folder, to);
    let climb = if up == 0 {
        "./".into()
    } else {
        "../".repeat(up)
    };
    format!("{climb}{down}").trim_end_matches('/').to_owned()
}

/// Whether `path` is `folder` or lies under it.
pub fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty()
        || path
            .strip_prefix(folder)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether a file name fits a pattern in which `*` is any text and nothing else is special.
#[inline]
pub fn name_matches(pattern: &str, name: &str) -> bool {
    // Long lists are searched for every file, and the ends alone rule out nearly every pattern.
    let differs = |wanted: Option<&u8>, own| wanted != Some(&b'*') && wanted != own;
    let (wanted, own) = (pattern.as_bytes(), name.as_bytes());
    !differs(wanted.first(), own.first())
        && !differs(wanted.last(), own.last())
        && fits(pattern, name)
}

/// Whether `text` fits one of `patterns`, in which `*` is any text.
pub fn fits_any(patterns: &[String], text: &str) -> bool {
    patterns.iter().any(|pattern| name_matches(pattern, text))
}

fn fits(pattern: &str, name: &str) -> bool {
    // Patterns are a few bytes long, for which a plain loop is several times as quick as a search.
    let is_star = |byte: u8| byte == b'*';
    let stars = pattern
        .bytes()
        .position(is_star)
        .zip(pattern.bytes().rposition(is_star));
    let Some((first, last)) = stars else {
        return pattern == name;
    };
    let inner = name
        .strip_prefix(&pattern[..first])
        .and_then(|name| name.strip_suffix(&pattern[last + 1..]));
    inner.is_some_and(|inner| {
        first == last
            || pattern.as_bytes()[first + 1..last]
                .split(|byte| is_star(*byte))
                .try_fold(inner.as_bytes(), after_part)
                .is_some()
    })
}

/// What follows the first `part` in `name`.
fn after_part<'a>(name: &'a [u8], part: &[u8]) -> Option<&'a [u8]> {
    let is_at = |at: &usize| name[*at..].iter().zip(part).all(|(a, b)| a == b);
    let at = (0..=name.len().checked_sub(part.len())?).find(is_at)?;
    Some(&name[at + part.len()..])
}

/// A list of paths, folders and globs.
///
/// `*` stays within a folder and `**` crosses folders. A glob with no slash matches a file name at
/// any depth. An entry also matches as plain text, because `app/[id]/page.tsx` is a real path.
#[derive(Clone, Debug, Default)]
pub struct Globs {
    plain: HashSet<String>,
    set: GlobSet,
}

impl Globs {
    pub fn new(entries: &[impl AsRef<str>]) -> Result<Self, String> {
        let mut plain = HashSet::default();
        let mut set = GlobSetBuilder::new();
        for entry in entries {
            let entry = tidy(entry.as_ref());
            if entry.contains(['*', '?', '{']) {
                let glob = if entry.contains('/') {
                    entry.clone()
                } else {
                    format!("**/{entry}")
                };
                let names_folder = !file_name(&glob).contains(['*', '?', '.']);
                // Beside a wildcard, `[id]` may be a character class or a route's folder.
                let bracketed = glob.contains('[').then(|| glob.replace('[', "[[]"));
                for glob in names_folder
                    .then(|| format!("{glob}/**"))
                    .into_iter()
                    .chain(bracketed)
                    .chain([glob])
                {
                    let built = crate::support::globs::build(
                        &glob,
                        GlobBuilder::new(&glob)
                            .literal_separator(true)
                            .empty_alternates(true),
                    );
                    set.add(built.map_err(|why| format!("`{entry}` is not a valid glob: {why}"))?);
                }
            }
            plain.insert(entry);
        }
        if plain
            .iter()
            .filter(|entry| entry.contains(['*', '?', '{']))
            .count()
            > LIMITS.globs
        {
            return Err(format!("the list has more than {} globs", LIMITS.globs));
        }
        Ok(Self {
            plain,
            set: set.build().map_err(|error| error.to_string())?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    pub fn matches(&self, path: &str) -> bool {
        std::iter::once(path)
            .chain(ancestors(path))
            .any(|path| self.plain.contains(path))
            || self.set.is_match(path)
    }

    /// Files and folders, outside which the list matches nothing.
    pub fn roots(&self) -> BTreeSet<&str> {
        self.plain
            .iter()
            .map(|entry| {
                entry
                    .find(['*', '?', '{', '['])
                    .map_or(entry.as_str(), |at| parent(&entry[..at]))
            })
            .collect()
    }

    /// The deepest folder that holds everything the list can match.
    pub fn common_folder(&self) -> &str {
        let fixed = self
            .plain
            .iter()
            .map(|entry| parent(entry.split(['*', '?', '{', '[']).next().unwrap_or_default()));
        let common = |a, b| {
            std::iter::once(a)
                .chain(ancestors(a))
                .find(|folder| is_within(b, folder))
                .unwrap_or_default()
        };
        fixed.reduce(common).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_paths_folders_or_globs() {
        let globs = Globs::new(&[
            "./a/b.ts",
            "c\\d/",
            "e/*.css",
            "*.lock",
            "app/[id]/*.tsx",
            "p/*/src",
        ])
        .unwrap();
        for path in [
            "a/b.ts",
            "c/d/e/f",
            "e/f.css",
            "x/y.lock",
            "app/[id]/page.tsx",
            "p/q/src/r/s.ts",
        ] {
            assert!(globs.matches(path), "{path}");
        }
        for path in ["a/b.tsx", "c/de", "e/f/g.css", "app/x/page.tsx"] {
            assert!(!globs.matches(path), "{path}");
        }
    }

    #[test]
    fn a_broken_glob_is_named() {
        assert!(
            Globs::new(&["src/*.{ts"])
                .unwrap_err()
                .contains("src/*.{ts")
        );
    }

    #[test]
    fn a_path_cannot_climb_out() {
        assert_eq!(join("a/b", "../c").as_deref(), Some("a/c"));
        assert_eq!(join("a", "../../c"), None);
    }
}
