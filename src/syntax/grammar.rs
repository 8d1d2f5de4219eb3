//! Runs tree-sitter, with a second attempt at a text that the grammar rejects.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::builder::Builder;
use super::flatten::{flatten, span_of};
use super::kind::{Kind, NodeTable};
use super::reshape::{Plan, Reshape, reshape};
use super::tree::Fallback;
use super::{Language, Role, Span, gaps};
use crate::support::limits::LIMITS;

/// The parser is handed its text in pieces, so that reading the same part over and over counts as work.
const PIECE: usize = 4096;
/// Larger files are parsed one at a time: the parser's tree can take 250 times the text.
const LARGE: usize = 512 << 10;

/// A grammar with its node and field names looked up once.
pub struct Grammar {
    language: tree_sitter::Language,
    kinds: Vec<Kind>,
    fields: Vec<&'static str>,
    plan: Option<Plan>,
}

impl Grammar {
    pub(crate) fn new(language: tree_sitter::Language, nodes: &NodeTable) -> Self {
        // The names live as long as the process; there is one table a language.
        let names: &'static tree_sitter::Language = Box::leak(Box::new(language.clone()));
        let kind_named = nodes.kinds();
        let kind = |id: u16| {
            kind_named(
                names.node_kind_for_id(id).unwrap_or_default(),
                names.node_kind_is_named(id),
            )
        };
        let field = |id: u16| names.field_name_for_id(id).unwrap_or_default();
        Self {
            kinds: (0..language.node_kind_count() as u16).map(kind).collect(),
            fields: (0..=language.field_count() as u16).map(field).collect(),
            language,
            plan: None,
        }
    }

    /// A grammar whose trees are [reshaped](super::reshape), by the rules among its `nodes` and then by `function`.
    pub(crate) fn reshaped(
        language: tree_sitter::Language,
        nodes: &NodeTable,
        function: Reshape,
    ) -> Self {
        let mut grammar = Self::new(language, nodes);
        let rules = &*Box::leak(Box::new(nodes.reshape.clone()));
        let kind_named = nodes.kinds();
        let made = rules.made.iter().map(|name| kind_named(name, true));
        grammar.kinds.extend(made);
        grammar.plan = Some(Plan::new(rules, &grammar.kinds, function));
        grammar
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    #[cfg(test)]
    pub(crate) fn fields(&self) -> &[&'static str] {
        &self.fields
    }

    pub(super) fn kind(&'static self, node: tree_sitter::Node<'_>) -> &'static Kind {
        static ERROR: Kind = Kind::named("ERROR", Role::Other);
        self.kinds
            .get(usize::from(node.kind_id()))
            .unwrap_or(&ERROR)
    }

    /// The field of its parent that the cursor's node fills.
    pub(super) fn field(&self, cursor: &tree_sitter::TreeCursor<'_>) -> Option<&'static str> {
        self.fields
            .get(usize::from(cursor.field_id()?.get()))
            .copied()
    }

    /// `None` if the parser takes more steps than the limit allows.
    fn run(&self, text: &str) -> Option<tree_sitter::Tree> {
        thread_local!(static PARSER: RefCell<tree_sitter::Parser> = RefCell::default());
        let steps = Cell::new(0);
        let step = || steps.replace(steps.get() + 1) < LIMITS.parse_steps;
        let mut progress = |_: &_| {
            if step() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let mut read = |at: usize, _| {
            let piece = text.as_bytes().get(at..text.ceil_char_boundary(at + PIECE));
            piece.filter(|_| step()).unwrap_or_default()
        };

        let options = tree_sitter::ParseOptions::new().progress_callback(&mut progress);
        let tree = PARSER.with_borrow_mut(|parser| {
            // This also forgets a parse that was broken off.
            parser.set_language(&self.language).ok()?;
            parser.parse_with_options(&mut read, None, Some(options))
        });
        tree.filter(|_| step())
    }
}

/// Parses `span`, and adds its statements to the open node.
pub(super) fn parse(builder: &mut Builder, language: Language, own: &'static Grammar, span: Span) {
    static ONE_LARGE_FILE: Mutex<()> = Mutex::new(());
    let _turn = (span.len() > LARGE).then(|| ONE_LARGE_FILE.lock());

    let file = builder.text();
    let text = &file[span.clone()];
    let Some(first) = own.run(text) else {
        return builder.refuse(format!(
            "parsing it takes more than {} steps",
            LIMITS.parse_steps
        ));
    };

    let second = first_error(&first, span.start).and_then(|rejected| {
        let paint = || gaps::paint_over(language.grammar_gaps(), text);
        let painted = builder.painted.take().unwrap_or_else(paint);
        let parsed = fallback(language, own, text, &painted)?;
        builder.fallback = Some(Fallback { rejected, painted });
        Some(parsed)
    });
    let (grammar, syntax) = second.unwrap_or((own, first));
    match &grammar.plan {
        Some(plan) => reshape(builder, grammar, plan, &syntax, span.start),
        None => flatten(builder, grammar, &syntax, span.start),
    }
}

/// Parses a text that `own` rejects again, with the grammar's gaps painted over. `None` if that does not help.
fn fallback(
    language: Language,
    own: &'static Grammar,
    text: &str,
    painted: &str,
) -> Option<(&'static Grammar, tree_sitter::Tree)> {
    let grammar = language.fallback_grammar().unwrap_or(own);
    if std::ptr::eq(grammar, own) && painted == text {
        return None;
    }
    let syntax = grammar.run(painted)?;
    (!syntax.root_node().has_error()).then_some((grammar, syntax))
}

/// Where the first error is, with the byte on either side, since a missing token has none of its own.
fn first_error(syntax: &tree_sitter::Tree, offset: usize) -> Option<Span> {
    let mut node = Some(syntax.root_node()).filter(|root| root.has_error())?;
    let mut cursor = syntax.walk();
    while !node.is_error()
        && let Some(child) = node.children(&mut cursor).find(|it| it.has_error())
    {
        node = child;
    }
    let span = span_of(node, offset);
    Some(span.start.saturating_sub(1)..span.end + 1)
}
