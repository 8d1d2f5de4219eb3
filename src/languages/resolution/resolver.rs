//! The [`Resolver`], which passes each question to the language of the file that asks it.

use std::any::Any;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::memo::Caches;
use super::{Answer, Missing, Reference, generated};
use crate::languages::Files;
use crate::support::limits::LIMITS;
use crate::support::paths;
use crate::syntax::{Definition, Import, Imported, Node, Source};

/// Answers questions about the imports of one tree, and remembers what it has read.
pub struct Resolver {
    pub(crate) tree: Box<dyn Files>,
    caches: Caches,
}

impl Resolver {
    /// Reads nothing until it is asked something.
    pub fn new(tree: &dyn Files) -> Self {
        Self {
            tree: tree.boxed(),
            caches: Caches::default(),
        }
    }

    /// What `import` names or, with `members`, what `local.first.second` does. `from` need not be
    /// in the tree.
    pub fn lookup(&self, from: &Source, import: &Import, members: &[&str]) -> Answer {
        from.language
            .resolver()
            .map_or(Answer::Assumed, |language| {
                language.lookup(self, from, import, members)
            })
    }

    /// What one of the references of `from` names.
    pub fn follow(&self, from: &Source, reference: &Reference) -> Answer {
        let members: Vec<_> = reference.members.iter().map(String::as_str).collect();
        self.lookup(from, &reference.import, &members)
    }

    /// Whether a name that its file does not bind may come from the file's package, or through an
    /// import of every name.
    pub fn may_supply(&self, from: &Arc<Source>, name: Node<'_>) -> bool {
        from.language
            .resolver()
            .is_some_and(|language| language.may_supply(self, from, name))
    }

    /// A text that each file of another folder must have, to use anything in `source`.
    pub fn spelt_by_users<'a>(&self, source: &'a Source) -> Option<&'a str> {
        let language = source.language.resolver()?;
        language.spelt_by_users(self, &source.path)
    }

    /// Whether one of the file's imports of every name may bring in `name`.
    pub(crate) fn is_star_imported(&self, from: &Source, name: &str) -> bool {
        let mut stars = from
            .outline()
            .imports
            .iter()
            .filter(|it| it.imported == Imported::All && !it.exported);
        stars.any(|import| self.lookup(from, import, &[name]).missing().is_none())
    }

    /// What a name stands for that `from` may get in a way that it does not spell out.
    pub fn inherited(&self, from: &Arc<Source>, name: Node<'_>) -> Answer {
        let answer = from
            .language
            .resolver()
            .and_then(|language| language.inherited(self, from, name));
        answer.unwrap_or_else(|| Answer::unsure(name.text(), &from.path))
    }

    /// The definition in the repository that an import names, following re-exports. `member` is
    /// the name used on an imported module or package.
    pub fn definition(
        &self,
        from: &Source,
        import: &Import,
        member: Option<&str>,
    ) -> Option<(Arc<Source>, Definition)> {
        match self.lookup(from, import, member.as_slice()) {
            Answer::Defined(source, definition) => Some((source, definition)),
            _ => None,
        }
    }

    /// The files of the import's module; none if it is external or unknown.
    pub fn files(&self, from: &Source, import: &Import) -> Vec<String> {
        let names_files = from
            .language
            .resolver()
            .is_some_and(|language| language.imports_name_files());
        let whole = Import {
            imported: Imported::Module,
            ..import.clone()
        };
        let mut files = match self.lookup(from, import, &[]) {
            Answer::Module(files) => files,
            Answer::Defined(source, _) if names_files => vec![source.path.clone()],
            _ => match self.lookup(from, &whole, &[]) {
                Answer::Module(files) => files,
                _ => Vec::new(),
            },
        };
        files.retain(|path| self.tree.exists(path));
        files
    }

    /// Whether a file imports from a package of its own workspace, even one whose entry only the build makes.
    pub fn is_in_workspace(&self, from: &Source, import: &Import) -> bool {
        from.language
            .resolver()
            .is_some_and(|language| language.is_in_workspace(self, from, import))
    }

    /// Whether a file can load a package that only another workspace declares.
    pub fn is_hoisted(&self, from: &Source, package: &str) -> bool {
        from.language
            .resolver()
            .is_some_and(|language| language.is_hoisted(self, from, package))
    }

    /// The props of the component that a tag names, if it is the repository's own and its props
    /// type is closed.
    pub fn props(&self, from: &Arc<Source>, tag: &str) -> Option<BTreeSet<String>> {
        from.language.resolver()?.props(self, from, tag)
    }

    /// A file's text, unless it is too large to be source code.
    pub fn read(&self, path: &str) -> Option<Arc<Source>> {
        self.tree
            .size(path)
            .filter(|size| *size <= LIMITS.imports_bytes)?;
        self.tree.followed(path)
    }

    /// What the file at `path` shares under `name`. It is parsed only if it has the word.
    pub(crate) fn definition_in(&self, path: &str, name: &str) -> Option<Answer> {
        let source = self.read(path).filter(|it| it.text().contains(name))?;
        let definition = source
            .outline()
            .definition_of(name)
            .filter(|it| it.exported)?
            .clone();
        Some(Answer::Defined(source, definition))
    }

    /// The cache of one language, by its type.
    pub(crate) fn cache<T: Any + Default + Send + Sync>(&self) -> &T {
        self.caches.get()
    }

    /// The answer for a path at which nothing was found, tried with each of `endings`.
    pub(crate) fn absent(&self, path: &str, endings: &[&str]) -> Answer {
        if generated::may_appear(self, path, endings) {
            Answer::Assumed
        } else {
            Answer::Missing(Missing::File(path.to_owned()))
        }
    }

    /// The folders that a workspace's pattern, such as `packages/*`, names under `root`.
    pub(crate) fn folders(&self, root: &str, pattern: &str) -> Vec<String> {
        /// How far `**` reaches.
        const DEEPEST: usize = 3;
        let children = |folders: &[String]| -> Vec<String> {
            let entries = folders.iter().flat_map(|folder| self.tree.list(folder));
            entries
                .filter(|path| !self.tree.exists(path) && paths::file_name(path) != "node_modules")
                .collect()
        };
        let mut found = vec![root.to_owned()];
        for part in pattern.split('/') {
            if part == "**" {
                let levels = std::iter::successors(Some(found), |level| Some(children(level)));
                found = levels.take(DEEPEST + 1).flatten().collect();
            } else if part.contains('*') {
                found = children(&found);
                found.retain(|path| paths::name_matches(part, paths::file_name(path)));
            } else {
                found = found
                    .iter()
                    .filter_map(|folder| paths::join(folder, part))
                    .collect();
            }
        }
        found
    }
}
