//! Everything that a file takes from other modules: its imports, and the members used on them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::{python, rust, style};
use crate::languages;
use crate::syntax::{Import, Imported, Language, Node, Role, Source, Span, Spans};

#[derive(Clone, Debug)]
pub struct Reference {
    pub import: Import,
    /// The names after the import's local name, as in `clock.now`. None for the import itself.
    pub members: Vec<String>,
    pub span: Span,
}

impl Reference {
    /// A module that is loaded by something other than an import in the outline.
    pub(super) fn of_module(module: &str, name: Node<'_>, statement: Node<'_>) -> Self {
        let import = Import {
            module: module.to_owned(),
            imported: Imported::Effect,
            local: None,
            exported: false,
            span: name.span(),
            statement: statement.id(),
        };
        Self { import, members: Vec::new(), span: name.span() }
    }

    /// What makes two references of one file the same, wherever they stand.
    pub fn key(&self) -> (&str, &Imported, &[String]) {
        (&self.import.module, &self.import.imported, &self.members)
    }
}

/// Whether [`references`] reads a file of this name. A page's scripts resolve in the browser.
pub fn is_read(path: &str) -> bool {
    Language::of(path).is_parsed() && !path.ends_with(".html") && !path.ends_with(".htm")
}

/// A file's references, in source order.
pub fn references(source: &Source) -> Arc<Vec<Reference>> {
    source.derived(|| read(source))
}

fn read(source: &Source) -> Vec<Reference> {
    let is_code = |import: &&Import| !languages::is_style(source.language, source.tree().node(import.statement));
    let imports: Vec<_> = source.outline().imports.iter().filter(is_code).collect();
    let whole =
        |import: &&Import| Reference { import: (*import).clone(), members: Vec::new(), span: import.span.clone() };
    let mut found: Vec<_> = imports.iter().map(whole).collect();
    match source.language {
        Language::Rust => found.extend(rust::references(source)),
        _ => found.extend(members(source, &imports)),
    }
    if source.language.is_script() {
        let declared: HashSet<_> = imports.iter().map(|import| import.statement).collect();
        found.extend(calls(source).filter(|call| !declared.contains(&call.import.statement)));
    }
    if source.language.is_stylesheet() || source.language == Language::Markup {
        found.extend(style::references(source));
    }
    found.sort_by_key(|reference| reference.span.start);
    found
}

/// Each `require` and `import()` of a literal, and the names that are unpacked from it.
fn calls(source: &Source) -> impl Iterator<Item = Reference> {
    let calls =
        source.tree().root().descendants().filter(|node| node.role() == Role::Link && node.kind() == "call_expression");
    let loads = calls.filter_map(|call| {
        call.field("function").filter(|function| matches!(function.text(), "require" | "import"))?;
        let argument = call.field("arguments")?.named_children().next()?;
        let module = argument.string_content().filter(|text| !text.contains("${"))?;
        Some((call, Reference::of_module(module, argument, call.statement()?)))
    });
    loads.flat_map(|(call, whole)| {
        let named =
            |key: Node<'_>| Reference { members: vec![key.text().to_owned()], span: key.span(), ..whole.clone() };
        let names: Vec<_> = unpacked(call).map(named).collect();
        std::iter::once(whole).chain(names)
    })
}

/// The keys in `const { a, b: c } = await import(…)`.
fn unpacked(call: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_promise = call.text().starts_with("import");
    let value = if is_promise { call.parent().filter(|outer| outer.kind() == "await_expression") } else { Some(call) };
    let pattern = value.and_then(|value| value.parent()?.field("name")).filter(|name| name.kind() == "object_pattern");
    let keys = pattern.into_iter().flat_map(Node::named_children).map(|entry| entry.field("key").unwrap_or(entry));
    keys.filter(|key| key.role() == Role::Name)
}

/// The names that follow `head` with dots, and the node that holds them all.
fn chain(head: Node<'_>) -> (Vec<Node<'_>>, Node<'_>) {
    let (mut names, mut node) = (Vec::new(), head);
    while let Some(name) = node.next_sibling().filter(|dot| dot.text() == ".").and_then(Node::next_sibling) {
        let Some(parent) = node.parent().filter(|_| name.role() == Role::Name) else { break };
        names.push(name);
        if parent.span() != (head.start()..name.end()) {
            break;
        }
        node = parent;
    }
    (names, node)
}

/// The members used on the local names of `imports`.
fn members(source: &Source, imports: &[&Import]) -> Vec<Reference> {
    let mut bound: HashMap<&str, Option<Import>> = HashMap::new();
    for import in imports.iter().filter(|import| !import.exported) {
        let Some(local) = &import.local else { continue };
        let import = if source.language == Language::Python { python::bound_by(import) } else { (*import).clone() };
        // A name that two imports bind may be either.
        let known = bound.entry(local).or_insert_with(|| Some(import.clone()));
        known.take_if(|known| (&known.module, &known.imported) != (&import.module, &import.imported));
    }
    if bound.is_empty() {
        return Vec::new();
    }
    let statements: BTreeSet<_> = imports.iter().map(|import| import.statement).collect();
    let root = source.tree().root();
    let names = root.walk(|node| !statements.contains(&node.id())).filter(|node| node.role() == Role::Name);
    let (mut found, mut shadows, mut assigned) = (Vec::new(), HashMap::<_, Vec<_>>::new(), HashSet::new());
    for head in names.filter(|name| bound.contains_key(name.text()) && !languages::is_member_name(*name)) {
        let (names, whole) = chain(head);
        let Some((import, last)) = bound[head.text()].as_ref().zip(names.last()) else {
            shadows.entry(head.text()).or_default().extend(shadow(source, head));
            continue;
        };
        // A script may give a module a member that its file does not have.
        if whole.field_name() == Some("left")
            && whole.parent().is_some_and(|it| matches!(it.kind(), "assignment" | "assignment_expression"))
        {
            assigned.insert(last.text());
        }
        let members = names.iter().map(|name| name.text().to_owned()).collect();
        found.push(Reference { import: import.clone(), members, span: head.start()..last.end() });
    }
    let shadows: HashMap<_, Spans> =
        shadows.into_iter().map(|(name, spans)| (name, spans.into_iter().collect())).collect();
    found.retain(|it| {
        let is_shadowed =
            it.import.local.as_deref().and_then(|name| shadows.get(name)).is_some_and(|all| all.hold(&it.span));
        !is_shadowed && !it.members.iter().any(|member| assigned.contains(member.as_str()))
    });
    found
}

/// Where an imported name that stands without a dot may mean something else. In a function, any
/// such mention may declare a variable, or test for a member.
fn shadow(source: &Source, name: Node<'_>) -> Option<Span> {
    let function = name.ancestors().find(|node| node.role() == Role::Function);
    let is_variable = languages::is_binding(name) || source.language == Language::Markup;
    let scope = function.or_else(|| is_variable.then(|| source.tree().root()));
    scope.filter(|_| source.language != Language::Java).map(Node::span)
}
