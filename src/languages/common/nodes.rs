//! Questions about a node that its role, its classes and the usual names of tree-sitter's fields answer.

use crate::support::text;
use crate::syntax::{Class, Node, Role, Source};

/// Whether a comment is in a form that documentation tools read.
pub fn is_doc_comment(comment: Node<'_>) -> bool {
    let text = comment.text();
    ["/**", "//!", "/*!"]
        .iter()
        .any(|sign| text.starts_with(sign))
        || (text.starts_with("///") && !text.starts_with("/// <"))
}

/// Whether `node` only exports, declares or decorates the one definition inside it.
pub(crate) fn only_introduces(node: Node<'_>) -> bool {
    node.is(Class::Wrapper)
        || (node.is(Class::DeclarationList) && node.named_children().count() == 1)
}

/// Whether `sign` stands between an owner and its member. In PHP a dot joins strings, and in Java an arrow ends a label.
pub fn is_member_sign(sign: Node<'_>) -> bool {
    let is_in = |role| sign.parent().is_some_and(|it| it.role() == role);
    match sign.text() {
        "." => !is_in(Role::Operator),
        "->" => is_in(Role::Link),
        text => matches!(text, "?." | "?->" | "&." | "::"),
    }
}

/// Whether a name is a field, method, key or keyword argument, and so no variable.
pub fn is_member_name(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else {
        return false;
    };
    let after_dot = name
        .prev_sibling()
        .is_some_and(|before| before.text() != "::" && is_member_sign(before));
    after_dot || name.is(Class::MemberName) || (is_own_name(name) && parent.is(Class::NamesMember))
}

/// Whether a name is being bound here as a parameter or a local variable.
pub fn is_binding(name: Node<'_>) -> bool {
    let mut patterns = name
        .ancestors()
        .skip(1)
        .take_while(|outer| outer.is(Class::Pattern));
    name.field_name() != Some("type")
        && (is_bound_by_parent(name) || patterns.any(is_bound_by_parent))
}

fn is_bound_by_parent(node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else {
        return false;
    };
    let is_target = is_declared_part(node) || node.field_name() == Some("parameter");
    parent.is(Class::ParameterList) || (is_target && parent.is(Class::Binder))
}

/// Whether `node` stands for both a key and a variable, as in `{ name }`.
pub fn is_shorthand(node: Node<'_>) -> bool {
    node.ancestors().take(2).any(|n| n.is(Class::Shorthand))
}

/// Whether `node` is text between quotes, with no escape in it.
pub(crate) fn is_string_content(node: Node<'_>) -> bool {
    node.is_leaf() && node.is(Class::StringContent)
}

/// Whether a token only asserts a type, and is gone when the code runs: `a!`, `a as any`.
pub fn only_types(token: Node<'_>) -> bool {
    token.ancestors().take(3).any(|node| {
        node.prev_sibling().is_some()
            && node
                .parent()
                .is_some_and(|outer| outer.is(Class::TypeAssertion))
    })
}

/// Whether `node` is the index of a subscript, which is an argument and not a part of the chain.
pub fn is_index(node: Node<'_>) -> bool {
    node.is_named()
        && node
            .prev_sibling()
            .is_some_and(|before| matches!(before.text(), "[" | "," | ":"))
}

/// Whether `outer` handles the error of a failed import or, unless `is_import`, of a missing member.
pub(crate) fn catches_import(outer: Node<'_>, is_import: bool) -> bool {
    if outer.is(Class::Try) {
        is_import || outer.text().contains("AttributeError")
    } else if outer.is(Class::With) {
        header_mentions(
            outer,
            &["ImportError", "ModuleNotFoundError", "AttributeError"],
        )
    } else {
        is_import
            && outer.is(Class::Call)
            && outer
                .field("function")
                .is_some_and(|it| it.text().ends_with(".catch"))
    }
}

pub(crate) fn header_mentions(statement: Node<'_>, signs: &[&str]) -> bool {
    let header = statement.text().lines().next().unwrap_or_default();
    signs.iter().any(|sign| header.contains(sign))
}

pub(crate) fn is_inside(node: Node<'_>, kind: &str) -> bool {
    node.ancestors().skip(1).any(|outer| outer.kind() == kind)
}

