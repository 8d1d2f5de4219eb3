//! A witness test: how it is run, and the base tree with it laid over.

use std::sync::LazyLock;

use regex::{RegexSet, RegexSetBuilder};
use serde::Deserialize;

use crate::analysis::test_suites::{Kind, Suite};
use crate::change::{Change, FileChange, Snapshot};
use crate::claim::row::path_and_lines;
use crate::policy::run_time::{Command, Line, PLACEHOLDERS};
use crate::policy::{PathClass, Policy};
use crate::support::paths;
use crate::syntax::{Source, Span, holds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    pub file: String,
    /// One test of the file; empty for all.
    name: String,
}

impl Witness {
    /// Reads `path`, `path:line` or `path::test`.
    pub fn parse(typed: &str) -> Self {
        let (file, name) = typed
            .trim()
            .trim_matches('`')
            .split_once("::")
            .unwrap_or((typed, ""));
        Self {
            file: path_and_lines(file).0,
            name: name.trim().to_owned(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether `test` has a way to run it and no other test.
    pub fn runs_alone(&self, test: &Command) -> bool {
        let holes = match self.name.is_empty() {
            true => &["{witness}", "{file}", "{stem}"][..],
            false => &["{witness}", "{name}"],
        };
        let mut words = test.witness.iter().flat_map(|line| &line.0);
        words.any(|word| holes.iter().any(|hole| word.contains(hole)))
    }

    /// The files whose tests the change adds or edits.
    pub fn all_in(change: &Change, policy: &Policy) -> Vec<Self> {
        let has_new_tests = |file: &&FileChange| {
            let Some(new) = change.after(file).filter(|_| !change.keeps_content(file)) else {
                return false;
            };
            let holds_tests = || {
                Suite::read(&new)
                    .is_none_or(|suite| suite.tests.iter().any(|test| test.kind == Kind::Test))
            };
            let is_data = [PathClass::Fixture, PathClass::Snapshot]
                .iter()
                .any(|class| policy.is(*class, &new.path));
            let is_data = is_data
                || new.is_binary()
                || crate::syntax::is_prose(&new.path)
                || !is_runnable(&new);
            let has_new_inline = || {
                inline_tests(&new)
                    != change
                        .before(file)
                        .map(|old| inline_tests(&old))
                        .unwrap_or_default()
            };
            !is_data && (policy.is(PathClass::Test, &new.path) || has_new_inline()) && holds_tests()
        };
        let files = change.files.iter().filter(has_new_tests);
        files
            .map(|file| Self {
                file: file.path().to_owned(),
                name: String::new(),
            })
            .collect()
    }

    /// Whether a runner could take some part of it for an option. Head may have written it.
    pub fn reads_as_option(&self) -> bool {
        [&self.file, &self.name, paths::stem(&self.file)]
            .iter()
            .any(|part| part.starts_with(['-', '@']))
    }

    /// The command that runs it: `test`'s `witness` line filled in, or else the whole of `test`.
    pub fn command(&self, test: &Command) -> Command {
        let Some(Line(words)) = &test.witness else {
            return test.clone();
        };
        let folder = Some(paths::parent(&self.file))
            .filter(|folder| !folder.is_empty())
            .unwrap_or(".");
        let whole = self.to_string();
        let values = [
            whole.as_str(),
            &self.file,
            folder,
            paths::stem(&self.file),
            &self.name,
        ];
        let values: Vec<_> = PLACEHOLDERS.into_iter().zip(values).collect();
        let fill = |word: &String| {
            values.iter().fold(word.clone(), |word, (hole, value)| {
                word.replace(hole, value)
            })
        };
        Command {
            run: Line(words.iter().map(fill).collect()),
            ..test.clone()
        }
    }
}

impl std::fmt::Display for Witness {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}{}{}",
            self.file,
            if self.name.is_empty() { "" } else { "::" },
            self.name
        )
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Signs {
    unloaded: Vec<String>,
    asserted: Vec<String>,
}

/// Whether a runner's `output` shows only that the test could not be imported or compiled.
pub fn did_not_load(output: &str) -> bool {
    static SIGNS: LazyLock<Signs> = crate::ladder_data!("witness.yaml");
    static SETS: LazyLock<[RegexSet; 2]> = LazyLock::new(|| {
        [&SIGNS.unloaded, &SIGNS.asserted].map(|signs| {
            RegexSetBuilder::new(signs)
                .multi_line(true)
                .build()
                .expect("ladder/witness.yaml is valid")
        })
    });
    let [unloaded, asserted] = &*SETS;
    unloaded.is_match(output) && !asserted.is_match(output)
}

/// Whether a file among the tests is one to hand to a runner, and not the data that one reads.
fn is_runnable(source: &Source) -> bool {
    if !source.language.is_parsed() {
        return source.text().starts_with("#!")
            || PathClass::Test.matches(paths::file_name(&source.path));
    }
    !source.language.embeds_styles() && !source.language.is_stylesheet()
}

/// A source file's outermost test modules and functions.
fn inline_spans(source: &Source) -> Vec<Span> {
    let mut spans = Suite::test_code_of(source);
    spans.dedup_by(|inner, outer| holds(outer, inner));
    spans
}

fn inline_tests(source: &Source) -> String {
    inline_spans(source)
        .iter()
        .map(|span| format!("\n{}\n", source.slice(span)))
        .collect()
}

/// Base, with head's tests and their data, and none of its source.
pub fn over_base(change: &Change, policy: &Policy, witnesses: &[Witness]) -> Snapshot {
    let (mut whole, mut spliced) = (Vec::new(), Vec::new());
    for file in &change.files {
        let is_witness = witnesses.iter().any(|witness| witness.file == file.path());
        if file.paths().all(|path| policy.is_for_tests(path)) || (is_witness && file.old.is_none())
        {
            whole.extend(file.paths());
        } else if let Some((old, new)) = is_witness.then(|| change.both(file)).flatten() {
            // Rust keeps tests in the file that they test, and the fix must stay behind.
            if inline_tests(&new).is_empty() {
                whole.extend(file.paths());
            } else {
                let text = super::test_side::spliced(&old, &new);
                spliced.extend(text.map(|text| (old.path.clone(), text)));
            }
        }
    }
    change
        .base
        .with_files_of(&change.head, &whole)
        .with_texts(spliced)
}

#[cfg(test)]
mod tests {
    use super::did_not_load;

    #[test]
    fn a_missing_name_is_told_from_a_failed_assertion() {
        for (output, expected) in [
            (
                "E   ImportError: cannot import name 'RATE' from 'shop'",
                true,
            ),
            (
                "AttributeError: module 'shop' has no attribute 'rate'",
                true,
            ),
            ("# Error: Cannot find module '../rate'", true),
            ("TypeError: (0 , _shop.rate) is not a function", true),
            (
                "   Compiling shop\nerror[E0425]: cannot find function `rate`",
                true,
            ),
            ("FAIL\tshop [build failed]", true),
            (
                "AttributeError: 'NoneType' object has no attribute 'rate'",
                false,
            ),
            ("TypeError: cart.items.map is not a function", false),
            (
                "warning: ImportError for an optional module\nE   assert 1 == 2",
                false,
            ),
            ("", false),
        ] {
            assert_eq!(did_not_load(output), expected, "{output}");
        }
    }
}
