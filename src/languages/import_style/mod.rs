//! How a language writes an import, for the commands that add and drop them.

pub mod lists;
mod provider;

pub use provider::Provider;

use super::resolution::Resolver;
use crate::support::paths;
use crate::syntax::{Import, Imported, Node, Source, Span};

/// A span of a file, and the text that takes its place.
pub type Edit = (Span, String);

/// An import that is yet to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewImport {
    pub module: String,
    pub imported: Imported,
    pub local: String,
    /// A keyword such as `static` or `type`, with its space; else empty.
    pub modifier: &'static str,
}

impl NewImport {
    pub fn new(module: impl Into<String>, imported: Imported, local: &str) -> Self {
        Self {
            module: module.into(),
            imported,
            local: local.to_owned(),
            modifier: "",
        }
    }

    /// The same import as one that `source` has.
    pub fn like(source: &Source, import: &Import) -> Self {
        let modifier = source
            .language
            .import_style()
            .map_or("", |style| style.modifier(source, import));
        let local = import.local.as_deref().unwrap_or_default();
        Self {
            modifier,
            ..Self::new(&import.module, import.imported.clone(), local)
        }
    }

    /// For asking the resolver what it would name.
    pub fn as_import(&self) -> Import {
        let (module, imported, local) = (
            self.module.clone(),
            self.imported.clone(),
            Some(self.local.clone()),
        );
        Import {
            module,
            imported,
            local,
            exported: false,
            span: 0..0,
            statement: 0,
        }
    }

    /// The entry as it stands in a list: `a`, or `a as b`.
    pub fn entry(&self, separator: &str) -> String {
        match &self.imported {
            Imported::Name(name) if *name != self.local => {
                format!("{name}{separator}{}", self.local)
            }
            _ => self.local.clone(),
        }
    }
}

/// The groups of imports, in the order that import sorters give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// What goes before all else, such as `from __future__`.
    Leading,
    Standard,
    External,
    Own,
}

impl Group {
    /// For a module of which only its spelling is known.
    pub fn by_spelling(module: &str) -> Self {
        if module.starts_with('.') {
            Self::Own
        } else {
            Self::External
        }
    }
}

/// How one language spells, orders and drops its imports.
pub trait ImportStyle: Sync {
    // Finding the import.

