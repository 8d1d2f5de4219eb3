//! What a language says of grouping brackets, where its grammar does not say it.

use crate::support::text::is_word_char;
use crate::syntax::{Language, Node, Role, Source, Span};

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

fn operator(node: Node<'_>) -> &str {
    node.field("operator").map_or("", Node::text)
}

/// Whether `node` is a statement, or the expression that is all of one.
pub fn is_whole_statement(node: Node<'_>) -> bool {
    node.is_statement() || node.parent().is_some_and(|outer| outer.kind() == "expression_statement")
}

fn is_called(node: Node<'_>) -> bool {
    node.field_name() == Some("function")
}

/// Whether `node` names the function of a call, as `a.b` does in `a.b(c)`.
pub fn names_callee(node: Node<'_>) -> bool {
    is_called(node) && node.text().ends_with(is_word_char)
}

/// Whether `node` is an operand with a sign or a keyword before it: `!a`, `await a`, `new A`.
pub fn is_prefixed(node: Node<'_>) -> bool {
    let starts_with_sign = node.children().next().is_some_and(|first| !first.is_named());
    starts_with_sign && (node.role() == Role::Operator || node.kind() == "new_expression")
}

/// Whether brackets only regroup a run of one logical operator, as in `a && (b && c)`. That changes
/// neither the value nor what is evaluated. Sums and products are not so: they round and overflow.
pub fn is_associative(group: Node<'_>) -> bool {
    let inner = operator(group.unwrapped());
    matches!(inner, "&&" | "||" | "??" | "and" | "or") && group.parent().is_some_and(|outer| operator(outer) == inner)
}

/// Whether `node` is the head of a longer chain.
pub fn chain_goes_on(node: Node<'_>) -> bool {
    node.parent().is_some_and(|outer| outer.role() == Role::Link && outer.start() == node.start())
}

fn is_optional_link(link: Node<'_>) -> bool {
    link.children().any(|child| child.text() == "?.")
}

fn has_optional_link(chain: Node<'_>) -> bool {
    let heads = std::iter::successors(Some(chain), |link| link.children().next());
    heads.take_while(|link| link.role() == Role::Link).any(is_optional_link)
}

/// Whether `node` is an optional chain that would skip the link after it too, as `a?.b` does in `a?.b.c`.
pub fn lengthens_optional_chain(node: Node<'_>) -> bool {
    chain_goes_on(node) && !node.parent().is_some_and(is_optional_link) && has_optional_link(node)
}

/// Whether `span` is a call that is given its `new`, or a `new` that is given its arguments.
pub fn completes_construction(source: &Source, span: &Span) -> bool {
    let around = source.tree().smallest_containing(span);
    let Some((class, arguments)) = around.field("constructor").zip(around.field("arguments")) else { return false };

    let gains_new = *span == (class.start()..arguments.end()) && !is_called(around);
    gains_new || *span == (around.start()..arguments.start())
}

/// Whether the grammar takes `node` as it stands, though the language demands brackets around it.
pub fn is_invalid_without_brackets(language: Language, node: Node<'_>) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_left = node.field_name() == Some("left");
    let (own, outer) = (operator(node), operator(parent));

    match (language, node.kind()) {
        (Language::Python, _) => python_level(node) < lowest_python_level(node, parent) || breaks_line(node),
        // Nothing can follow these, so the grammars take them for the last operand.
        (_, "assignment_expression" | "augmented_assignment_expression" | "arrow_function" | "yield_expression") => {
            const OPERATIONS: [&str; 4] =
                ["binary_expression", "unary_expression", "await_expression", "update_expression"];
            let is_condition = parent.kind() == "ternary_expression" && node.field_name() == Some("condition");
            OPERATIONS.contains(&parent.kind()) || is_condition || chain_goes_on(node)
        }
        (Language::Rust, "binary_expression") => COMPARISONS.contains(&own) && COMPARISONS.contains(&outer),
        // The `<` would open the type's arguments. What follows a type is read as more of it, or refused.
        (Language::Rust, "type_cast_expression") => (is_left && matches!(outer, "<" | "<<")) || chain_goes_on(node),
        (_, "as_expression" | "satisfies_expression" | "instanceof_expression") => {
            chain_goes_on(node) || parent.kind() == "non_null_expression"
        }
        (Language::Rust, "struct_expression") => is_in_header(node),
        (Language::Go, "composite_literal") => {
            is_in_header(node) && node.field("type").is_some_and(|name| !name.text().contains(['[', '{']))
        }
        _ if !language.is_script() => false,
        _ if node.field_name() == Some("constructor") => node.role() == Role::Operator || has_optional_link(node),
        (_, "unary_expression" | "await_expression") => is_left && outer == "**",
        (_, "update_expression") => chain_goes_on(node),
        // In `new A.b` the member belongs to the class's name.
        (_, "new_expression") => chain_goes_on(node) && node.field("arguments").is_none(),
        (_, "binary_expression") => matches!((own, outer), ("??", "&&" | "||") | ("&&" | "||", "??")),
        (_, "object") => starts(node, &["expression_statement", "arrow_function"]),
        (_, "function_expression" | "class") => starts(node, &["expression_statement"]),
        _ => false,
    }
}

