//! Brings a rewritten file's imports in line with its code: it gains those that the replacements need,
//! and loses those that only the replaced code used.
//!
//! | Step | File |
//! |---|---|
//! | Where a new name comes from | `origin` |
//! | What this file calls that module | `specifier` |
//! | Writing the import, and where | `add`, `position` |
//! | Whether an import serves a site | `reach` |
//! | Dropping one | `prune` |

mod add;
mod origin;
mod position;
mod prune;
mod reach;
mod specifier;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use origin::{Origins, Search};

use super::workspace::Workspace;
use crate::analysis::design_tokens::Reference;
use crate::analysis::imports::{is_builtin, unbound_names};
use crate::claim::Row;
use crate::languages;
use crate::syntax::{Import, Imported, Language, Node, Role, Source, Span, holds};

/// An import that is yet to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Wanted {
    module: String,
    imported: Imported,
    local: String,
    /// Java's `static` or TypeScript's `type`, with its space; else empty.
    modifier: &'static str,
}

impl Wanted {
    fn new(module: impl Into<String>, imported: Imported, local: &str) -> Self {
        Self { module: module.into(), imported, local: local.to_owned(), modifier: "" }
    }

    /// The same import as one that `source` has.
    fn like(source: &Source, import: &Import) -> Self {
        let text = statement(source, import).text();
        let is_type = text.starts_with("import type ") || source.slice(&import.span).starts_with("type ");
        let modifier = match source.language {
            Language::Java if text.starts_with("import static ") => "static ",
            language if language.is_script() && is_type => "type ",
            _ => "",
        };
        Self {
            modifier,
            ..Self::new(&import.module, import.imported.clone(), import.local.as_deref().unwrap_or_default())
        }
    }

    /// For asking the resolver what it would name.
    fn as_import(&self) -> Import {
        let (module, imported, local) = (self.module.clone(), self.imported.clone(), Some(self.local.clone()));
        Import { module, imported, local, exported: false, span: 0..0, statement: 0 }
    }
}

fn statement<'a>(source: &'a Source, import: &Import) -> Node<'a> {
    source.tree().node(import.statement)
}

pub(super) struct Importer<'a>(Origins<'a>);

impl<'a> Importer<'a> {
    pub fn new(workspace: &'a Workspace, row: &'a Row) -> Self {
        Self(Origins::new(workspace, row))
    }

    /// `text`, which is `base` with something new at each of `spots`, with its imports settled; and why
    /// any name is still without one.
    pub fn settle(&self, base: &Source, text: String, spots: &[Span]) -> (String, Vec<String>) {
        if !base.language.is_parsed() {
            return (text, Vec::new());
        }
        let rewritten = Arc::new(Source::new(&base.path, &text));
        let (mut head, mut unknown) = (rewritten.clone(), Vec::new());
        for (name, (search, is_type)) in self.new_names(base, &rewritten, spots) {
            let added = self.0.find(&head, &name, search).and_then(|wanted| {
                let as_used = |wanted: Wanted| match wanted.modifier {
                    "type " if !is_type => Wanted { modifier: "", ..wanted },
                    _ => wanted,
                };
                wanted.map(|wanted| add::add(&head, &as_used(wanted))).transpose()
            });
            match added {
                Ok(Some(text)) => head = Arc::new(Source::new(&base.path, &text)),
                Ok(None) => {}
                Err(why) => unknown.push(format!("`{name}` needs an import, and {why}")),
            }
        }
        let is_added =
            |name: &str| rewritten.outline().import_of(name).is_none() && head.outline().import_of(name).is_some();
        let variables = names_in(&rewritten, spots).into_iter().filter(|node| is_variable(*node));
        let unserved = variables.filter(|node| reach::falls_short(&rewritten, *node, is_added(node.text())));
        let unserved: BTreeSet<_> = unserved.map(Node::text).collect();
        unknown
            .extend(unserved.iter().map(|name| format!("the import of `{name}` does not reach every new use of it")));
        (prune::unused(base, head).text().to_owned(), unknown)
    }

