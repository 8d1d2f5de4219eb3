//! The settings of a Rakefile or a coverage set-up: the literals that its calls and assignments are given.

use serde_json::{Map, Value};

use crate::languages::values::check_syntax;
use crate::support::json::{MAX_DEPTH, append};
use crate::syntax::{Class, Node, Role, Source};

/// Each is keyed by its method's name alone, in whichever block it stands: `t.pattern = "a"` is `{"pattern": "a"}`.
/// What is then taken from that list is under `pattern_except`.
pub(super) fn read(source: &Source) -> Result<Value, String> {
    check_syntax(source)?;
    let mut settings = Map::new();
    for statement in source
        .tree()
        .root()
        .descendants()
        .filter(|it| it.is_statement())
    {
        let (call, given) = match statement.kind() {
            "call" => (Some(statement), statement.field("arguments")),
            "assignment" | "operator_assignment" => {
                (statement.field("left"), statement.field("right"))
            }
            "binary" if statement.children().any(|it| it.text() == "<<") => {
                (statement.field("left"), statement.field("right"))
            }
            _ => continue,
        };
        let Some((name, given)) = call.and_then(name_of).zip(given) else {
            continue;
        };
        let (kept, left_out) = match statement.field("operator").map(Node::text) {
            Some("-=") => (None, vec![given]),
            _ => without_exceptions(given),
        };
        if let Some(kept) = kept.and_then(|it| value(it, 0)) {
            append(&mut settings, name, kept);
        }
        for left_out in left_out
            .into_iter()
            .filter_map(|it| value(list_of_exceptions(it).unwrap_or(it), 0))
        {
            append(&mut settings, &format!("{name}_except"), left_out);
        }
    }
    Ok(settings.into())
}

/// The method that is called, or the key of `ENV["KEY"]`.
fn name_of(target: Node<'_>) -> Option<&str> {
    match target.kind() {
        "element_reference" => target.named_children().last()?.string_content(),
        _ => target.field("name").map(Node::text),
    }
}

/// A list, and what is taken from it by `list - a` or `list.exclude(a)`.
fn without_exceptions(mut list: Node<'_>) -> (Option<Node<'_>>, Vec<Node<'_>>) {
    let mut left_out = Vec::new();
    loop {
        let verb = list.field("operator").filter(|_| list.kind() == "binary");
        let parts = match verb.or(list.field("name")).map(Node::text) {
            Some("-") => list.field("left").zip(list.field("right")),
            Some("exclude") => list.field("receiver").zip(list.field("arguments")),
            _ => None,
        };
        let Some((rest, taken)) = parts else {
            return (Some(list), left_out);
        };
        left_out.push(taken);
        list = rest;
    }
}

/// What `name` is set to, if it is set once and then only taken from lists. With any other use, its files may yet be run.
fn list_of_exceptions(name: Node<'_>) -> Option<Node<'_>> {
    let root = name
        .ancestors()
        .last()
        .filter(|_| name.role() == Role::Name)?;
    let uses = root
        .descendants()
        .filter(|it| it.is_leaf() && it.text() == name.text());
    let mut others = uses.filter(|it| it.prev_sibling().is_none_or(|sign| sign.text() != "-"));
    let assignment = others
        .next()?
        .parent()
        .filter(|it| it.kind() == "assignment" && others.next().is_none())?;
    let list = assignment.field("right")?;
    match list.field("name").map(Node::text) {
        Some("freeze") => list.field("receiver"),
        _ => Some(list),
    }
}

fn value(node: Node<'_>, depth: usize) -> Option<Value> {
    let inner = |part| value(part, depth + 1);
    let text = node.string_content().unwrap_or(node.text());
    match node.role() {
        _ if depth > MAX_DEPTH => None,
        Role::Function | Role::Name => None,
        // What a method makes of its receiver is not known.
        Role::Link
            if node
                .field("receiver")
                .is_some_and(|it| it.kind() != "constant") =>
        {
            None
        }
        Role::Str => Some(text.into()),
        Role::Literal => {
            Some(serde_json::from_str(text).unwrap_or_else(|_| text.trim_start_matches(':').into()))
        }
        _ if node.is(Class::Pair) => {
            let key = node.field("key")?.text().trim_matches([':', '"', '\'']);
            Some(Map::from_iter([(key.to_owned(), inner(node.field("value")?)?)]).into())
        }
        _ => {
            let mut items: Vec<_> = node.named_children().filter_map(inner).collect();
            if items.len() > 1 {
                Some(items.into())
            } else {
                items.pop()
            }
        }
    }
}