    /// The imports that might give `from` the name that `provider` has, likeliest first.
    fn imports_of(
        &self,
        resolver: &Resolver,
        from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport>;

    /// What code calls the module that is, or holds, a file.
    fn module_name<'a>(&self, source: &'a Source) -> &'a str {
        folder_name(source).unwrap_or(paths::stem(&source.path))
    }

    /// The module that `source` calls `module`, which starts with a dot, as `from` has to call it.
    fn relative_module(&self, module: &str, source: &Source, from: &Source) -> Option<String> {
        Some(paths::relative(
            paths::parent(&from.path),
            &paths::join(paths::parent(&source.path), module)?,
        ))
    }

    /// A file that holds only the import `text`, which a person wrote for `from` and may have left unfinished.
    fn parse(&self, from: &Source, text: &str) -> Source {
        with_semicolon(&from.path, text)
    }

    /// The [`NewImport::modifier`] of an import that `source` has.
    fn modifier(&self, _source: &Source, _import: &Import) -> &'static str {
        ""
    }

    /// Fits an import that was modelled on another to the `uses` of its name.
    fn fit_to_uses(&self, _import: &mut NewImport, _uses: &[Node<'_>]) {}

    /// The name, without its extension, of a file through which others should import what lies under its folder.
    fn index_stem(&self) -> Option<&'static str> {
        None
    }

    /// Whether code can start a path with the name of a package that it does not import.
    fn names_packages_in_paths(&self) -> bool {
        false
    }

    // Writing it.

    /// The import as a statement of its own, less any [`ImportStyle::block_keyword`].
    fn write(&self, source: &Source, import: &NewImport) -> String;

    /// The edit that adds the name to a statement which already takes names from its module.
    fn join(&self, _source: &Source, _import: &NewImport) -> Option<Edit> {
        None
    }

    /// The keyword, with its space, if one statement can hold a block of imports that have a line each.
    fn block_keyword(&self) -> Option<&'static str> {
        None
    }

    // Placing it.

    /// `has_modifier` is for the languages in which that moves an import to another group.
    fn group(&self, module: &str, _has_modifier: bool) -> Group {
        Group::by_spelling(module)
    }

    /// What to tell [`ImportStyle::group`] of a statement.
    fn has_modifier(&self, _statement: Node<'_>) -> bool {
        false
    }

    /// Whether a blank line stands between two groups.
    fn separates_groups(&self) -> bool {
        true
    }

    /// The order within a group.
    fn sort_key(&self, module: &str, imported: &Imported) -> (bool, String) {
        by_module(module, imported)
    }

    /// Whether an import statement is special, so that none is put beside it and it is never dropped.
    fn stands_apart(&self, _statement: Node<'_>) -> bool {
        false
    }

    /// Whether the code above an import may run before it does.
    fn imports_run_in_order(&self, _source: &Source) -> bool {
        false
    }

    /// The node whose children are the file's imports.
    fn import_block<'a>(&self, source: &'a Source) -> Option<Node<'a>> {
        Some(source.tree().root())
    }

    /// Whether two blank lines, and not one, go between the imports and `statement`.
    fn wants_two_blank_lines(&self, _statement: Node<'_>) -> bool {
        false
    }

    // Keeping and dropping it.

    /// Whether `node` is a module within a file, which has imports of its own.
    fn is_inline_module(&self, _node: Node<'_>) -> bool {
        false
    }

    /// Whether an inline module sees the imports of the one around it.
    fn sees_outer_imports(&self, _source: &Source, _module: Node<'_>) -> bool {
        false
    }

    /// Whether a file uses an imported name without spelling it.
    fn uses_implicitly(&self, _source: &Source, _name: &str) -> bool {
        false
    }

    /// Whether the word at `span` of a string is code.
    fn is_code_in_string(&self, _source: &Source, _string: Node<'_>, _span: &Span) -> bool {
        false
    }

    /// Whether a list of imported names loses its brackets when `entry` is all that is left in it.
    fn unwraps_last_entry(&self, _list: Node<'_>, _entry: Node<'_>) -> bool {
        false
    }
}

pub fn statement<'a>(source: &'a Source, import: &Import) -> Node<'a> {
    source.tree().node(import.statement)
}

pub fn is_top_level(statement: Node<'_>) -> bool {
    statement
        .parent()
        .is_some_and(|block| block.parent().is_none() || block.kind() == "script_block")
}

/// Whether `node` is only there for a type checker: in an annotation, or under `if TYPE_CHECKING`.
pub fn is_for_types(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| {
        outer.kind() == "type"
            || outer
                .field("condition")
                .is_some_and(|test| test.text().ends_with("TYPE_CHECKING"))
    })
}

/// The name of a file's folder, if the file stands for that.
pub(super) fn folder_name(source: &Source) -> Option<&str> {
    matches!(
        paths::stem(&source.path),
        "index" | "_index" | "__init__" | "mod"
    )
    .then(|| paths::file_name(paths::parent(&source.path)))
}

/// The name on a file's `package` line, read without parsing the file.
pub(super) fn declared_package(source: &Source) -> Option<&str> {
    source.text().lines().find_map(|line| {
        line.strip_prefix("package ")?
            .split([';', ' '])
            .find(|part| !part.is_empty())
    })
}

/// A file at `path` with one statement, which gets its semicolon if it has none.
pub(super) fn with_semicolon(path: &str, statement: &str) -> Source {
    let ending = if statement.ends_with(';') { "" } else { ";" };
    Source::new(path, &format!("{statement}{ending}\n"))
}

/// The usual order: by module, and last what is loaded only for its effect, such as a stylesheet.
pub(super) fn by_module(module: &str, imported: &Imported) -> (bool, String) {
    (*imported == Imported::Effect, module.to_lowercase())
}

/// In the quotes of the file's first string that is no attribute.
pub(super) fn quoted(source: &Source, text: &str) -> String {
    let is_plain = |node: &Node<'_>| {
        node.kind() == "string"
            && node
                .parent()
                .is_none_or(|outer| !outer.kind().ends_with("attribute"))
    };
    let first = source.tree().root().descendants().find(is_plain);
    let quote = if first.is_some_and(|string| string.text().starts_with('\'')) {
        '\''
    } else {
        '"'
    };
    format!("{quote}{text}{quote}")
}
