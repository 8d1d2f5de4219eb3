//! What a Ruby file requires and defines.

use crate::languages::values::first_argument;
use crate::syntax::unit::Naming;
use crate::syntax::{Definition, Import, Imported, Node, Role, UnitKind};

/// Each of these, alone on a line, applies to the methods below it.
const SECTIONS: [&str; 4] = ["public", "protected", "private", "module_function"];

pub(super) fn imports(statement: Node<'_>, found: &mut Vec<Import>) {
    let prefix = match bare_call(statement) {
        Some("require") => "",
        Some("require_relative") => "./",
        _ => return,
    };
    let argument = first_argument(statement);
    let beside = argument.and_then(path_beside_file);
    let path = beside
        .as_deref()
        .or(argument.and_then(Node::string_content));
    if let Some(path) = path.filter(|path| !path.contains("#{")) {
        let prefix = if path.starts_with('.') { "" } else { prefix };
        let module = format!("{prefix}{path}");
        found.push(Import::new(
            &module,
            Imported::All,
            None,
            statement,
            statement,
        ));
    }
}

/// The path that `File.expand_path("a", __dir__)` or `File.expand_path("../a", __FILE__)` gives, from the file's folder.
fn path_beside_file(call: Node<'_>) -> Option<String> {
    let arguments = call
        .field("arguments")
        .filter(|_| call.text().starts_with("File.expand_path"))?;
    let [path, origin] = arguments.named_children().collect::<Vec<_>>()[..] else {
        return None;
    };
    let path = match origin.text() {
        "__dir__" | "File.dirname(__FILE__)" => path.string_content()?,
        "__FILE__" => path.string_content()?.strip_prefix("../")?,
        _ => return None,
    };
    Some(format!("./{path}"))
}

/// The method that `node` calls, if it has no receiver.
pub(super) fn bare_call(node: Node<'_>) -> Option<&str> {
    let name = node.children().next().filter(|_| node.kind() == "call")?;
    (name.field_name() == Some("name")).then(|| name.text())
}

pub(super) fn definition(node: Node<'_>) -> Option<Definition> {
    let name = match node.kind() {
        "method" | "singleton_method" | "class" | "module" => last_name(node.field("name")?)?,
        "assignment" => node.field("left").filter(|it| it.kind() == "constant")?,
        _ => return None,
    };
    let whole = node.statement()?;
    let is_member =
        !matches!(node.kind(), "class" | "module") && whole.parent()?.parent().is_some();
    Some(Definition::new(
        name,
        node,
        whole,
        is_public(node),
        is_member,
    ))
}

/// `Cart` of `Shop::Cart`.
fn last_name(name: Node<'_>) -> Option<Node<'_>> {
    match name.role() {
        Role::Link => name.field("name"),
        _ => Some(name),
    }
}

/// A method is not, after a bare `private` or as its argument.
pub(super) fn is_public(node: Node<'_>) -> bool {
    let Some(statement) = node.statement().filter(|_| node.kind() == "method") else {
        return true;
    };
    let own = bare_call(statement).filter(|word| SECTIONS.contains(word));
    !matches!(own.or(section(statement)), Some("protected" | "private"))
}

/// The last of [`SECTIONS`] that stands alone above `statement`, unless that is `public`.
pub(super) fn section(statement: Node<'_>) -> Option<&str> {
    let earlier = std::iter::successors(statement.prev_sibling(), |it| it.prev_sibling());
    let mut words = earlier
        .filter(|it| it.kind() == "identifier")
        .map(Node::text);
    words
        .find(|word| SECTIONS.contains(word))
        .filter(|word| *word != "public")
}

pub(super) fn unit(node: Node<'_>) -> Option<Naming<'_>> {
    let kind = match node.kind() {
        "method" | "singleton_method" => UnitKind::Function,
        "class" | "module" => UnitKind::Class,
        _ => return None,
    };
    Some(Naming {
        name: last_name(node.field("name")?)?.text().to_owned(),
        kind,
        owner: None,
    })
}
