//! Whether an import serves the place where a name is put in. One in another function, in another
//! inline module or under `if TYPE_CHECKING` does not, and moving it is a person's decision.

use super::statement;
use crate::languages;
use crate::syntax::{Import, Imported, Node, Role, Source, holds};

/// `will_be_added` says that the file gains an import of the name at its top.
pub(super) fn falls_short(source: &Source, name: Node<'_>, will_be_added: bool) -> bool {
    let mut functions = name.ancestors().filter(|outer| outer.role() == Role::Function);
    if functions.any(|function| function.descendants().any(|it| it.text() == name.text() && languages::is_binding(it)))
    {
        return false;
    }
    let is_named = |import: &&Import| import.local.as_deref() == Some(name.text());
    let imports = source.outline().imports.iter().filter(is_named).map(|import| statement(source, import));
    let places: Vec<_> = imports.chain(will_be_added.then(|| source.tree().root())).collect();
    !places.is_empty() && !places.into_iter().any(|import| reaches(source, import, name))
}

fn reaches(source: &Source, import: Node<'_>, name: Node<'_>) -> bool {
    let is_scope = |outer: &Node<'_>| outer.role() == Role::Function || outer.kind() == "mod_item";
    let is_guard = |outer: Node<'_>| outer.field("condition").is_some_and(|it| it.text().ends_with("TYPE_CHECKING"));
    let is_for_types = |node: Node<'_>| node.ancestors().any(|outer| outer.kind() == "type" || is_guard(outer));
    let takes_parents_names = |module: Node<'_>| {
        let is_glob = |glob: &&Import| glob.imported == Imported::All && glob.module == "super";
        source.outline().imports.iter().filter(is_glob).any(|glob| holds(&module.span(), &glob.span))
    };
    let modules = name.ancestors().filter(|outer| outer.kind() == "mod_item");
    import.ancestors().find(is_scope).is_none_or(|scope| holds(&scope.span(), &name.span()))
        && modules.filter(|module| !holds(&module.span(), &import.span())).all(takes_parents_names)
        && (!is_for_types(import) || is_for_types(name))
}