    /// The names that the replacements bring in and nothing binds: how far to look for each, and
    /// whether it is only used as a type.
    fn new_names(&self, base: &Source, head: &Arc<Source>, spots: &[Span]) -> BTreeMap<String, (Search, bool)> {
        let is_imported = |name: &str| head.outline().import_of(name).is_some();
        if head.language.is_stylesheet() {
            let namespaces =
                spots.iter().flat_map(|spot| Reference::all(head.slice(spot))).filter_map(|it| it.namespace);
            return namespaces.filter(|name| !is_imported(name)).map(|name| (name, (Search::Needed, false))).collect();
        }
        let unbound = |source| unbound_names(source).into_iter().map(Node::text).collect::<HashSet<_>>();
        let (free_before, free_now) = (unbound(base), unbound(head));
        let known: HashSet<_> =
            base.tree().root().descendants().filter(|node| is_variable(*node)).map(Node::text).collect();
        let nodes = names_in(head, spots);
        let mut names = BTreeMap::new();
        for node in nodes.iter().filter(|node| !is_imported(node.text())) {
            let (name, is_new) = (node.text(), is_variable(*node) && !known.contains(node.text()));
            let search = match () {
                _ if names.contains_key(name) => continue,
                _ if free_now.contains(name) && !free_before.contains(name) => Search::Needed,
                _ if is_new && head.language == Language::Rust && starts_path(*node) => Search::Precedent,
                _ if is_new && head.language != Language::Rust && is_bound_nowhere(head, *node) => Search::Likely,
                _ if is_new => Search::Stated,
                _ => continue,
            };
            let is_type = nodes.iter().all(|other| other.text() != name || other.kind() == "type_identifier");
            // Rust's reader takes a crate's name, or any name under a foreign glob, to be in scope.
            let is_supplied = self.0.resolver.may_supply(head, *node)
                && (search != Search::Stated || head.language != Language::Rust);
            names.extend((!is_supplied).then(|| (name.to_owned(), (search, is_type))));
        }
        names
    }
}

fn names_in<'a>(source: &'a Source, spots: &[Span]) -> Vec<Node<'a>> {
    let in_spot = |spot| source.tree().smallest_containing(spot).descendants().filter(|node| holds(spot, &node.span()));
    spots.iter().flat_map(in_spot).filter(|node| node.role() == Role::Name).collect()
}

/// Whether a name belongs to what comes before it. Java's grammar files `now()` with `clock.now()`.
fn is_member(node: Node<'_>) -> bool {
    let is_bare_call = |call: Node<'_>| call.kind() == "method_invocation" && call.field("object").is_none();
    languages::is_member_name(node) && !node.parent().is_some_and(is_bare_call)
}

fn is_variable(node: Node<'_>) -> bool {
    node.role() == Role::Name && !is_member(node) && node.prev_sibling().is_none_or(|before| before.text() != "::")
}

/// Rust's `fs::read` or `bail!`.
fn starts_path(name: Node<'_>) -> bool {
    name.next_sibling().is_some_and(|next| matches!(next.text(), "::" | "!"))
}

/// Whether nothing that can be seen binds a new name. The reader of unbound names keeps quiet where
/// something unseen might, as in a class that inherits or a template.
fn is_bound_nowhere(source: &Source, name: Node<'_>) -> bool {
    let is_tag = name.parent().is_some_and(|tag| matches!(tag.role(), Role::OpenTag | Role::CloseTag | Role::Element));
    let mut mentions =
        source.tree().root().descendants().filter(|other| other.role() == Role::Name && other.text() == name.text());
    match is_tag {
        true => name.text().starts_with(char::is_uppercase),
        false => !is_builtin(source.language, name) && !mentions.any(languages::is_binding),
    }
}
