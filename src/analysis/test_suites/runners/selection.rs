//! The files that one run of a runner takes, in terms that all runners share.

use regex::Regex;

use super::Discovery;
use crate::support::limits::LIMITS;
use crate::support::paths;

#[derive(Clone)]
pub(super) struct Selection {
    pub runner: &'static str,
    /// Where it looks. A file must match each of these.
    pub searched: Vec<Patterns>,
    pub include: Patterns,
    pub exclude: Patterns,
}

impl Selection {
    /// A run that looks in `folder`, and as yet takes nothing.
    pub fn new(runner: &'static str, folder: &str) -> Self {
        let mut within = Patterns::default();
        within.add_glob(folder, "**");
        Self {
            runner,
            searched: vec![within],
            include: Patterns::default(),
            exclude: Patterns::default(),
        }
    }

    /// A run that may take any file in `folder`.
    pub fn unknown(runner: &'static str, folder: &str) -> Self {
        Self {
            include: Patterns::unknown(),
            ..Self::new(runner, folder)
        }
    }

    pub fn discover(&self, path: &str) -> Discovery {
        let is_included = self.include.matches(path);
        let is_searched: Vec<_> = self
            .searched
            .iter()
            .map(|patterns| patterns.matches(path))
            .collect();

        if is_included == Some(false) || self.exclude.matches(path) == Some(true) {
            Discovery::PassedOver(self.runner)
        } else if is_searched.contains(&Some(false)) {
            Discovery::NotSearched(self.runner)
        } else if is_included.is_none() || is_searched.contains(&None) {
            Discovery::Unknown(self.runner)
        } else {
            Discovery::Collected
        }
    }
}

/// Globs and regexes over a path from the repository's root. The path starts with a slash, as an absolute one does.
#[derive(Clone, Default)]
pub(super) struct Patterns {
    regexes: Vec<Regex>,
    /// Whether there are more, which could not be read.
    pub is_partial: bool,
}

impl Patterns {
    /// A list of which nothing could be read.
    pub fn unknown() -> Self {
        Self {
            regexes: Vec::new(),
            is_partial: true,
        }
    }

    /// `None` if only a pattern that could not be read may match.
    fn matches(&self, path: &str) -> Option<bool> {
        let absolute = format!("/{path}");
        let is_matched = self.regexes.iter().any(|regex| regex.is_match(&absolute));
        (is_matched || !self.is_partial).then_some(is_matched)
    }

    pub fn is_empty(&self) -> bool {
        self.regexes.is_empty() && !self.is_partial
    }

    /// Adds a regex that may match anywhere in the path.
    pub fn add_regex(&mut self, regex: &str) {
        let fits = self.regexes.len() < LIMITS.globs && regex.len() <= LIMITS.glob_bytes;
        match fits.then(|| Regex::new(regex)) {
            Some(Ok(regex)) => self.regexes.push(regex),
            _ => self.is_partial = true,
        }
    }

    /// Adds a glob that is relative to `folder`.
    pub fn add_glob(&mut self, folder: &str, glob: &str) {
        self.add(folder, glob, "$");
    }

    /// Adds what a glob matches, and everything under that.
    pub fn add_tree(&mut self, folder: &str, glob: &str) {
        self.add(folder, glob, "(?:/|$)");
    }

    fn add(&mut self, mut folder: &str, glob: &str, end: &str) {
        let glob = paths::join("", glob).unwrap_or_else(|| glob.to_owned());
        let mut glob = glob.as_str();
        while let Some(rest) = glob.strip_prefix("../") {
            (folder, glob) = (paths::parent(folder), rest);
        }

        match translate(glob) {
            Some(regex) if regex.is_empty() => {
                self.add_regex(&format!("{}{end}", folder_regex(folder)))
            }
            Some(regex) => self.add_regex(&format!("{}/{regex}{end}", folder_regex(folder))),
            None => self.is_partial = true,
        }
    }
}

/// A regex for the start of the paths in `folder`, up to the slash after it.
pub(super) fn folder_regex(folder: &str) -> String {
    if folder.is_empty() {
        "^".to_owned()
    } else {
        format!("^/{}", regex::escape(folder))
    }
}

/// A glob as a regex. globset lacks the extended forms, in which most runners of JavaScript state their defaults.
/// `None` for `!(a)`, which a regex cannot say, and for a bracket that is left open.
fn translate(glob: &str) -> Option<String> {
    let mut regex = String::new();
    // For each open group, the sign that closes it and how often it may repeat.
    let mut groups: Vec<(char, &str)> = Vec::new();
    let mut rest = glob;

    while let Some(sign) = rest.chars().next() {
        let after = &rest[sign.len_utf8()..];
        let closer = groups.last().map(|(closer, _)| *closer);
        let mut next = after;
        match sign {
            '!' if after.starts_with('(') => return None,
            '?' | '*' | '+' | '@' if after.starts_with('(') => {
                groups.push((')', rest[..1].trim_start_matches('@')));
                regex.push_str("(?:");
                next = &after[1..];
            }
            '(' | '{' => {
                groups.push((if sign == '(' { ')' } else { '}' }, ""));
                regex.push_str("(?:");
            }
            _ if closer == Some(sign) => {
                regex.push(')');
                regex.push_str(groups.pop()?.1);
            }
            '|' if closer == Some(')') => regex.push('|'),
            ',' if closer == Some('}') => regex.push('|'),
            '*' if after.starts_with("*/") => {
                regex.push_str("(?:.*/)?");
                next = &after[2..];
            }
            '*' if after == "*" => {
                regex.push_str(".*");
                next = "";
            }
            '*' => regex.push_str("[^/]*"),
            '?' => regex.push_str("[^/]"),
            '[' => {
                let (class, beyond) = after.split_once(']')?;
                let negation = if class.starts_with(['!', '^']) {
                    "^"
                } else {
                    ""
                };
                regex.push_str(&format!(
                    "[{negation}{}]",
                    class.trim_start_matches(['!', '^'])
                ));
                next = beyond;
            }
            _ => regex.push_str(&regex::escape(&rest[..sign.len_utf8()])),
        }
        rest = next;
    }
    groups.is_empty().then_some(regex)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_may_have_extended_forms() {
        for (glob, path, expected) in [
            (
                "**/?(*.)+(spec|test).[jt]s?(x)",
                "a/b/c.test.tsx",
                Some(true),
            ),
            ("**/?(*.)+(spec|test).[jt]s?(x)", "a/test.js", Some(true)),
            (
                "**/?(*.)+(spec|test).[jt]s?(x)",
                "a/c.test.skip.js",
                Some(false),
            ),
            ("./{*_,}test.js", "a/test.js", Some(true)),
            ("*.js", "a/b/c.js", Some(false)),
            ("../b/**", "b/c/d.js", Some(true)),
            ("!(b).js", "a/c.js", None),
            ("{b.js", "a/b.js", None),
        ] {
            let mut patterns = Patterns::default();
            patterns.add_glob("a", glob);
            assert_eq!(patterns.matches(path), expected, "{glob} on {path}");
        }
    }
}
