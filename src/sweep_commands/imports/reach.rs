//! Whether an import serves the place where a name is put in. One in another function, in another
//! inline module or under `if TYPE_CHECKING` does not, and moving it is a person's decision.

use crate::languages;
use crate::languages::import_style::{ImportStyle, is_for_types, statement};
use crate::syntax::{Import, Node, Role, Source, holds};

/// `will_be_added` says that the file gains an import of the name at its top.
pub(super) fn falls_short(
    style: &dyn ImportStyle,
    source: &Source,
    name: Node<'_>,
    will_be_added: bool,
) -> bool {
    let mut functions = name
        .ancestors()
        .filter(|outer| outer.role() == Role::Function);
    if functions.any(|function| {
        function
            .descendants()
            .any(|it| it.text() == name.text() && languages::is_binding(it))
    }) {
        return false;
    }
    let is_named = |import: &&Import| import.local.as_deref() == Some(name.text());
    let imports = source
        .outline()
        .imports
        .iter()
        .filter(is_named)
        .map(|import| statement(source, import));
    let places: Vec<_> = imports
        .chain(will_be_added.then(|| source.tree().root()))
        .collect();
    !places.is_empty()
        && !places
            .into_iter()
            .any(|import| reaches(style, source, import, name))
}

fn reaches(style: &dyn ImportStyle, source: &Source, import: Node<'_>, name: Node<'_>) -> bool {
    let scope = import
        .ancestors()
        .find(|outer| outer.role() == Role::Function || style.is_inline_module(*outer));
    let mut modules_between = name
        .ancestors()
        .filter(|outer| style.is_inline_module(*outer) && !holds(&outer.span(), &import.span()));

    scope.is_none_or(|scope| holds(&scope.span(), &name.span()))
        && modules_between.all(|module| style.sees_outer_imports(source, module))
        && (!is_for_types(import) || is_for_types(name))
}
