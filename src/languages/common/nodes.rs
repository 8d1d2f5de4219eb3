//! Questions that one answer serves in every grammar, since their names for a node agree or never clash.

use crate::syntax::Node;

/// Whether a comment is in a form that documentation tools read.
pub fn is_doc_comment(comment: Node<'_>) -> bool {
    let text = comment.text();
    ["/**", "//!", "/*!"].iter().any(|sign| text.starts_with(sign))
        || (text.starts_with("///") && !text.starts_with("/// <"))
}

/// Whether `node` only exports, declares or decorates the one definition inside it.
pub(crate) fn only_introduces(node: Node<'_>) -> bool {
    match node.kind() {
        "export_statement" | "decorated_definition" | "expression_statement" | "ambient_declaration" => true,
        "lexical_declaration" | "variable_declaration" | "type_declaration" | "var_declaration" => {
            node.named_children().count() == 1
        }
        _ => false,
    }
}

/// Whether `node` is an attribute or a decorator that stands before its item, not inside it.
pub(crate) fn decorates_next(node: Node<'_>) -> bool {
    matches!(node.kind(), "attribute_item" | "decorator")
}

/// Whether a name is a field, method, key or keyword argument, and so no variable.
pub fn is_member_name(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let after_dot = name.prev_sibling().is_some_and(|before| matches!(before.text(), "." | "?." | "->"));
    after_dot
        || matches!(name.kind(), "property_identifier" | "field_identifier" | "attribute_name")
        || (name.field_name() == Some("name") && matches!(parent.kind(), "keyword_argument" | "method_invocation"))
}

/// Whether a name is being bound here as a parameter or a local variable.
pub fn is_binding(name: Node<'_>) -> bool {
    let binds = |node: Node<'_>| {
        let parent = node.parent().map_or("", Node::kind);
        let is_target = matches!(node.field_name(), Some("name" | "pattern" | "left" | "parameter"));
        let declares = [
            "declarator",
            "declaration",
            "parameter",
            "_spec",
            "assignment",
            "for_statement",
            "for_in_statement",
            "for_in_clause",
            "range_clause",
            "arrow_function",
        ];
        parent.ends_with("parameters") || (is_target && declares.iter().any(|kind| parent.ends_with(kind)))
    };
    let in_pattern = |node: &Node<'_>| {
        node.kind().contains("pattern") || matches!(node.kind(), "expression_list" | "typed_parameter")
    };
    name.field_name() != Some("type") && (binds(name) || name.ancestors().skip(1).take_while(in_pattern).any(binds))
}

/// Whether `node` stands for both a key and a variable, as in `{ name }`.
pub fn is_shorthand(node: Node<'_>) -> bool {
    node.ancestors().take(2).any(|n| n.kind().starts_with("shorthand_"))
}

/// Whether `node` is text between quotes, with no escape in it.
pub(crate) fn is_string_content(node: Node<'_>) -> bool {
    node.is_leaf() && matches!(node.kind(), "string_fragment" | "string_content" | "interpreted_string_literal_content")
}

/// Whether a token only asserts a type, and is gone when the code runs: `a!`, `a as any`.
pub fn only_types(token: Node<'_>) -> bool {
    token.ancestors().take(3).any(|node| {
        node.prev_sibling().is_some()
            && node.parent().is_some_and(|outer| matches!(outer.kind(), "non_null_expression" | "as_expression"))
    })
}

/// Whether `node` is the index of a subscript, which is an argument and not a part of the chain.
pub fn is_index(node: Node<'_>) -> bool {
    node.is_named() && node.prev_sibling().is_some_and(|before| matches!(before.text(), "[" | "," | ":"))
}

/// Whether `outer` handles the error of a failed import or, unless `is_import`, of a missing member.
pub(crate) fn catches_import(outer: Node<'_>, is_import: bool) -> bool {
    match outer.kind() {
        "try_statement" => is_import || outer.text().contains("AttributeError"),
        "with_statement" => header_mentions(outer, &["ImportError", "ModuleNotFoundError", "AttributeError"]),
        "call_expression" => is_import && outer.field("function").is_some_and(|it| it.text().ends_with(".catch")),
        _ => false,
    }
}

pub(crate) fn header_mentions(statement: Node<'_>, signs: &[&str]) -> bool {
    let header = statement.text().lines().next().unwrap_or_default();
    signs.iter().any(|sign| header.contains(sign))
}

/// The type that a method is defined on from outside it: by a receiver, or in an `impl`.
pub fn receiver_type(method: Node<'_>) -> Option<&str> {
    let block = || method.ancestors().find(|outer| outer.kind() == "impl_item")?.field("type");
    let typed = method.field("receiver").or_else(block)?;
    typed.descendants().find(|inner| inner.kind() == "type_identifier").map(Node::text)
}

pub(crate) fn is_inside(node: Node<'_>, kind: &str) -> bool {
    node.ancestors().skip(1).any(|outer| outer.kind() == kind)
}

/// Whether `node` is one of the ways that control can go.
pub fn is_branch(node: Node<'_>) -> bool {
    const BRANCHES: [&str; 14] = [
        "if_statement",
        "if_expression",
        "elif_clause",
        "else_clause",
        "ternary_expression",
        "conditional_expression",
        "switch_case",
        "switch_label",
        "expression_case",
        "type_case",
        "match_arm",
        "case_clause",
        "catch_clause",
        "except_clause",
    ];
    BRANCHES.contains(&node.kind())
}

/// The key and the value of an entry of an object or a dictionary.
pub fn entry(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    (node.kind() == "pair").then(|| node.field("key").zip(node.field("value")))?
}

/// Whether `node` only qualifies what it stands on: a decorator, an annotation, `!important`.
pub fn is_qualifier(node: Node<'_>) -> bool {
    ["decorator", "annotation", "important"].iter().any(|kind| node.kind().ends_with(kind))
}

/// Whether `node` is the list of a function's parameters.
pub fn is_parameter_list(node: Node<'_>) -> bool {
    node.kind().ends_with("parameters")
}

/// A function's list of parameters, or its only one.
pub fn parameters(function: Node<'_>) -> Option<Node<'_>> {
    function.field("parameters").or(function.field("parameter"))
}

/// The block or the expression that a function runs.
pub fn body(function: Node<'_>) -> Option<Node<'_>> {
    function.field("body")
}

/// Whether `node` is the name that its parent declares.
pub fn is_own_name(node: Node<'_>) -> bool {
    node.field_name() == Some("name")
}

/// What a statement returns, or else the statement.
pub fn without_return(statement: Node<'_>) -> Node<'_> {
    if statement.kind() == "return_statement" {
        statement.named_children().next().unwrap_or(statement)
    } else {
        statement
    }
}

/// Whether `node` is a type, or a part of one.
pub fn is_in_type(node: Node<'_>) -> bool {
    node.ancestors().any(|outer| outer.kind().contains("type"))
}

/// Whether `node` is a chain that was read with no grammar, so that its links are not nested.
pub fn is_flat_chain(node: Node<'_>) -> bool {
    node.kind() == "chain"
}

/// Whether a statement says which package its file is in.
pub fn declares_package(statement: Node<'_>) -> bool {
    statement.kind().starts_with("package")
}

/// Whether a statement starts with a keyword, as `assert x` does.
pub fn starts_with_keyword(statement: Node<'_>) -> bool {
    statement.children().next().is_some_and(|first| !first.is_named() && first.kind() != "punctuation")
}
