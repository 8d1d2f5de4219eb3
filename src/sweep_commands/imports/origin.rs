//! Where a name comes from: the row's `import`, its `shared_equivalent`, the way other files import it,
//! the standard library, or the one file that defines it. Two rivals are never guessed between.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Wanted, specifier};
use crate::analysis::imports::{
    Answer, Resolver, {self},
};
use crate::analysis::sweep_diff::apply;
use crate::claim::Row;
use crate::support::paths;
use crate::support::text::has_word;
use crate::sweep_commands::workspace::Workspace;
use crate::syntax::{Imported, Language, Source};

/// How far to look, which goes by how sure it is that the name needs an import.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
    /// Only in what the row says.
    Stated,
    /// In other files' imports too.
    Precedent,
    /// Everywhere.
    Likely,
    /// Everywhere, and to find nothing is a fault.
    Needed,
}

type Files = Vec<Arc<Source>>;

pub(super) struct Origins<'a> {
    workspace: &'a Workspace,
    pub resolver: Resolver,
    stated: Vec<&'a str>,
    shared: Option<String>,
    paths: &'a [String],
    /// The files that spell each name, or are called so.
    mentions: Mutex<HashMap<(String, Language), Files>>,
}

const REMEDY: &str = "name it with `shared_equivalent` or `import` in the row";

impl<'a> Origins<'a> {
    pub fn new(workspace: &'a Workspace, row: &'a Row) -> Self {
        let stated = row.terms.field("import").map(|field| &field.value);
        Self {
            workspace,
            resolver: Resolver::new(&workspace.base),
            stated: stated
                .map(|value| if value.is_list { value.list() } else { vec![value.text.as_str()] })
                .unwrap_or_default(),
            shared: apply::shared_equivalent(row, &workspace.base).0,
            paths: workspace.base.files(),
            mentions: Mutex::default(),
        }
    }

    /// The import that gives `from` the name. `None` if it may well need none.
    pub fn find(&self, from: &Source, name: &str, search: Search) -> Result<Option<Wanted>, String> {
        if let Some(wanted) = self.stated(from, name).or_else(|| self.through_shared(from, name)) {
            return Ok(Some(wanted));
        }
        if search == Search::Stated {
            return Ok(None);
        }
        let standard =
            || imports::standard_module(from.language, name).map(|module| Wanted::new(module, Imported::Module, name));
        let mut found = self.precedents(from, name);
        if found.is_empty() && search != Search::Precedent {
            let public = |(home, wanted): (String, Wanted)| {
                let wanted = self.through_index(from, name, &home).unwrap_or(wanted);
                (home, wanted)
            };
            let defined = || self.definitions(from, name, "").into_iter().map(public).collect();
            found = standard().map_or_else(defined, |wanted| vec![(wanted.module.clone(), wanted)]);
        }
        match found.iter().find(|(home, _)| *home != found[0].0) {
            Some((other, _)) => Err(format!("it could come from {} or from {other}; {REMEDY}", found[0].0)),
            None if found.is_empty() && search == Search::Needed => {
                Err(format!("no file defines or imports it; {REMEDY}"))
            }
            None => Ok(found.into_iter().next().map(|(_, wanted)| wanted)),
        }
    }

    fn stated(&self, from: &Source, name: &str) -> Option<Wanted> {
        let path = if from.language == Language::Markup { "import.ts" } else { &from.path };
        self.stated.iter().find_map(|text| {
            let ending =
                if matches!(from.language, Language::Python | Language::Go) || text.ends_with(';') { "" } else { ";" };
            let source = Source::new(path, &format!("{text}{ending}\n"));
            source.outline().import_of(name).map(|import| Wanted::like(&source, import))
        })
    }

    fn through_shared(&self, from: &Source, name: &str) -> Option<Wanted> {
        let shared = self.shared.as_deref()?;
        let leads_there = |(_, wanted): &(String, Wanted)| {
            let import = wanted.as_import();
            let home = self.resolver.definition(from, &import, None).map(|(source, _)| source.path.clone());
            self.resolver.files(from, &import).into_iter().chain(home).any(|path| paths::is_within(&path, shared))
        };
        let precedent = self.precedents(from, name).into_iter().find(leads_there);
        precedent.or_else(|| self.definitions(from, name, shared).into_iter().next()).map(|(_, wanted)| wanted)
    }

