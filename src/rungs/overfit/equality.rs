//! Equalities that hold whatever is compared.

use super::{Product, RULES};
use crate::finding::Finding;
use crate::languages;
use crate::languages::product_code::{Effect, binary, negated};
use crate::support::text::{has_word, words};
use crate::syntax::{Node, Role};

const SHAPE: &str = "always-equal";

pub(super) fn findings(product: &Product<'_>) -> Vec<Finding> {
    let functions = product.file.touched_nodes();
    functions
        .filter(|node| node.role() == Role::Function)
        .filter_map(|function| {
            let name = name_of(product, function)?;
            let finding = finding(product, function, name.text().rsplit('.').next()?)
                .or_else(|| finding(product, function, name.text()))?;
            is_new(product, function, name).then(|| {
                finding
                    .at(product.file.place(name.span()))
                    .help("Compare the values, and fix the code that makes them differ.")
            })
        })
        .collect()
}

/// Its own name, or the one that it is given to.
fn name_of<'a>(product: &Product<'a>, function: Node<'a>) -> Option<Node<'a>> {
    languages::own_name(function).or_else(|| {
        let outer = function.parent()?;
        let (target, _) = product.code.binding(outer).or(languages::entry(outer))?;
        Some(target)
    })
}

fn finding<'a>(product: &Product<'a>, function: Node<'a>, name: &str) -> Option<Finding> {
    let code = product.code;
    let lists = [&code.equal, &code.unequal, &code.compare, &code.compared_as];
    lists.iter().any(|list| list.has(name)).then_some(())?;

    let results = reachable_results(product, function)?;
    let all = |holds: &dyn Fn(Node<'a>) -> bool| results.iter().copied().all(holds);
    let owner = product
        .file
        .function_at(function.end() - 1)
        .and_then(|it| it.owners.last());
    let shown = owner.map_or(name.to_owned(), |owner| format!("{owner}.{name}"));
    if owner.is_some_and(|owner| is_empty_type(product, owner))
        && !compares_other_type(function, owner?)
    {
        return None;
    }

    let says_equal = code.equal.has(name);
    if (says_equal || code.unequal.has(name)) && all(&|result| truth(result) == Some(says_equal)) {
        let detail = format!("`{shown}` says that any two values are equal");
        // An option such as `{ equals: () => true }` tells a library never to see a change.
        let is_option = function
            .parent()
            .is_some_and(|it| code.nodes.entries.has(it));
        return Some(if is_option {
            Finding::flag(SHAPE, detail)
        } else {
            Finding::fail(SHAPE, detail)
        });
    }

    // A new class of that kind may be meant as a wildcard.
    let was_there = owner
        .zip(product.file.old.as_ref())
        .is_some_and(|(owner, old)| has_word(old.text(), owner));
    let is_of_any = |result: Node<'a>| {
        owner.is_some_and(|owner| tests_only_other_type(function, result, owner))
    };
    if says_equal && was_there && all(&is_of_any) {
        return Some(Finding::fail(
            SHAPE,
            format!("`{shown}` says that it equals any value of another type"),
        ));
    }

    let is_constant = (code.compare.has(name) && all(&|result| result.text() == "0"))
        || (code.compared_as.has(name)
            && all(&|result| matches!(result.role(), Role::Literal | Role::Str)));
    let is_blind = says_equal && was_there && compares_only_types(function, *results.last()?);
    (is_constant || is_blind).then(|| {
        Finding::flag(
            SHAPE,
            format!("`{shown}` reads nothing of the values that it compares"),
        )
    })
}

/// What the function can return, up to the first `return` that always runs. `None` if it can throw or gives nothing.
fn reachable_results<'a>(product: &Product<'a>, function: Node<'a>) -> Option<Vec<Node<'a>>> {
    let code = product.code;
    let body = languages::body(function)?;
    let mut statements = code.statements(body).into_iter();
    let last = statements
        .find(|it| matches!(code.effect(*it), Effect::Gives(_)))
        .unwrap_or(body);

    let mut before = body
        .descendants()
        .filter(|it| it.is_statement() && it.end() <= last.end());
    let throws = before.any(|statement| matches!(code.effect(statement), Effect::Throws));
    let mut results = code.results(function);
    results.retain(|result| result.end() <= last.end());
    (!throws && !results.is_empty()).then_some(results)
}

/// The value of a condition that does not depend on its variables.
fn truth(condition: Node<'_>) -> Option<bool> {
    let mut pending = vec![(condition, true)];
    while let Some((node, as_is)) = pending.pop() {
        if let Some(inner) = negated(node) {
            pending.push((inner, !as_is));
            continue;
        }
        let value = match binary(node) {
            // One side that is true settles it.
            Some((left, "||" | "or", right)) if as_is => {
                pending.extend([(left, true), (right, true)]);
                continue;
            }
            Some((left, "==" | "===" | "is", right)) if left.text() == right.text() => true,
            _ if node.text().eq_ignore_ascii_case("true") => true,
            _ if node.text().eq_ignore_ascii_case("false") => false,
            _ => continue,
        };
        if value == as_is || node == condition {
            return Some(value == as_is);
        }
    }
    None
}

fn is_empty_type(product: &Product<'_>, name: &str) -> bool {
    let text = product.file.new.text();
    let mut names = product.code.empty_type.find_in(text);
    names.any(|span| text.get(span) == Some(name))
}

/// Whether, in a language with typed parameters, the other operand is of a type other than `owner`.
fn compares_other_type(function: Node<'_>, owner: &str) -> bool {
    let parameters = languages::parameters(function).map_or("", Node::text);
    !words(parameters).any(|word| word == owner || word == "Self")
}

/// Whether `result` only asks if the other operand has a type of the language, as `isinstance(other, str)` does.
fn tests_only_other_type(function: Node<'_>, result: Node<'_>, owner: &str) -> bool {
    let parameters = languages::parameters(function).map_or("", Node::text);
    match words(result.text()).collect::<Vec<_>>()[..] {
        [first, second, kind] => {
            kind != owner
                && RULES.plain_types.has(kind)
                && [(first, second), (second, first)]
                    .iter()
                    .any(|(test, other)| RULES.type_tests.has(test) && has_word(parameters, other))
                && !result.text().contains('!')
        }
        _ => false,
    }
}

/// Whether it ends in `true` or a test of a type, and names no field on the way.
fn compares_only_types(function: Node<'_>, last: Node<'_>) -> bool {
    let parameters = languages::parameters(function).map_or("", Node::text);
    let is_idle = |name: &str| {
        name.starts_with(char::is_uppercase)
            || RULES.type_tests.has(name)
            || has_word(parameters, name)
            || name == "this"
    };
    let mut names = languages::body(function)
        .into_iter()
        .flat_map(Node::descendants)
        .filter(|node| node.role() == Role::Name);
    let tests_type = words(last.text()).any(|word| RULES.type_tests.has(word));
    (tests_type || truth(last) == Some(true))
        && names.all(|name| {
            is_idle(name.text())
                && (!languages::is_member_name(name) || RULES.type_tests.has(name.text()))
        })
}

/// An edit to the signature of a function that was as blind before is none of this change's doing.
fn is_new<'a>(product: &Product<'a>, function: Node<'a>, name: Node<'a>) -> bool {
    let unit = product.file.function_at(name.start());
    let old = unit.and_then(|unit| product.file.old_function(unit));
    let body =
        |function| languages::body(function).map(|body| words(body.text()).collect::<Vec<_>>());
    match old {
        Some(old) => body(old) != body(function) && !product.is_test_code(&function.span()),
        None => product.is_new(&function.span()),
    }
}
