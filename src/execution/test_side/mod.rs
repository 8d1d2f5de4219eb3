//! Head's product code under base's test side.
//!
//! The test side is all that decides what the tests check and whether they pass, but for the code under test:
//!
//! - tests, helpers, fixtures and snapshots;
//! - the harness: a runner's configs, what it loads by itself, and the scripts that start it;
//! - the runner's share of a manifest, and the tests inside a source file.
//!
//! What head adds to it is left out. The names are in `ladder/test-side.yaml`.

mod inline;
mod launch;
mod manifests;
mod rules;
mod sections;

use std::collections::HashMap;
use std::sync::Arc;

pub(super) use inline::spliced;
use launch::Reach;
use manifests::Merged;
use regex::Regex;
use rules::{Manifest, RULES};

use crate::analysis::imports::standard_module;
use crate::analysis::test_suites::{Discovery, Kind, Runners, Suite};
use crate::change::{Change, FileChange, Snapshot};
use crate::languages::package_markers;
use crate::policy::run_time::Command;
use crate::policy::{PathClass, Policy};
use crate::support::paths;
use crate::syntax::{Language, Source, is_prose};

pub struct Overlay {
    pub tree: Snapshot,
    /// The files in which the change could hide a failure of base's tests. New tests and their data cannot.
    pub edited: Vec<String>,
    /// The source files that are gone, and with them base's tests inside.
    pub lost: Vec<String>,
}

impl Overlay {
    /// The files that `stays` accepts are left as head has them.
    pub fn of(
        change: &Change,
        policy: &Policy,
        test: &Command,
        stays: &dyn Fn(&FileChange) -> bool,
    ) -> Self {
        let mut layer = Layer {
            change,
            policy,
            test,
            runners: Runners::new(&change.base),
            reaches: HashMap::new(),
            whole: Vec::new(),
            texts: Vec::new(),
            edited: Vec::new(),
            lost: Vec::new(),
        };
        for file in change.files.iter().filter(|file| !stays(file)) {
            layer.take(file);
        }

        // A file or link that head puts where base has a folder of tests would be in their way.
        let folders = layer.whole.iter().flat_map(|path| paths::ancestors(path));
        let mut whole: Vec<_> = folders
            .filter(|folder| change.head.exists(folder))
            .collect();
        whole.extend(&layer.whole);
        let tree = change.head.with_files_of(&change.base, &whole);
        Self {
            tree: tree.with_texts(layer.texts),
            edited: layer.edited,
            lost: layer.lost,
        }
    }
}

/// What is to be laid over head, gathered file by file.
struct Layer<'a> {
    change: &'a Change,
    policy: &'a Policy,
    test: &'a Command,
    runners: Runners<'a>,
    /// By folder.
    reaches: HashMap<&'a str, Reach>,
    /// The paths that become what they are in base.
    whole: Vec<&'a str>,
    texts: Vec<(String, String)>,
    edited: Vec<String>,
    lost: Vec<String>,
}

impl<'a> Layer<'a> {
    fn take(&mut self, file: &'a FileChange) {
        let mut product = Vec::new();
        for path in file.paths() {
            if self.is_in_new_package(path) {
                product.push(path);
            } else if self.is_test_side(path) {
                self.whole.push(path);
                if self.can_hide_failure(path) {
                    self.edited.push(path.to_owned());
                }
            } else if let Some(manifest) = RULES.manifest(path) {
                self.take_runner_settings(manifest, path);
            } else {
                product.push(path);
            }
        }

        let in_product =
            |path: &'a Option<String>| path.as_deref().filter(|it| product.contains(it));
        self.take_inline_tests(in_product(&file.old), in_product(&file.new));
    }

