//! What a stylesheet imports and defines.

use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, UnitKind};

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let keyword = statement.named_children().next().map_or("", Node::text);
    // `@use ... with (...)` configures the module, so it is code.
    if !matches!(keyword, "@use" | "@import")
        || statement.named_children().any(|part| part.text() == "with")
    {
        return;
    }
    for (entry, module) in statement
        .descendants()
        .filter_map(|node| Some((node, node.string_content()?)))
    {
        let alias = statement
            .children()
            .skip_while(|child| child.text() != "as")
            .nth(1)
            .map(Node::text);
        let stem = module
            .rsplit(['/', ':'])
            .next()
            .and_then(|file| file.trim_start_matches('_').split('.').next());
        let (imported, local) = match (keyword, alias) {
            ("@import", _) if module.ends_with(".css") || module.contains("//") => {
                (Imported::Effect, None)
            }
            ("@import", _) | (_, Some("*")) => (Imported::All, None),
            _ => (Imported::Module, alias.or(stem)),
        };
        found.push(Import::new(module, imported, local, entry, statement));
    }
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let first = node.named_children().next()?;
    let name = match (node.kind(), first.text()) {
        ("declaration", name) if name.starts_with(['$', '@']) || name.starts_with("--") => first,
        ("at_rule", "@mixin" | "@function") => node
            .named_children()
            .nth(1)?
            .descendants()
            .find(|name| name.is_leaf())?,
        _ => return None,
    };
    Some(Definition::new(name, node, node, true, false))
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    Some(Naming {
        name: definition(node)?.name,
        kind: UnitKind::Function,
        owner: None,
    })
}