/// How tightly a Python expression binds. The grammar takes a looser one as the last operand of a tighter.
fn python_level(node: Node<'_>) -> u8 {
    match node.kind() {
        _ if !node.is_named() => 5,
        "yield" => 0,
        "named_expression" => 1,
        "lambda" | "conditional_expression" => 2,
        "boolean_operator" | "not_operator" | "comparison_operator" => 3,
        "binary_operator" | "unary_operator" | "await" => 4,
        _ => 5,
    }
}

/// The lowest [`python_level`] that may stand where `node` does.
fn lowest_python_level(node: Node<'_>, parent: Node<'_>) -> u8 {
    let outer = parent.parent().map_or("", Node::kind);
    match parent.kind() {
        "await" => 5,
        "binary_operator" | "unary_operator" | "comparison_operator" => 4,
        "dictionary_splat" | "list_splat" if outer != "argument_list" => 4,
        "boolean_operator" | "not_operator" | "for_in_clause" => 3,
        "if_clause" if outer != "case_clause" => 3,
        "conditional_expression" if node.end() < parent.end() => 3,
        "conditional_expression" | "lambda" | "keyword_argument" | "pair" | "return_statement" => 2,
        "dictionary_splat" | "list_splat" | "assert_statement" => 2,
        "assignment" | "augmented_assignment" if node.kind() != "yield" => 2,
        "argument_list" | "list" | "subscript" => 1,
        _ => 0,
    }
}

/// Whether `node` is the first thing in a statement or a body of one of these kinds.
fn starts(node: Node<'_>, kinds: &[&str]) -> bool {
    let led = node.ancestors().take_while(|outer| outer.start() == node.start());
    led.filter_map(Node::parent).any(|outer| kinds.contains(&outer.kind()))
}

/// Whether `node` stands before the brace of an `if` or its like, which its own brace would be taken for.
fn is_in_header(node: Node<'_>) -> bool {
    const HEADED: [&str; 8] = [
        "if_expression",
        "while_expression",
        "match_expression",
        "for_expression",
        "if_statement",
        "for_statement",
        "range_clause",
        "expression_switch_statement",
    ];
    let mut around = node.ancestors().skip(1);
    let holder = around.find(|outer| !matches!(outer.role(), Role::Operator | Role::Link));
    holder.is_some_and(|holder| HEADED.contains(&holder.kind()))
}

/// Whether a Python expression goes on in the next line, with no bracket open.
fn breaks_line(node: Node<'_>) -> bool {
    if !matches!(node.role(), Role::Operator | Role::Link) && node.kind() != "concatenated_string" {
        return false;
    }
    let Some(statement) = node.statement().filter(|_| node.text().contains('\n')) else { return false };

    let is_token = |inner: &Node<'_>| inner.is_leaf() || inner.role() == Role::Str;
    let tokens = statement.walk(|inner| !is_token(&inner)).filter(is_token);
    let (mut depth, mut end) = (0_usize, node.start());
    for token in tokens.take_while(|token| token.start() < node.end()) {
        let gap = node.text().get(end.saturating_sub(node.start())..token.start().saturating_sub(node.start()));
        if depth == 0 && gap.is_some_and(|gap| gap.contains('\n') && !gap.contains('\\')) {
            return true;
        }
        match token.text() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        end = token.end();
    }
    false
}

/// Whether the script statement above `statement` has no semicolon, and would take a bracket for its arguments.
pub fn follows_open_statement(source: &Source, statement: Node<'_>) -> bool {
    let mut earlier = std::iter::successors(statement.prev_sibling(), |node| node.prev_sibling());
    let Some(above) = earlier.find(|node| node.is_statement()) else { return false };

    let path = if source.language == Language::Markup { "script.ts" } else { &source.path };
    let both = Source::new(path, &format!("{}(x)", source.slice(&(above.start()..statement.start()))));
    both.tree().errors().is_empty() && both.tree().root().named_children().count() == 1
}