    fn is_test_side(&mut self, path: &'a str) -> bool {
        let (base, head) = (&self.change.base, &self.change.head);
        if self.policy.is_for_tests(path) || RULES.helpers.matches(path) || self.is_harness(path) {
            return true;
        }
        if base.exists(path) {
            inline::is_declared_for_tests(base, path) || self.is_collected(base, path)
        } else {
            inline::is_declared_for_tests(head, path) || self.is_collected(head, path)
        }
    }

    fn is_harness(&mut self, path: &'a str) -> bool {
        let (base, head) = (&self.change.base, &self.change.head);
        if is_named_harness(base, path) || is_named_harness(head, path) {
            return true;
        }
        if base.exists(path) {
            paths::ancestors(path).any(|folder| self.reach(folder).loads(path))
        } else {
            shadows_runner(base, path)
        }
    }

    fn reach(&mut self, folder: &'a str) -> &Reach {
        let (base, test) = (&self.change.base, self.test);
        self.reaches
            .entry(folder)
            .or_insert_with(|| base.without_faults(|| Reach::of(base, folder, test)))
    }

    /// Whether base's runner takes the file for one of tests, though its name is not the usual.
    fn is_collected(&self, side: &Snapshot, path: &str) -> bool {
        let language = Language::of(path);
        if language.test_syntax().is_none() || language.traits().has_inline_tests {
            return false;
        }
        side.source(path).is_some_and(|source| {
            self.runners.discover(&source) == Some(Discovery::Collected)
                && self.holds_tests(&source) == Some(true)
        })
    }

    /// `None` if the tests of its language are not read.
    fn holds_tests(&self, source: &Arc<Source>) -> Option<bool> {
        let suite = Suite::read_with(source, &self.runners)?;
        Some(suite.tests.iter().any(|test| test.kind == Kind::Test))
    }

    /// Whether `path` belongs to a package that base does not have, and that must keep its tests.
    fn is_in_new_package(&self, path: &str) -> bool {
        let (base, head) = (&self.change.base, &self.change.head);
        RULES.manifests_that_bring(path).any(|name| {
            paths::ancestors(path).any(|folder| {
                let manifest = paths::child(folder, name);
                head.exists(&manifest)
                    && !base.is_folder(folder)
                    && !self.policy.is_for_tests(&manifest)
                    && !RULES.harness.matches(&manifest)
            })
        })
    }

    /// Whether the change to a file of the test side can alter how base's tests end.
    fn can_hide_failure(&mut self, path: &'a str) -> bool {
        if self.change.base.exists(path) {
            // A text file may be a test's data. A read-me is not.
            return !(is_prose(path) && paths::stem(path).eq_ignore_ascii_case("readme"));
        }
        if self.is_harness(path) {
            return true;
        }

        let is_data = [PathClass::Fixture, PathClass::Snapshot]
            .iter()
            .any(|class| self.policy.is(*class, path));
        if is_data {
            return false;
        }
        if Language::of(path).test_syntax().is_none() {
            return RULES.manifest(path).is_some() || self.shadows_product(path);
        }
        self.change.head.source(path).is_some_and(|source| {
            // Code with no test in it is there to be loaded by something.
            let is_support = self.holds_tests(&source) == Some(false) && !source.text().is_empty();
            is_support || reaches_out(&source) || self.shadows_product(path)
        })
    }

    /// Whether a new file among the tests has the name of one of the product's, so that it may be found first.
    fn shadows_product(&self, path: &str) -> bool {
        let name = paths::file_name(path);
        let is_namesake =
            |other: &str| paths::file_name(other) == name && !self.policy.is_footprint(other);
        !PathClass::Test.matches(name) && self.change.base.find("", &is_namesake).is_some()
    }