/// Whether `node` is one of the ways that control can go.
pub fn is_branch(node: Node<'_>) -> bool {
    // The block of an `else` may have no clause around it, as that of Rust's `let ... else` has none.
    node.is(Class::Branch)
        || (node.role() == Role::Block && node.field_name() == Some("alternative"))
}

/// The key and the value of an entry of an object or a dictionary.
pub fn entry(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    node.is(Class::Pair)
        .then(|| node.field("key").zip(node.field("value")))?
}

/// Whether `node` only qualifies what it stands on: a decorator, an annotation, `!important`.
pub fn is_qualifier(node: Node<'_>) -> bool {
    node.is(Class::Qualifier)
}

/// Whether `node` is the list of a function's parameters.
pub fn is_parameter_list(node: Node<'_>) -> bool {
    node.is(Class::ParameterList)
}

/// A function's list of parameters, or its only one.
pub fn parameters(function: Node<'_>) -> Option<Node<'_>> {
    function.field("parameters").or(function.field("parameter"))
}

/// The block or the expression that a function runs.
pub fn body(function: Node<'_>) -> Option<Node<'_>> {
    function.field("body")
}

/// The value that a parameter has if it is given none.
pub fn default_value(parameter: Node<'_>) -> Option<Node<'_>> {
    parameter.field("value").or(parameter.field("right"))
}

/// Whether `node` is the name or the pattern that its parameter, loop or declaration binds.
pub fn is_declared_part(node: Node<'_>) -> bool {
    matches!(node.field_name(), Some("name" | "pattern" | "left"))
}

/// The name that `node` declares.
pub fn own_name(node: Node<'_>) -> Option<Node<'_>> {
    node.field("name")
}

/// What a declaration or an assignment gives its value to.
pub fn target(node: Node<'_>) -> Option<Node<'_>> {
    own_name(node).or(node.field("left"))
}

/// Whether `node` is the name that its parent declares.
pub fn is_own_name(node: Node<'_>) -> bool {
    node.field_name() == Some("name")
}

/// What a statement returns, or else the statement.
pub fn without_return(statement: Node<'_>) -> Node<'_> {
    if statement.is(Class::Return) {
        statement.named_children().next().unwrap_or(statement)
    } else {
        statement
    }
}

/// Whether `node` is a type, or a part of one.
pub fn is_in_type(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.is(Class::Type))
}

/// Whether `node` is a chain that was read with no grammar, so that its links are not nested.
pub fn is_flat_chain(node: Node<'_>) -> bool {
    node.is(Class::FlatChain)
}

/// Whether a statement says which package its file is in.
pub fn declares_package(statement: Node<'_>) -> bool {
    statement.is(Class::Package)
}

/// Whether a statement starts with a keyword, as `assert x` does.
pub fn starts_with_keyword(statement: Node<'_>) -> bool {
    statement
        .children()
        .next()
        .is_some_and(|first| !first.is_named() && !first.is(Class::FlatSign))
}

/// Whether a string documents its module, class or function.
pub fn is_docstring(string: Node<'_>) -> bool {
    // One that no statement wraps is the value of its block.
    let stands_alone =
        |statement: Node<'_>| statement.span() == string.span() && statement.role() != Role::Str;
    string.unwrapped().role() == Role::Str && string.statement().is_some_and(stands_alone)
}

/// Whether a string is in the list of what its module exports.
pub fn is_export_list(string: Node<'_>) -> bool {
    string
        .statement()
        .is_some_and(|statement| statement.text().starts_with("__all__"))
}

/// Whether a string documents its module, class or function, or lists what the module exports.
pub fn is_documentation(string: Node<'_>) -> bool {
    is_docstring(string) || is_export_list(string)
}

/// Whether `node` is an element of a page or a template, and not one inside an expression.
pub fn is_page_element(node: Node<'_>) -> bool {
    node.is(Class::PageElement)
}

/// Whether a token is a part of `pub` or `pub(crate)`.
pub fn is_visibility(token: Node<'_>) -> bool {
    token
        .ancestors()
        .take(2)
        .any(|node| node.is(Class::Visibility))
}

/// Whether an enum has this member. An outline may leave those out.
pub fn is_enum_member(source: &Source, name: &str) -> bool {
    source
        .tree()
        .root()
        .descendants()
        .any(|node| node.is(Class::EnumBody) && text::has_word(node.text(), name))
}