    /// The import of a script's name from an index above `home` that passes it on, since to go past the
    /// index is a deep import. A file under the index does go past it, or the two would form a cycle.
    fn through_index(&self, from: &Source, name: &str, home: &str) -> Option<Wanted> {
        let is_door = |index: &&Arc<Source>| {
            let folder = paths::parent(&index.path);
            paths::stem(&index.path) == "index"
                && paths::is_within(home, folder)
                && !paths::is_within(&from.path, folder)
        };
        let mentions = if from.language.is_script() { self.mentions(from, name) } else { Vec::new() };
        let in_use = from.outline().imports.iter().filter(|import| {
            let files = self.resolver.files(from, import);
            mentions.iter().filter(is_door).any(|index| files.contains(&index.path))
        });
        let in_use = in_use.map(|import| Wanted::new(&import.module, Imported::Name(name.to_owned()), name));
        let fresh = mentions
            .iter()
            .filter(is_door)
            .flat_map(|index| specifier::imports_of(&self.resolver, from, index, name, true));
        in_use
            .chain(fresh)
            .find(|wanted| matches!(wanted.imported, Imported::Name(_)) && self.home(from, wanted) == home)
    }

    /// The files of a kindred language that spell `name` or are called so, nearest to `from` first.
    fn mentions(&self, from: &Source, name: &str) -> Files {
        // Nothing under this lock is parallel, so a worker that waits for it holds up no one.
        let mut known = self.mentions.lock().unwrap_or_else(PoisonError::into_inner);
        let all = known.entry((name.to_owned(), from.language)).or_insert_with(|| {
            let kindred = self.paths.iter().filter(|path| Language::of(path).shares_names_with(from.language));
            let sources =
                kindred.filter(|path| !imports::is_test_input(path)).filter_map(|path| self.resolver.read(path));
            sources.filter(|source| has_word(source.text(), name) || specifier::name_of(source) == name).collect()
        });
        let mut found: Vec<_> = all.iter().filter(|source| source.path != from.path).cloned().collect();
        drop(known);
        found.sort_by_cached_key(|source| {
            paths::ancestors(&from.path).position(|folder| paths::is_within(&source.path, folder))
        });
        found
    }

    /// What `wanted` stands for, the same however it is reached.
    fn home(&self, from: &Source, wanted: &Wanted) -> String {
        match (self.resolver.lookup(from, &wanted.as_import(), &[]), &wanted.imported) {
            (Answer::Defined(source, _), _) => source.path.clone(),
            (Answer::Module(files), _) if !files.is_empty() => files[0].clone(),
            (_, Imported::Name(name)) => format!("`{name}` in `{}`", wanted.module),
            _ => format!("`{}`", wanted.module),
        }
    }

    /// How the code that ships imports the name, respelt for `from`.
    fn precedents(&self, from: &Source, name: &str) -> Vec<(String, Wanted)> {
        /// The nearest files say enough about a name that every file uses.
        const MOST: usize = 40;
        let precedent = |source: &Arc<Source>| {
            let import =
                source.outline().imports.iter().find(|it| it.local.as_deref() == Some(name) && !it.exported)?;
            let theirs = Wanted::like(source, import);
            let home = self.home(source, &theirs);
            let ours = Wanted { module: specifier::carried_over(&theirs.module, source, from)?, ..theirs };
            let is_sound = self.resolver.lookup(from, &ours.as_import(), &[]).missing().is_none();
            (is_sound && self.home(from, &ours) == home).then_some((home, ours))
        };
        let mentions = self.mentions(from, name);
        let shipped = mentions.iter().filter(|source| !self.workspace.policy.is_for_tests(&source.path));
        shipped.filter_map(precedent).take(MOST).collect()
    }

    /// The files under `folder` that define the name or are called so.
    fn definitions(&self, from: &Source, name: &str, folder: &str) -> Vec<(String, Wanted)> {
        let is_wanted = |source: &&Arc<Source>| {
            paths::is_within(&source.path, folder) && !self.workspace.policy.is_for_tests(&source.path)
        };
        let import = |source: &Arc<Source>| {
            let resolves = |wanted: &Wanted| {
                match self.resolver.lookup(from, &wanted.as_import(), &[]) {
                    Answer::Defined(..) | Answer::Module(_) => true,
                    // A component's default export, or CommonJS's, is not one that can be pointed at.
                    Answer::Assumed => self.resolver.files(from, &wanted.as_import()).contains(&source.path),
                    Answer::Unsure(_) | Answer::Missing(_) => false,
                }
            };
            let wanted = specifier::imports_of(&self.resolver, from, source, name, !folder.is_empty())
                .into_iter()
                .find(resolves)?;
            Some((self.home(from, &wanted), wanted))
        };
        self.mentions(from, name).iter().filter(is_wanted).filter_map(import).collect()
    }
}
