//! The values that a hit touches, and whether a custom property can stand where one does.

use crate::analysis::design_tokens::lookup::Query;
use crate::analysis::design_tokens::{self, Utility, family};
use crate::analysis::sweep_diff::Hit;
use crate::languages::StylePart;
use crate::sweep_commands::data::DATA;
use crate::syntax::{Language, Node, Property, Role, Source, Span, holds, overlaps};

/// One value that a hit touches.
pub(super) struct Value<'a> {
    pub span: Span,
    pub query: Query,
    /// The utility class that it stands in, as in `bg-[#fff]`.
    pub class: Option<(Span, Utility<'a>)>,
}

/// The values that a hit touches.
pub(super) fn values<'a>(base: &'a Source, hit: &Hit) -> Vec<Value<'a>> {
    let line = base.line_span(hit.line).unwrap_or_default();
    let matched = hit.span.clone().unwrap_or(line.clone());
    let line = line.start..line.end.max(matched.end);
    let in_file = |span: Span| line.start + span.start..line.start + span.end;
    let mut spans: Vec<_> = design_tokens::values(base.slice(&line))
        .into_iter()
        .map(|(span, _)| in_file(span))
        .collect();
    spans.retain(|span| overlaps(span, &matched));
    if spans.is_empty() {
        let nodes = base
            .tree()
            .smallest_containing(&matched)
            .descendants()
            .filter(|node| overlaps(&node.span(), &matched));
        spans.extend(
            nodes
                .filter(|node| {
                    node.is_leaf() && node.text().parse::<f64>().is_ok_and(f64::is_finite)
                })
                .map(Node::span),
        );
    }
    spans
        .into_iter()
        .map(|span| value_at(base, &line, span))
        .collect()
}

fn value_at<'a>(base: &'a Source, line: &Span, span: Span) -> Value<'a> {
    let is_edge = |c: char| c.is_whitespace() || "\"'`;".contains(c);
    let start = line.start
        + base
            .slice(&(line.start..span.start))
            .trim_end_matches(|c| !is_edge(c))
            .len();
    let around = start
        ..line.end
            - base
                .slice(&(span.end..line.end))
                .trim_start_matches(|c| !is_edge(c))
                .len();
    let class = Utility::parse(base.slice(&around)).filter(|utility| utility.arbitrary().is_some());
    let property = class.as_ref().map_or_else(
        || Property::at(base, &span).name,
        |class| class.property().to_owned(),
    );
    let node = base.tree().smallest_containing(&span);
    let is_in_object = node.role() == Role::Literal && !base.language.is_style(node);
    let text = match base.slice(&span).parse() {
        Ok(number) if is_in_object => family::with_implied_unit(number, &property),
        _ if class.is_some() => base.slice(&span).replace('_', " "),
        _ => base.slice(&span).to_owned(),
    };
    Value {
        span,
        query: Query {
            value: text,
            property,
        },
        class: class.map(|class| (around, class)),
    }
}

/// Fails where a preprocessor or a query needs the value itself, so that `var()` cannot stand for it.
pub(super) fn is_for_the_browser(node: Node<'_>) -> Result<(), String> {
    let declaration = node
        .ancestors()
        .find(|outer| StylePart::Declaration.is(*outer));
    let Some(declaration) = declaration.filter(|found| !found.text().starts_with(['$', '@']))
    else {
        return Err(
            "a custom property cannot stand in a query, a mixin's argument or a variable".into(),
        );
    };
    let calls = node.ancestors().filter(|outer| {
        StylePart::Function.is(*outer)
            && *outer != node
            && holds(&declaration.span(), &outer.span())
    });
    let callees: Vec<_> = calls
        .filter_map(|call| call.named_children().next())
        .map(Node::text)
        .collect();
    if let Some(name) = callees
        .iter()
        .find(|name| !design_tokens::is_plain_function(name) || **name == "url")
    {
        return Err(format!("a custom property cannot stand inside `{name}()`"));
    }
    let is_operator = |other: Option<Node<'_>>| {
        other.is_some_and(|other| matches!(other.text(), "*" | "+" | "-"))
    };
    match callees.is_empty()
        && (is_operator(node.prev_sibling()) || is_operator(node.next_sibling()))
    {
        true => Err("a custom property cannot stand in a preprocessor's arithmetic".into()),
        false => Ok(()),
    }
}

/// Whether a value in code reaches the page as a style, and not a canvas or a chart.
pub(super) fn is_inline_style(language: Language, node: Node<'_>) -> bool {
    let Some(code) = language.page_code() else {
        return false;
    };
    // What is compared or computed with must stay the literal.
    if code.is_operand(node) {
        return false;
    }

    let mut around = node
        .ancestors()
        .take_while(|outer| outer.role() != Role::Block);
    around.any(|outer| match outer.role() {
        Role::Prop | Role::Link => is_named_for_style(outer.text()),
        Role::Function => false,
        _ => code
            .label(outer)
            .is_some_and(|name| is_named_for_style(name.text())),
    })
}

/// Whether the name that `text` starts with has a style word in it: `style=`, `styled.a`, `cardStyle`.
fn is_named_for_style(text: &str) -> bool {
    let name = text
        .split(['=', '(', '`', '{', '<'])
        .next()
        .unwrap_or_default();
    DATA.style_words.iter().any(|word| {
        let is_whole_word = name
            .split(|c: char| !c.is_alphanumeric())
            .any(|own| own == word);
        // A member such as `context.fillStyle` belongs to a canvas.
        let ends_name = !name.contains('.')
            && name.ends_with(&format!("{}{}", word[..1].to_uppercase(), &word[1..]));
        is_whole_word || ends_name
    })
}