    fn take_runner_settings(&mut self, manifest: &Manifest, path: &'a str) {
        let change = self.change;
        let [base, head] = [&change.base, &change.head].map(|side| side.followed(path));
        let folder = paths::parent(path);
        // A package that comes or goes as a whole takes its settings with it.
        if !change.head.is_folder(folder) {
            return;
        }
        let is_new_package = !change.base.is_folder(folder);

        let sides = [base.as_deref(), head.as_deref()];
        match manifests::merge(manifest, sides, self.reach(folder)) {
            Merged::Same => return,
            Merged::Text(text) if head.is_some() => self.texts.push((path.to_owned(), text)),
            Merged::Text(_) | Merged::Unreadable => self.whole.push(path),
        }
        if !is_new_package {
            self.edited.push(path.to_owned());
        }
    }

    /// For a file of the product, with its path on each side that has it.
    fn take_inline_tests(&mut self, old: Option<&str>, new: Option<&str>) {
        let traits = Language::of(new.or(old).unwrap_or_default()).traits();
        if !traits.has_inline_tests && !traits.has_doctests {
            return;
        }
        let base = old.and_then(|path| self.change.base.source(path));
        let Some(head) = new.and_then(|path| self.change.head.source(path)) else {
            let lost =
                base.filter(|base| traits.has_inline_tests && self.holds_tests(base) == Some(true));
            self.lost.extend(lost.map(|base| base.path.clone()));
            return;
        };

        let base = base.unwrap_or_else(|| Source::new(&head.path, "").into());
        let Some(text) = spliced(&head, &base) else {
            return;
        };
        if old.is_some() && !self.only_gains_tests(&base, &head, &text) {
            self.edited.push(head.path.clone());
        }
        self.texts.push((head.path.clone(), text));
    }

    /// Whether head has all of base's test items and examples, and what it adds are tests. `text` is the two spliced.
    fn only_gains_tests(&self, base: &Source, head: &Source, text: &str) -> bool {
        let (old, new) = (inline::items(base), inline::items(head));
        let added: Vec<_> = new.iter().filter(|item| !old.contains(item)).collect();
        let is_test = |item: &&&str| {
            let alone = Source::new(&head.path, item).into();
            self.holds_tests(&alone) == Some(true) && !reaches_out(&alone)
        };
        !added.is_empty()
            && old.iter().all(|item| new.contains(item))
            && inline::product(&Source::new(&head.path, text)).text()
                == inline::product(head).text()
            && added.iter().all(is_test)
    }
}

/// Whether the file at `path` is harness by its name or, for some names, by what it says in `side`.
fn is_named_harness(side: &Snapshot, path: &str) -> bool {
    let says_so = |rule: &rules::Conditional| {
        rule.files.matches(path)
            && (side.source(path)).is_some_and(|source| rule.says.is_in(source.text()))
    };
    RULES.harness.matches(path) || RULES.harness_if.iter().any(says_so)
}

/// Whether a new file would be loaded in place of the runner's code, or of the standard library's.
fn shadows_runner(base: &Snapshot, path: &str) -> bool {
    let is_standard = || standard_module(Language::of(path), paths::stem(path)).is_some();
    let is_package = |folder: &str| {
        !folder.is_empty() && package_markers().any(|name| base.exists(&paths::child(folder, name)))
    };
    (RULES.shadows.matches(path) || (RULES.shadows_standard.matches(path) && is_standard()))
        && !paths::ancestors(path).any(is_package)
}

/// Whether a file of tests does something that outlasts them, such as patching a module or ending the process.
fn reaches_out(source: &Source) -> bool {
    let imports = source.outline().imports.iter();
    let mut names: Vec<_> = imports
        .filter_map(|import| import.local.as_deref())
        .map(regex::escape)
        .collect();
    // With no import, the group must match nothing.
    names.push(r"[^\s\S]".to_owned());

    let imported = format!("(?:{})", names.join("|"));
    RULES.reaches_out.iter().any(|pattern| {
        // The pattern grows too large only with thousands of imports, and then the tests are run.
        let regex = Regex::new(&pattern.replace("IMPORTED", &imported));
        regex.ok().is_none_or(|regex| regex.is_match(source.text()))
    })
}
